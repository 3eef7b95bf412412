//! Sending a built-in file: compressed if the client takes that, and not at all if it has it.

use std::convert::Infallible;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_SECURITY_POLICY,
};
use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY, X_CONTENT_TYPE_OPTIONS};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use sha2::{Digest, Sha256};
use swagger_ui_dist::{ApiDefinition, OpenApiSource, generate_routes};
use tokio::sync::OnceCell;
use tower::{ServiceExt, service_fn};
use tower_http::compression::Compression;

/// A connection copies each piece of a body, and a slow client must not make it hold megabytes.
const PIECE_BYTES: usize = 16 * 1024;

pub struct File {
    media_type: &'static str,
    policy: &'static str,
    source: Source,
    content: OnceCell<Content>,
    /// Kept, since compressing a megabyte for every request would be an easy way to stall us.
    compressed: OnceCell<Bytes>,
}

pub enum Source {
    Text(&'static str),
    /// Its crate gives the files out only through a router.
    SwaggerUi,
}

struct Content {
    bytes: Bytes,
    /// In its quotes. It is sent as a weak tag, since it stands for the compressed form too.
    tag: String,
}

impl File {
    pub(super) const fn new(
        media_type: &'static str,
        policy: &'static str,
        source: Source,
    ) -> Self {
        Self {
            media_type,
            policy,
            source,
            content: OnceCell::const_new(),
            compressed: OnceCell::const_new(),
        }
    }

    pub async fn respond(&self, head: Parts) -> Response {
        self.try_respond(head).await.unwrap_or_else(|cause| {
            tracing::error!(%cause, "cannot send a built-in file");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        })
    }

    async fn try_respond(&self, head: Parts) -> Result<Response, axum::Error> {
        let Content { bytes, tag } = self.content.get_or_try_init(|| self.load(&head.uri)).await?;
        // A browser asks each time, so that the files of two releases never mix.
        let caching =
            [(CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding"), (ETAG, &format!("W/{tag}"))];
        let mut cached = head.headers.get_all(IF_NONE_MATCH).iter().flat_map(|tags| tags.to_str());
        if cached.any(|tags| tags == "*" || tags.contains(tag)) {
            // Given a body of known length, axum would tell a HEAD that the file's length is 0.
            return Ok((StatusCode::NOT_MODIFIED, caching, in_pieces(Bytes::new())).into_response());
        }

        let plain =
            service_fn(|_| async { Ok::<_, Infallible>(Response::new(Body::from(bytes.clone()))) });
        // One form is kept, whichever others a program that embeds the service has built in.
        let gzip = Compression::new(plain).no_br().no_deflate().no_zstd();
        let Ok(response) = gzip.oneshot(Request::from_parts(head, ())).await;
        let (negotiated, body) = response.into_parts();
        let coding =
            negotiated.headers.get(CONTENT_ENCODING).map(|coding| [(CONTENT_ENCODING, coding)]);
        let sent = match coding {
            Some(_) => {
                self.compressed.get_or_try_init(|| to_bytes(Body::new(body), usize::MAX)).await?
            }
            None => bytes,
        };
        let kind = [
            (CONTENT_TYPE, self.media_type),
            (CONTENT_SECURITY_POLICY, self.policy),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        Ok((caching, kind, coding, [(CONTENT_LENGTH, sent.len())], in_pieces(sent.clone()))
            .into_response())
    }

    async fn load(&self, uri: &Uri) -> Result<Content, axum::Error> {
        let bytes = match self.source {
            Source::Text(text) => Bytes::from(text),
            Source::SwaggerUi => {
                let api_definition = OpenApiSource::Uri("/openapi.yaml");
                let files = generate_routes(ApiDefinition {
                    uri_prefix: "/assets",
                    api_definition,
                    title: None,
                });
                let request = Request::get(uri).body(Body::empty()).map_err(axum::Error::new)?;
                let Ok(response) = files.oneshot(request).await;
                if !response.status().is_success() {
                    return Err(axum::Error::new("Swagger UI lacks one of its files"));
                }
                to_bytes(response.into_body(), usize::MAX).await?
            }
        };
        let tag = format!("\"{:.32}\"", hex::encode(Sha256::digest(&bytes)));
        Ok(Content { bytes, tag })
    }
}

fn in_pieces(mut rest: Bytes) -> Body {
    let pieces = std::iter::from_fn(move || {
        (!rest.is_empty()).then(|| Ok::<_, Infallible>(rest.split_to(PIECE_BYTES.min(rest.len()))))
    });
    Body::from_stream(stream::iter(pieces))
}
