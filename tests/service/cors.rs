//! Calls from pages on other origins.

use reqwest::Method;

use crate::support::{Reply, Server};

const ORIGIN: &str = "access-control-allow-origin";

async fn preflight(server: &Server, origin: &str) -> Reply {
    let request = server.request(Method::OPTIONS, "/games/any/moves").header("origin", origin);
    let response = request.header("access-control-request-method", "POST").send().await;
    Reply::read(response.unwrap()).await
}

#[tokio::test]
async fn by_default_any_page_may_send_a_token_and_read_replies_and_errors() {
    let server = Server::start(&[]).await;
    let answer = preflight(&server, "https://a.example").await;
    assert_eq!((answer.status, answer.header(ORIGIN)), (200, "*"));
    assert!(answer.header("access-control-allow-headers").contains("authorization"));
    assert!(answer.header("access-control-allow-methods").contains("DELETE"));

    for reply in [
        server.post("/games", "").await,
        server.post("/games", "{").await,
        server.post("/games", " ".repeat(20_000)).await,
        server.get("/games").await,
        server.get("/nothing").await,
    ] {
        assert_eq!(reply.header(ORIGIN), "*");
        assert_eq!(reply.header("access-control-expose-headers"), "location,retry-after");
    }
}

#[tokio::test]
async fn with_a_list_only_its_origins_are_allowed() {
    let flags = ["--cors-origin", "https://A.example", "--cors-origin", "http://b.example:3000"];
    let server = Server::start(&flags).await;
    for (origin, allowed) in [
        ("https://a.example", true),
        ("http://b.example:3000", true),
        ("http://a.example", false),
        ("https://a.example.org", false),
        ("null", false),
    ] {
        let read = server.request(Method::GET, "/levels").header("origin", origin);
        for reply in [server.send(read).await, preflight(&server, origin).await] {
            assert_eq!(reply.header(ORIGIN), if allowed { origin } else { "" });
            assert_eq!(reply.header("vary"), "origin");
        }
    }
}

#[tokio::test]
async fn an_origin_matches_as_browsers_write_it() {
    let written =
        "https://a.example:443, HTTP://B.example:80,https://Bücher.example,http://[0::1]:443";
    let server = Server::start(&["--cors-origin", written]).await;
    for origin in [
        "https://a.example",
        "http://b.example",
        "https://xn--bcher-kva.example",
        "http://[::1]:443",
    ] {
        assert_eq!(preflight(&server, origin).await.header(ORIGIN), origin);
    }
    assert_eq!(preflight(&server, "http://[::1]").await.header(ORIGIN), "");
}
