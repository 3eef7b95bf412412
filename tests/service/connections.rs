//! Reusing a connection.

use std::time::Duration;

use crate::support::{Server, Socket};

const LINES: [(&str, u16); 7] = [
    ("PUT /games HTTP/1.1", 405),
    ("POST /docs HTTP/1.1", 405),
    ("GET /health HTTP/1.1", 200),
    ("GET /metrics HTTP/1.1", 200),
    ("GET / HTTP/1.1", 200),
    ("GET /assets/nothing HTTP/1.1", 404),
    ("OPTIONS /games HTTP/1.1\r\nAccess-Control-Request-Method: POST", 200),
];

#[tokio::test]
async fn a_late_body_that_no_route_wants_leaves_the_connection_open() {
    let server = Server::start(&[]).await;
    let mut socket = Socket::open(&server).await;
    for (line, status) in LINES {
        socket.send(&format!("{line}\r\nContent-Length: 2\r\n\r\n")).await;
        tokio::time::sleep(Duration::from_millis(50)).await;
        socket.send("{}").await;
        assert_eq!(socket.any_reply().await.expect(line).status, status);
    }
    socket.get("/health").await.ok();
}

#[tokio::test]
async fn a_body_that_is_left_unread_is_announced_to_end_the_connection() {
    let server = Server::start(&[]).await;
    for (line, _) in LINES.into_iter().chain([("POST /games HTTP/1.1", 413)]) {
        let mut socket = Socket::open(&server).await;
        socket.send(&format!("{line}\r\nContent-Length: 1000000\r\n\r\n")).await;
        assert_eq!(socket.any_reply().await.unwrap().header("connection"), "close", "{line}");
        assert!(socket.any_reply().await.is_none());
    }
}
