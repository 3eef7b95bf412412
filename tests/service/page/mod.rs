//! The play page and `/docs`.

mod browser;
mod coaching;
mod friends;
mod playing;

use reqwest::Method;

use self::browser::Browser;
use crate::support::{Reply, Server};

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
