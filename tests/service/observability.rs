//! Probes, metrics and logs.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Server, assert_has, eventually};

#[cfg(unix)]
#[tokio::test]
async fn the_probes_pass_and_nothing_but_the_start_and_the_stop_is_logged() {
    let server = Server::start(&[]).await;
    for probe in ["/health", "/ready", "/health?from=balancer"] {
        assert_eq!(server.get(probe).await.ok(), json!({"status": "ok"}));
    }
    server.create(json!({})).await.play(10).await.problem(400, "invalid_cell");
    server.process.signal("TERM");
    server.process.line_with("stopping").await;
    assert_eq!(server.process.output().lines().count(), 2);
}

#[tokio::test]
async fn metrics_count_requests_games_and_each_result_once() {
    let server = Server::start(&[]).await;
    server.create(json!({"x": "perfect", "o": "perfect"})).await;
    let game = server.create(json!({"o": "easy", "board": "XX.OO...."})).await;
    for _ in 0..2 {
        game.post("moves", json!({"cell": 3, "version": 0})).await.ok();
    }
    game.play(9).await.problem(409, "game_over");

    for (series, value) in [
        (r#"http_requests_total{route="/games",status="201"}"#, 2),
        (r#"http_requests_total{route="/games/{id}/moves",status="200"}"#, 2),
        (r#"http_request_duration_seconds_count{route="/games/{id}/moves",status="409"}"#, 1),
        (r#"results_total{level="perfect",result="draw"}"#, 2),
        (r#"results_total{level="human",result="win"}"#, 1),
        (r#"results_total{level="easy",result="loss"}"#, 1),
        ("live_games", 2),
    ] {
        assert_eq!(server.metric(series).await, value, "{series}");
    }
}

#[tokio::test]
async fn metrics_answer_only_at_the_path_that_a_proxy_hides() {
    let server = Server::start(&[]).await;
    for disguised in ["/metrics/", "//metrics"] {
        assert_eq!(server.request(Method::GET, disguised).send().await.unwrap().status(), 404);
    }
}

#[tokio::test]
async fn clients_cannot_invent_labels() {
    let server = Server::start(&[]).await;
    for target in ["/invented", "/games/invented", "/games/invented/invented", "/assets/invented"] {
        server.get(target).await;
    }
    server.send(server.request(Method::from_bytes(b"invented").unwrap(), "/games")).await;
    assert!(!server.get("/metrics").await.text.contains("invented"));
    assert_eq!(server.metric(r#"http_requests_total{route="unmatched",status="404"}"#).await, 2);
}

#[tokio::test]
async fn the_access_log_is_json_on_request_and_holds_no_secret_or_client_text() {
    let server = Server::start(&["--access-log", "--log-format", "json"]).await;
    let game = server.create(json!({"protected": true})).await.seat("x");
    game.play(1).await.ok();
    server.get("/forged%0A?forged").await;
    eventually("four lines", async || server.process.output().lines().count() == 4).await;

    let log = server.process.output();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let played = json!({"client": "127.0.0.1", "method": "POST", "route": "/games/{id}/moves", "status": 200});
    assert_has(&lines[2], &played);
    for secret in [game.token.as_deref().unwrap(), game.id(), "forged"] {
        assert!(!log.contains(secret), "{log}");
    }
}

#[tokio::test]
async fn a_round_that_an_undo_reopens_is_counted_once() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"o": "human", "moves": [1, 4, 2, 5]})).await;
    let wins = async || server.metric(r#"results_total{level="human",result="win"}"#).await;
    game.play(3).await.ok();
    game.post("undo", "").await.ok();
    game.play(3).await.ok();
    assert_eq!(wins().await, 1);
    game.post("rematch", "").await.ok();
    game.play_all(&[1, 4, 2, 5, 3]).await;
    assert_eq!(wins().await, 2);
}
