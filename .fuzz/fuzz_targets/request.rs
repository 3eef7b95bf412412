//! No query and no body makes any route's decoder panic. The input is a query, a NUL and a body.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |&byte| byte == 0);
    let query = String::from_utf8_lossy(parts.next().unwrap_or_default());
    tictactoe::decode_for_every_route(&query, parts.next().unwrap_or_default());
});
