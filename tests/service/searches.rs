//! The pool of search threads, as clients meet it.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Server, Socket, eventually};

fn ended(purpose: &str, result: &str) -> String {
    format!(r#"searches_total{{purpose="{purpose}",result="{result}"}}"#)
}

fn analysis() -> String {
    format!("/best-move?variant=gomoku&board={0}X{0}", ".".repeat(112))
}

/// No search runs between one and the next either, so the queue must empty first.
async fn until_idle(server: &Server) {
    for gauge in ["searches_waiting", "searches_running"] {
        eventually(gauge, async || server.metric(gauge).await == 0).await;
    }
}

#[tokio::test]
async fn searches_block_no_classic_game_and_stop_when_their_clients_leave() {
    const CLIENTS: u64 = 100;

    let server = Server::start(&["--search-threads", "1"]).await;
    let game = server.create(json!({"variant": "gomoku"})).await;
    let mut crowd = join_all((0..CLIENTS).map(|_| Socket::open(&server))).await;
    for socket in &mut crowd {
        socket.send(&format!("GET {} HTTP/1.1\r\n\r\n", analysis())).await;
    }
    eventually("a queue", async || server.metric("searches_waiting").await > CLIENTS / 2).await;
    server.create(json!({})).await.play(1).await.ok();
    // It goes before them all.
    eventually("a move", async || game.play(113).await.status == 200).await;
    assert!(server.metric(&ended("analysis", "done")).await < CLIENTS / 2);

    drop(crowd);
    until_idle(&server).await;
    assert_eq!(server.metric(&ended("game", "done")).await, 1);
    assert!(server.metric("search_duration_seconds_count").await < CLIENTS / 2);
}

#[tokio::test]
async fn a_move_goes_before_waiting_reviews_and_they_stop_when_their_clients_leave() {
    let server = Server::start(&["--search-threads", "1"]).await;
    let game = server.create(json!({"variant": "gomoku", "o": "easy"})).await;
    let mut crowd = join_all((0..40).map(|_| Socket::open(&server))).await;
    for socket in &mut crowd {
        socket.send("GET /review?variant=gomoku&moves=h8 HTTP/1.1\r\n\r\n").await;
    }
    eventually("a queue", async || server.metric("searches_waiting").await > 5).await;
    let before = server.metric(&ended("deep", "done")).await;
    eventually("a move", async || game.play(113).await.status == 200).await;
    assert!(server.metric(&ended("deep", "done")).await <= before + 2);

    drop(crowd);
    until_idle(&server).await;
    assert!(server.metric(&ended("deep", "done")).await <= before + 3);
}

#[tokio::test]
async fn a_move_whose_client_leaves_during_the_search_is_not_played() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"variant": "gomoku"})).await;
    let mut crowd = join_all((0..20).map(|_| Socket::open(&server))).await;
    for socket in &mut crowd {
        let head = format!("POST {}/moves HTTP/1.1\r\nContent-Length: 12\r\n\r\n", game.path);
        socket.send(&(head + r#"{"cell":113}"#)).await;
    }
    eventually("a search", async || server.metric("searches_running").await > 0).await;
    drop(crowd);
    until_idle(&server).await;
    assert!(server.metric(&ended("game", "abandoned")).await > 0);
    assert_eq!(game.read().await.ok(), game.created);
}

#[tokio::test]
async fn only_an_analysis_that_searches_counts_towards_the_rate_limit() {
    let server = Server::start(&["--rate-limit", "0.01"]).await;
    let game = server.create(json!({"variant": "gomoku", "o": "easy"})).await;
    server.get(&analysis()).await.problem(429, "rate_limited");
    game.play(113).await.ok();
    server.get("/best-move?board=.........&level=hard").await.ok();
    server.get("/best-move?variant=4x3x3&board=............").await.ok();
}

#[tokio::test]
async fn a_search_gives_the_same_answer_on_any_thread_under_any_load() {
    let (idle, busy) = (Server::start(&[]).await, Server::start(&["--search-threads", "3"]).await);
    let target = "/best-move?variant=5x5x4&board=...../.O.../..X../...../.....";
    let other = "/best-move?variant=4x6x4&board=....../..X.../....../......";
    let replies = join_all([target, other, target].map(|target| busy.get(target))).await;
    let expected = idle.get(target).await.ok();
    assert_eq!([replies[0].ok(), replies[2].ok()], [expected.clone(), expected]);
}
