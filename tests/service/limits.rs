//! Each limit of the manual's table, just under it and just over it.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use tokio::time::sleep;

use crate::support::manual::{limit, time_limit};
use crate::support::{Server, Socket, eventually};

#[tokio::test]
async fn a_body_is_limited_whether_or_not_it_says_its_size_first() {
    let (server, [most]) = (Server::start(&[]).await, limit("The size of a request's body"));
    server.post("/games", " ".repeat(most)).await.ok();
    server.post("/games", " ".repeat(most + 1)).await.problem(413, "body_too_large");

    for (size, status) in [(most, 201), (most + 1, 413)] {
        let mut socket = Socket::open(&server).await;
        socket.send("POST /games HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n").await;
        socket.send(&format!("{size:x}\r\n{}\r\n0\r\n\r\n", " ".repeat(size))).await;
        assert_eq!(socket.reply_to(Method::POST, "/games").await.status, status);
    }

    let mut socket = Socket::open(&server).await;
    socket.send("POST /games HTTP/1.1\r\nContent-Length: 1000000000\r\n\r\n").await;
    socket.reply_to(Method::POST, "/games").await.problem(413, "body_too_large");
}

#[tokio::test]
async fn a_head_is_limited_in_bytes_and_in_headers() {
    let (server, [bytes, headers]) =
        (Server::start(&[]).await, limit("The size of a request's head"));
    let head = |lines: &str| format!("GET /health HTTP/1.1\r\n{lines}\r\n");
    let sized = |size: usize| head(&format!("X: {}\r\n", "x".repeat(size - head("X: \r\n").len())));
    let counted = |count| head(&"X: y\r\n".repeat(count));
    for (request, status) in [
        (sized(bytes), 200),
        (sized(bytes + 1), 431),
        (counted(headers), 200),
        (counted(headers + 1), 431),
    ] {
        let mut socket = Socket::open(&server).await;
        socket.send(&request).await;
        assert_eq!(socket.any_reply().await.unwrap().status, status);
    }
}

/// One test, so that the waits overlap.
#[tokio::test]
async fn slow_clients_get_their_time_and_no_more_while_streams_and_idle_ones_live_on() {
    const MARGIN: Duration = Duration::from_secs(3);

    let server = Server::start(&[]).await;
    let (mut idle, mut events) =
        (Socket::open(&server).await, server.create(json!({})).await.watch().await);
    idle.get("/health").await.ok();
    let half_sent = async || {
        let mut socket = Socket::open(&server).await;
        socket.send("POST /games HTTP/1.1\r\nContent-Length: 3\r\n\r\n{").await;
        socket
    };
    let bodies = async {
        let (mut slow, mut late) = (half_sent().await, half_sent().await);
        sleep(time_limit("The time to send a body").saturating_sub(MARGIN)).await;
        slow.send(" }").await;
        slow.reply_to(Method::POST, "/games").await.ok();
        // A trickle wins no more time.
        late.send(" ").await;
        sleep(MARGIN * 2).await;
        late.send("}").await;
        late.reply_to(Method::POST, "/games").await.problem(408, "request_timeout");
        assert!(late.any_reply().await.is_none());
    };

    // Its one connection is held by a client that reads nothing.
    let small = Server::start(&["--max-connections", "1"]).await;
    let unread = async {
        let mut deaf = Socket::narrow(&small).await;
        deaf.send("GET /assets/swagger-ui-bundle.js HTTP/1.1\r\n\r\n").await;
        sleep(time_limit("The time that a client may leave a reply unread").saturating_sub(MARGIN))
            .await;
        small.get("/ready").await.problem(503, "at_capacity");
        sleep(MARGIN * 2).await;
        small.get("/ready").await.ok();
    };

    let game = server.create(json!({})).await;
    let (waited, ..) = tokio::join!(game.wait_after(&game.created["version"]), bodies, unread);
    assert_eq!(waited.ok(), game.created);
    idle.get("/health").await.ok();
    events.expect("game").await;
    assert_eq!(events.expect("ping").await, json!({"version": 0}));
}

#[tokio::test]
async fn the_idle_timeout_covers_idling_and_a_trickled_head() {
    let server = Server::start(&["--idle-timeout", "3s"]).await;
    let [mut slow, mut late, mut silent, mut idle] =
        join_all([&server; 4].map(|server| Socket::open(server))).await.try_into().ok().unwrap();
    idle.get("/health").await.ok();
    for socket in [&mut slow, &mut late] {
        socket.send("GET /health HTTP/1.1\r\n").await;
    }
    sleep(Duration::from_secs(2)).await;
    slow.send("\r\n").await;
    slow.reply_to(Method::GET, "/health").await.ok();
    late.send("X: y\r\n").await;
    sleep(Duration::from_secs(2)).await;
    late.send("\r\n").await;
    for socket in [&mut late, &mut silent, &mut idle] {
        assert!(socket.any_reply().await.is_none());
    }
}

#[tokio::test]
async fn only_so_many_connections_are_told_that_there_is_no_room() {
    let server = Server::start(&["--max-connections", "1"]).await;
    let [most] = limit("Connections beyond that, which are kept open only to be sent the 503");
    let mut held = Socket::open(&server).await;
    held.get("/health").await.ok();

    // Each keeps its place for a second or two, by staying open.
    let mut crowd = join_all((0..most + 10).map(|_| Socket::open(&server))).await;
    let ask = async |socket: &mut Socket| {
        socket.send("GET /ready HTTP/1.1\r\n\r\n").await;
        socket.any_reply().await.map(|reply| reply.status)
    };
    let statuses = join_all(crowd.iter_mut().map(ask)).await;
    assert_eq!(statuses.into_iter().flatten().collect::<Vec<_>>(), vec![503; most]);
}

#[tokio::test]
async fn a_request_that_breaks_off_changes_nothing() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({})).await;
    let mut socket = Socket::open(&server).await;
    let head = format!("POST {}/moves HTTP/1.1\r\nContent-Length: 11\r\n\r\n", game.path);
    socket.send(&(head + r#"{"cell":1}"#)).await;
    drop(socket);
    let refusals = r#"http_requests_total{route="/games/{id}/moves",status="400"}"#;
    eventually("the refusal", async || server.metric(refusals).await == 1).await;
    assert_eq!(game.read().await.ok(), game.created);
}

#[tokio::test]
async fn a_connection_beyond_the_limit_is_told_so_until_another_closes() {
    let server = Server::start(&["--max-connections", "3"]).await;
    let mut held = Vec::new();
    for _ in 0..3 {
        let mut socket = Socket::open(&server).await;
        socket.get("/health").await.ok();
        held.push(socket);
    }
    server.get("/ready").await.problem(503, "at_capacity");
    server.get("/health").await.ok();
    held[0].get("/ready").await.ok();
    held.pop();
    eventually("a free place", async || server.get("/ready").await.status == 200).await;
}

#[tokio::test]
async fn streams_may_hold_nine_tenths_of_the_connections() {
    let server = Server::start(&["--max-connections", "20"]).await;
    let game = server.create(json!({})).await;
    let (target, mut streams) = (format!("{}/events", game.path), Vec::new());
    for _ in 0..18 {
        let mut socket = Socket::open(&server).await;
        assert_eq!(socket.get(&target).await.status, 200);
        streams.push(socket);
    }
    let refusal = server.get(&target).await.problem(503, "at_capacity");
    assert!(refusal["detail"].as_str().unwrap().contains("streams"));
    game.play(1).await.ok();

    streams.pop();
    eventually("a free place", async || server.metric("open_streams").await == 17).await;
    game.watch().await.expect("game").await;
}

#[tokio::test]
async fn a_full_store_refuses_new_games_and_drops_no_live_one() {
    let server = Server::start(&["--max-games", "2"]).await;
    let games = [server.create(json!({})).await, server.create(json!({})).await];
    server.post("/games", "").await.problem(503, "at_capacity");
    for game in &games {
        game.play(1).await.ok();
    }
    games[0].delete().await;
    server.post("/games", "").await.ok();
    server.post("/games", "").await.problem(503, "at_capacity");
}

#[tokio::test]
async fn creation_is_limited_by_client_address() {
    let flags = ["--rate-limit", "0.01", "--client-ip-header", "X-Forwarded-For"];
    let server = Server::start(&flags).await;
    for (address, status) in [
        ("192.0.2.1", 201),
        ("192.0.2.1", 429),
        ("192.0.2.9, 192.0.2.1", 429),
        ("192.0.2.1, 192.0.2.2", 201),
        ("2001:db8::1", 201),
        ("2001:db8::2", 429),
        ("2001:db8:0:1::1", 201),
    ] {
        let request = server.request(Method::POST, "/games").header("x-forwarded-for", address);
        assert_eq!(server.send(request).await.status, status, "{address}");
    }
}

#[tokio::test]
async fn a_limited_client_can_play_on_and_create_again_when_it_is_told() {
    let server = Server::start(&["--rate-limit", "0.5"]).await;
    let game = server.create(json!({})).await;
    // The header counts only where the operator has named it, and the limit outranks a bad body.
    let disguised = server.request(Method::POST, "/games").header("x-forwarded-for", "192.0.2.1");
    let refusal = server.send(disguised.body("{")).await;
    refusal.problem(429, "rate_limited");
    game.play(1).await.ok();
    sleep(Duration::from_secs(refusal.header("retry-after").parse().unwrap())).await;
    server.post("/games", "").await.ok();
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn running_out_of_file_descriptors_neither_kills_nor_spins_the_server() {
    let server = Server::start(&[]).await;
    let id = server.process.id();
    rlimit::prlimit(id.cast_signed(), rlimit::Resource::NOFILE, Some((40, 40)), None).unwrap();
    let crowd = join_all((0..60).map(|_| Socket::open(&server))).await;
    server.process.line_with("cannot accept connections").await;

    // In hundredths of a second, of which a spinning server would use a hundred below.
    let processor_time = || {
        let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>()
    };
    let before = processor_time();
    sleep(Duration::from_secs(1)).await;
    assert!(processor_time() - before < 20);

    drop(crowd);
    server.get("/health").await.ok();
    assert_eq!(server.process.output().matches("cannot accept").count(), 1);
}
