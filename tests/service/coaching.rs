//! Effort, strength and reviews on a searched board.

use serde_json::{Value, json};

use crate::support::{Server, assert_has};

const SMALL: &str = "/best-move?variant=5x5x4&moves=c3b4";

#[tokio::test]
async fn effort_changes_the_analysis_and_never_the_ais_move() {
    let server = Server::start(&[]).await;
    for ai in ["level=expert&seed=1", "level=expert&seed=2&strength=6", "level=medium&seed=3"] {
        let ask = async |effort| server.get(&format!("{SMALL}&{ai}&effort={effort}")).await.ok();
        let (none, quick, normal) = (ask("none").await, ask("Quick").await, ask("normal").await);
        assert!(none["ai_move"] == quick["ai_move"] && quick["ai_move"] == normal["ai_move"]);
        let sentence = format!("X plays {}.", none["ai_move"]["point"].as_str().unwrap());
        assert_has(
            &none,
            &json!({"moves": [], "best_line": [], "best_move": null, "explanation": sentence}),
        );
        assert!(quick["best_move"]["estimate"].is_f64());
    }
    let classic = async |query| server.get(&format!("/best-move?{query}")).await.ok();
    assert_eq!(classic("moves=1&effort=deep").await, classic("moves=1").await);
    let none = classic("moves=1&effort=none&level=perfect").await;
    assert_has(&none, &json!({"explanation": "O plays 5.", "policy": [{"cell": 5}]}));
    let over = classic("moves=1,4,2,5,3&effort=none&level=easy").await;
    assert_has(&over, &json!({"explanation": "X has won with 1-2-3.", "ai_move": null}));
}

#[tokio::test]
async fn effort_and_strength_are_refused_where_they_mean_nothing() {
    let server = Server::start(&[]).await;
    for (target, field) in [
        (format!("{SMALL}&effort=none"), "effort"),
        (format!("{SMALL}&effort=huge"), "effort"),
        (format!("{SMALL}&strength=4"), "strength"),
        (format!("{SMALL}&strength=4&level=hard"), "strength"),
        (format!("{SMALL}&strength=11&level=expert"), "strength"),
        ("/best-move?moves=1&strength=10&level=expert".to_owned(), "strength"),
    ] {
        assert_eq!(server.get(&target).await.problem(400, "invalid_field")["field"], field);
    }
    for setup in [json!({"strength": 4}), json!({"variant": "gomoku", "o": "easy", "strength": 10})]
    {
        assert_eq!(
            server.post("/games", setup).await.problem(400, "invalid_field")["field"],
            "strength"
        );
    }
}

#[tokio::test]
async fn a_stored_game_is_analysed_as_its_position_is_and_never_cached() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"variant": "5x5x4", "moves": "c3b4", "strength": 2})).await;
    for query in ["effort=quick", "effort=quick&level=expert&strength=5&seed=4"] {
        let reply = server.get(&format!("{}/best-move?{query}", game.path)).await;
        assert_eq!(reply.ok(), server.get(&format!("{SMALL}&{query}")).await.ok());
        assert_eq!(reply.header("cache-control"), "no-store");
    }
    server
        .get(&format!("{}/best-move?level=perfect", game.path))
        .await
        .problem(400, "invalid_field");
    server.get("/games/0/best-move").await.problem(404, "game_not_found");
}

#[tokio::test]
async fn a_review_names_the_turning_point_once_somebody_has_lost_or_as_good_as_lost() {
    let server = Server::start(&[]).await;
    let even = server.get("/review?variant=5x5x4&moves=c3").await.ok();
    assert_eq!(even.get("turning_point"), Some(&Value::Null));

    let game = server.create(json!({"variant": "5x5x4", "o": "human", "moves": "c3a1"})).await;
    let review = async || server.get(&format!("{}/review", game.path)).await.ok();
    let unfinished = review().await;
    assert_eq!(server.get("/review?variant=5x5x4&moves=13,21").await.ok(), unfinished);
    let blunder = json!({"point": "a1", "grade": "blunder", "estimate": 0.0, "outcome": "loss"});
    let moves = json!([{"point": "c3"}, blunder]);
    assert_has(&unfinished, &json!({"turning_point": 1, "record": "c3a1", "moves": moves}));
    let better = &unfinished["moves"][1]["best_line"].as_str().unwrap()[..2];
    assert!(["b2", "b4", "d2", "d4"].contains(&better), "{better}");

    // Who has resigned is the loser, whatever the estimates say.
    game.post("resign", json!({"mark": "X"})).await.ok();
    assert_eq!(review().await["turning_point"], Value::Null);
}

#[tokio::test]
async fn only_a_searched_board_has_lines_a_depth_and_good_moves() {
    let server = Server::start(&[]).await;
    let won = server.get("/best-move?variant=gomoku&moves=h8a1i8a3j8a5k8g8").await.ok();
    assert_has(&won, &json!({"depth": 1, "best_move": {"line": "l8"}}));
    let lines = won["moves"].as_array().unwrap().iter().map(|it| (&it["line"], &it["point"]));
    for (line, point) in lines {
        assert!(line.as_str().unwrap().starts_with(point.as_str().unwrap()));
    }
    for variant in ["classic", "4x4x4"] {
        let ask =
            async |route| server.get(&format!("/{route}?variant={variant}&moves=1")).await.text;
        let (analysis, review) = (ask("best-move").await, ask("review").await);
        assert!(!analysis.contains(r#""line""#) && !analysis.contains("depth"), "{analysis}");
        assert!(["good", "best_line", "record"].iter().all(|it| !review.contains(it)), "{review}");
    }
}

#[tokio::test]
async fn a_deep_analysis_a_review_or_a_stream_costs_eight_requests_on_credit() {
    for target in ["/best-move?effort=deep&", "/review?", "/best-move/events?"] {
        let server = Server::start(&["--rate-limit", "0.01"]).await;
        assert_eq!(server.get(&format!("{target}variant=3x6x3&moves=c2a1")).await.status, 200);
        let refusal = server.post("/games", "").await;
        refusal.problem(429, "rate_limited");
        assert!((701..=800).contains(&refusal.header("retry-after").parse::<u32>().unwrap()));
    }
}
