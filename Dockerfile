FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
# Naming the target keeps the static linking away from proc macros, which cannot have it.
RUN target=$(rustc --print host-tuple) \
    && RUSTFLAGS='-C target-feature=+crt-static' \
       cargo build --release --locked --target "$target" \
    && cp "target/$target/release/tictactoe" /tictactoe \
    && mkdir /data

FROM scratch
# The roots that a rediss:// store is checked against.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /tictactoe /src/NOTICES /
# A volume that is mounted here takes over its owner.
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV TICTACTOE_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/tictactoe", "healthcheck"]
ENTRYPOINT ["/tictactoe"]
