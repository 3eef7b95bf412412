//! Stopping on a signal.

use std::io::{BufRead, BufReader};
use std::time::Duration;

use reqwest::Method;
use serde_json::json;
use tokio::net::TcpStream;

use crate::support::{Client, Process, Server, Socket, binary, eventually};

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
async fn during_the_drain_delay_it_serves_but_is_not_ready_and_then_answers_who_waits() {
    let mut server = Server::start(&["--drain-delay", "2s"]).await;
    let game = server.create(json!({})).await;
    server.process.signal("TERM");
    eventually("no readiness", async || server.get("/ready").await.status == 503).await;
    Socket::open(&server).await.get("/health").await.ok();
    let played = game.play(1).await.ok();
    assert_eq!(game.wait_after(&played["version"]).await.ok(), played);
    assert!(server.process.exit().await.success());
}

#[tokio::test]
async fn a_log_that_nobody_reads_loses_lines_and_stalls_nothing() {
    let mut command = binary();
    let (unread, writer) = std::io::pipe().unwrap();
    command
        .args(["--port", "0", "--access-log"])
        .stdout(writer.try_clone().unwrap())
        .stderr(writer);
    let mut process = Process::adopt(command.spawn().unwrap());
    let first_line = BufReader::new(&unread).lines().next().unwrap().unwrap();
    let server = Client::new(first_line.split_once("http://").unwrap().1.parse().unwrap());

    let mut socket = Socket::open(&server).await;
    for _ in 0..100 {
        socket.send(&"GET /health HTTP/1.1\r\n\r\n".repeat(100)).await;
        for _ in 0..100 {
            assert_eq!(socket.any_reply().await.unwrap().status, 200);
        }
    }
    assert!(server.metric("dropped_log_lines_total").await > 0);
    process.signal("TERM");
    assert!(process.exit().await.success());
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
