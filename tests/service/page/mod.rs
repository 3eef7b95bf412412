//! The play page and `/docs`.

mod accessibility;
mod advice;
mod boards;
pub mod browser;
mod coaching;
mod driver;
mod friends;
mod layout;
mod leaving;
mod links;
mod network;
mod playing;
mod study;
mod taps;
mod troubles;
mod watching;

use std::io::read_to_string;

use flate2::read::GzDecoder;
use reqwest::Method;
use serde_json::json;

use self::browser::Browser;
use crate::support::{Events, Reply, Server};

/// Has threads to spare, so that a review on a busy machine does not get the next request refused.
async fn coaching_server() -> Server {
    Server::start(&["--search-threads", "3"]).await
}

#[tokio::test]
async fn the_pages_may_load_nothing_inline_or_from_another_host() {
    let server = Server::start(&[]).await;
    for path in ["/", "/docs"] {
        let page = Reply::read(server.request(Method::GET, path).send().await.unwrap()).await;
        assert_eq!((page.status, page.header("content-type")), (200, "text/html; charset=utf-8"));
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'; script-src 'self';"));
        assert!(!policy.contains("unsafe") && !policy.contains("http") && !policy.contains('*'));
    }
    for unserved in ["/assets/", "/assets/types.js", "/assets/oauth2-redirect.html"] {
        server.get(unserved).await.problem(404, "route_not_found");
    }
    for file in ["/", "/assets/main.js", "/assets/swagger-ui.css"] {
        server.post(file, "").await.problem(405, "method_not_allowed");
    }
}

#[tokio::test]
async fn a_file_that_is_sent_in_pieces_arrives_whole_and_head_gives_its_length() {
    let server = Server::start(&[]).await;
    let fetch = async |method| {
        Reply::read(server.request(method, "/assets/swagger-ui-bundle.js").send().await.unwrap())
            .await
    };
    let length = fetch(Method::GET).await.text.len();
    assert!(length > 1_000_000);
    assert_eq!(fetch(Method::HEAD).await.header("content-length"), length.to_string());
}

#[tokio::test]
async fn a_file_is_compressed_for_whoever_takes_that_and_not_sent_twice() {
    let server = Server::start(&[]).await;
    let mut tags = std::collections::HashSet::new();
    for path in [
        "/",
        "/docs",
        "/openapi.yaml",
        "/assets/views/board.js",
        "/assets/swagger-ui.css",
        "/assets/swagger-ui-bundle.js",
    ] {
        let fetch = async |name, value: &str| {
            server.request(Method::GET, path).header(name, value).send().await.unwrap()
        };
        let plain = Reply::read(fetch("accept-encoding", "gzip;q=0").await).await;
        assert_eq!(
            (plain.header("content-encoding"), plain.header("vary")),
            ("", "accept-encoding")
        );
        assert_eq!(fetch("accept-encoding", "deflate").await.text().await.unwrap(), plain.text);
        for _ in 0..2 {
            let packed = fetch("accept-encoding", "br, gzip").await;
            assert_eq!(packed.headers()["content-encoding"], "gzip");
            let packed = packed.bytes().await.unwrap();
            assert!(packed.len() < plain.text.len() * 2 / 3, "{path}");
            assert_eq!(read_to_string(GzDecoder::new(&*packed)).unwrap(), plain.text);
        }

        let tag = plain.header("etag");
        assert!(tags.insert(tag.to_owned()));
        let again = Reply::read(fetch("if-none-match", &format!("\"old\", {tag}")).await).await;
        assert_eq!((again.status, again.header("etag"), again.text.as_str()), (304, tag, ""));
        let head = server.request(Method::HEAD, path).header("if-none-match", tag).send().await;
        let head = Reply::read(head.unwrap()).await;
        assert_eq!((head.status, head.header("content-length")), (304, ""));
        assert_eq!(fetch("if-none-match", "\"old\"").await.status(), 200);
    }
}

#[tokio::test]
async fn an_event_stream_is_never_compressed() {
    let server = Server::start(&[]).await;
    let events = format!("{}/events", server.create(json!({})).await.path);
    let request = server.request(Method::GET, &events).header("accept-encoding", "gzip");
    Events::new(request.send().await.unwrap()).expect("game").await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_reference_can_try_a_request() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/docs")).await;
    page.click("#operations-games-createGame .opblock-summary-control").await;
    page.click(".execute").await;
    page.reads(".live-responses-table", "in_progress").await;
    assert_eq!(server.metric("live_games").await, 1);

    page.click("#operations-games-watchGame .opblock-summary-control").await;
    page.reads("#operations-games-watchGame", "EventSource").await;
    assert_eq!(page.evaluate("document.querySelectorAll('.execute').length").await, 1);
    page.close().await;
}
