//! The stream of ever deeper analyses.

use reqwest::Method;
use serde_json::json;

use crate::support::{Events, Server, eventually};

const OPEN: &str = "variant=gomoku&moves=h8h9i9";

async fn stream(server: &Server, position: &str) -> Events {
    let request = server.request(Method::GET, &format!("/best-move/events?{position}"));
    Events::new(request.send().await.unwrap())
}

#[tokio::test]
async fn it_ends_after_one_analysis_where_that_is_certain() {
    let server = Server::start(&[]).await;
    for position in [
        "board=X...O....",
        "moves=1,4,2,5,3",
        "variant=4x4x4&moves=a1",
        "variant=gomoku&moves=h8a1i8a3j8a5",
    ] {
        let mut events = stream(&server, position).await;
        let quick = server.get(&format!("/best-move?{position}&effort=quick")).await.ok();
        assert_eq!(events.expect("analysis").await, quick);
        assert_eq!(events.expect("done").await, json!({}));
        assert_eq!(events.next().await, None);
    }
}

#[tokio::test]
async fn a_bad_question_is_refused_before_the_stream_begins() {
    let server = Server::start(&[]).await;
    for (query, field) in [("", "board"), ("moves=1,1", "moves"), ("moves=1&effort=deep", "effort")]
    {
        let reply = server.get(&format!("/best-move/events?{query}")).await;
        assert_eq!(reply.problem(400, "invalid_field")["field"], field);
    }
}

#[tokio::test]
async fn it_gives_way_to_all_else_stays_the_same_and_stops_when_its_client_leaves() {
    let server = Server::start(&["--search-threads", "1"]).await;
    let mut first = stream(&server, OPEN).await;
    let mut undisturbed = Vec::new();
    for _ in 0..4 {
        undisturbed.push(first.expect("analysis").await);
    }
    assert!(undisturbed[3]["depth"].as_u64() > undisturbed[0]["depth"].as_u64());

    // The first is now in a long search. The second runs in its pauses, and pauses for the rest.
    let mut second = stream(&server, OPEN).await;
    let game = server.create(json!({"variant": "gomoku", "o": "easy"})).await;
    server.get("/review?variant=3x6x3&moves=c2a1").await.ok();
    game.play(113).await.ok();
    assert_eq!(server.get(&format!("/best-move?{OPEN}")).await.ok(), undisturbed[2]);
    for expected in &undisturbed[..3] {
        assert_eq!(&second.expect("analysis").await, expected);
    }

    drop((first, second));
    for gauge in ["open_streams", "searches_waiting", "searches_running"] {
        eventually(gauge, async || server.metric(gauge).await == 0).await;
    }
    assert_eq!(server.metric(r#"searches_total{purpose="stream",result="abandoned"}"#).await, 2);
}
