//! Stopping on a signal.

use std::time::Duration;

use reqwest::Method;
use serde_json::json;
use tokio::net::TcpStream;

use crate::support::{Server, Socket, eventually};

/// A request whose handler is waiting for the body.
async fn in_flight(server: &Server) -> Socket {
    let mut socket = Socket::open(server).await;
    socket.send("POST /games HTTP/1.1\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n").await;
    assert_eq!(socket.any_reply().await.unwrap().status, 100);
    socket
}

#[tokio::test]
async fn a_signal_closes_streams_and_lets_requests_in_flight_finish() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start(&[]).await;
        let mut events = server.create(json!({})).await.watch().await;
        events.expect("game").await;
        let mut request = in_flight(&server).await;

        server.process.signal(signal);
        assert_eq!(events.next().await, None);
        eventually("a closed port", async || TcpStream::connect(server.address).await.is_err())
            .await;
        request.send("{}").await;
        request.reply_to(Method::POST, "/games").await.ok();
        assert!(server.process.exit().await.success());
        assert!(!server.process.output().contains("cutting off"));
    }
}

#[tokio::test]
async fn no_client_can_hold_up_the_exit_for_eight_seconds() {
    let mut server = Server::start(&[]).await;
    let (mut half_a_head, mut deaf) = (Socket::open(&server).await, Socket::open(&server).await);
    half_a_head.send("GET /hea").await;
    deaf.send(&"GET /openapi.yaml HTTP/1.1\r\n\r\n".repeat(1000)).await;
    let _no_body = in_flight(&server).await;

    server.process.signal("TERM");
    let exit = tokio::time::timeout(Duration::from_secs(8), server.process.exit()).await;
    assert!(exit.unwrap().success());
}
