//! How the built-in files are sent.

use std::io::read_to_string;

use flate2::read::GzDecoder;
use reqwest::Method;
use serde_json::json;

use crate::support::{Events, Reply, Server};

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
    for unserved in ["/assets/", "/assets/nothing.js", "/assets/oauth2-redirect.html"] {
        server.get(unserved).await.problem(404, "route_not_found");
    }
    for file in ["/", "/assets/main.js", "/assets/swagger-ui.css"] {
        server.post(file, "").await.problem(405, "method_not_allowed");
    }
}

#[tokio::test]
async fn swagger_ui_arrives_whole_and_may_be_cached() {
    let server = Server::start(&[]).await;
    let fetch = async |method| {
        Reply::read(server.request(method, "/assets/swagger-ui-bundle.js").send().await.unwrap())
            .await
    };
    let bundle = fetch(Method::GET).await;
    let length = bundle.text.len();
    assert!(length > 1_000_000 && bundle.header("cache-control").contains("max-age"));
    assert_eq!(fetch(Method::HEAD).await.header("content-length"), length.to_string());
}

#[tokio::test]
async fn a_file_is_compressed_for_whoever_takes_that_and_not_sent_twice() {
    let server = Server::start(&[]).await;
    let mut tags = std::collections::HashSet::new();
    for path in ["/", "/docs", "/openapi.yaml", "/assets/views/board.js"] {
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
