//! Points, lists of moves and drawings, on each route that has them.

use serde_json::json;

use crate::support::{Server, assert_has};

#[tokio::test]
async fn a_move_may_be_a_point_and_beyond_3x3_every_move_goes_out_with_one() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"variant": "gomoku", "o": "human"})).await;
    let played = game.post("moves", json!({"point": "H8"})).await.ok();
    assert_has(
        &played,
        &json!({"record": "h8", "strength": null, "moves": [{"cell": 113, "point": "h8"}]}),
    );
    for (body, status, code, field, words) in [
        (json!({"point": "h8"}), 409, "cell_occupied", None, "h8 is taken"),
        (json!({"point": "p1"}), 400, "invalid_cell", Some("point"), "a1 to o15"),
        (json!({"point": 7}), 400, "invalid_field", Some("point"), "as in h8"),
        (json!({"cell": "i9"}), 400, "invalid_field", Some("cell"), r#"{"point": "i9"}"#),
        (json!({"point": "i9", "row": 1}), 400, "invalid_field", Some("point"), "twice"),
    ] {
        let problem = game.post("moves", body).await.problem(status, code);
        assert_eq!(problem["field"].as_str(), field);
        assert!(problem["detail"].as_str().unwrap().contains(words), "{problem}");
    }

    let classic = server.create(json!({})).await.post("moves", json!({"point": "a3"})).await;
    assert_eq!(classic.ok()["moves"][0], json!({"mark": "X", "cell": 1, "row": 1, "col": 1}));
    assert!(!classic.text.contains("record") && !classic.text.contains("strength"));
}

#[tokio::test]
async fn a_list_is_played_from_the_board_on_both_routes_of_analysis() {
    let server = Server::start(&[]).await;
    let expected = server.get("/best-move?board=XO..X....").await.ok();
    for query in
        ["moves=1,2,5", "moves=1+2+5", "moves=[1,2,5]", "moves=a3b3b2", "board=X........&moves=2;5"]
    {
        assert_eq!(server.get(&format!("/best-move?{query}")).await.ok(), expected);
        assert_eq!(server.get(&format!("/review?{query}")).await.ok()["board"], "XO..X....");
    }
    assert_eq!(server.get("/best-move?moves=").await.ok()["board"], ".........");
    let problem = server.get("/best-move?moves=1,1").await.problem(400, "invalid_field");
    assert_has(&problem, &json!({"field": "moves", "index": 1, "cause": "cell_occupied"}));
    let problem =
        server.get("/best-move?variant=gomoku&board=h8i9").await.problem(400, "invalid_board");
    assert!(problem["detail"].as_str().unwrap().contains("goes in moves"));
}

#[tokio::test]
async fn a_list_cannot_start_a_game_with_an_open_seat_a_clock_or_a_script() {
    let server = Server::start(&[]).await;
    for mut setup in [json!({"o": "open"}), json!({"move_seconds": 9}), json!({"x": "corner"})] {
        setup["moves"] = json!([]);
        server.post("/games", &setup).await.ok();
        setup["moves"] = json!([1]);
        assert_eq!(
            server.post("/games", setup).await.problem(400, "invalid_field")["field"],
            "moves"
        );
    }
    for (moves, index) in
        [(json!([1, null]), json!(1)), (json!([1.0, "2", 2.5]), json!(2)), (json!(1), json!(null))]
    {
        let problem =
            server.post("/games", json!({"moves": moves})).await.problem(400, "invalid_field");
        assert_eq!((&problem["field"], &problem["index"]), (&json!("moves"), &index));
    }
}

#[tokio::test]
async fn a_game_is_drawn_as_text_that_reads_back() {
    let server = Server::start(&[]).await;
    let classic = server.create(json!({"moves": [1]})).await;
    let drawn = server.get(&format!("{}/board", classic.path)).await;
    assert_eq!(drawn.text, "X 2 3\n4 O 6\n7 8 9\n\nO played 5. X is to move.\n");

    let game = server.create(json!({"variant": "gomoku", "o": "human", "moves": "h8i9"})).await;
    game.post("resign", json!({"mark": "X"})).await.ok();
    let drawn = server.get(&format!("{}/board", game.path)).await.text;
    let (board, caption) = drawn.split_once("\n\n").unwrap();
    assert_eq!(caption, "White (O) played i9. Black (X) resigned, so White (O) has won.\n");
    let copy = server.create(json!({"variant": "gomoku", "board": board})).await;
    assert_eq!(copy.created["board"], game.created["board"]);
}

#[tokio::test]
async fn a_bad_body_is_shown_a_good_one_for_its_own_route() {
    let server = Server::start(&[]).await;
    let moves = format!("{}/moves", server.create(json!({})).await.path);
    for (target, body, example) in [
        ("/games", r#"{"level": "easy"}"#, r#""o": "easy""#),
        ("/games", "{o: easy}", r#""o": "easy""#),
        (&moves, "cell=1", r#"{"cell": 1}"#),
        (&moves, r#"{"position": 1}"#, r#"{"cell": 1}"#),
        ("/join", "invite=1", r#"{"invite":"#),
    ] {
        let problem = server.post(target, body).await.json();
        assert!(problem["detail"].as_str().unwrap().contains(example), "{problem}");
    }
}

#[tokio::test]
async fn a_newcomers_slip_is_answered_with_what_to_send() {
    let server = Server::start(&[]).await;
    let moves = format!("{}/moves", server.create(json!({"moves": [1]})).await.path);
    for (target, body, words) in [
        ("/games", json!({"level": "easy"}), "level goes in o"),
        ("/games", json!({"Difficulty": "easy"}), "level goes in o"),
        (&moves, json!({}), "cells count from 1"),
        (&moves, json!({"position": 0}), "cells count from 1"),
        (&moves, json!({"cell": 1}), "cell 1 is taken; choose another move"),
    ] {
        let problem = server.post(target, body).await.json();
        let detail = problem["detail"].as_str().unwrap();
        assert!(detail.contains(words) && !detail.contains('_'), "{detail}");
    }
}

#[tokio::test]
async fn two_ais_play_a_searched_board_unless_one_is_the_expert() {
    let server = Server::start(&[]).await;
    for variant in ["gomoku", "renju", "ultimate"] {
        let setup = json!({"variant": variant, "x": "hard", "o": "easy", "seed": 1});
        let (game, again) = (server.create(setup.clone()).await, server.create(setup).await);
        assert_eq!(game.read().await.ok()["turn"], json!(null));
        assert_eq!(game.created["record"], again.created["record"]);
    }
    for (x, o, field) in [("expert", "easy", "x"), ("random", "expert", "o")] {
        let refusal = server.post("/games", json!({"variant": "gomoku", "x": x, "o": o})).await;
        assert_eq!(refusal.problem(400, "invalid_field")["field"], field);
    }
}
