//! Asking about other variants, and asking wrongly.

use serde_json::{Value, json};

use crate::support::{Server, assert_has};

#[tokio::test]
async fn a_solved_board_is_rated_exactly_and_a_searched_one_claims_only_proofs() {
    let server = Server::start(&[]).await;
    let best_move = async |variant, board: &str| {
        server.get(&format!("/best-move?variant={variant}&board={board}")).await.ok()
    };
    let solved = best_move("4x4x3", &".".repeat(16)).await;
    let win = json!({"outcome": "win", "plies": 5, "score": 12, "win_rate_vs_random": null});
    assert_has(&solved, &json!({"rules": {"solved": true}, "best_move": win}));
    assert_eq!(solved["moves"].as_array().unwrap().len(), 16);

    let open = best_move("5x5x4", "...../...../..X../...../.....").await;
    assert_has(&open["best_move"], &json!({"outcome": null, "plies": null, "score": null}));
    let won = best_move("5x5x4", "O...O/...../.XX../...../.....").await;
    assert_has(
        &won["best_move"],
        &json!({"cell": 14, "outcome": "win", "plies": 3, "reason": "fork"}),
    );

    let full = best_move("5x5x5", "XOXOX/OXOXO/OXOXO/XOXOX/XOXOX&level=expert").await;
    assert_has(&full, &json!({"status": "draw", "ai_move": null, "moves": []}));
}

#[tokio::test]
async fn misere_and_the_classic_game_do_not_share_their_replies() {
    let server = Server::start(&[]).await;
    for _ in 0..2 {
        for (variant, cell, x_wins) in [("classic", 1, 131_184), ("misere", 5, 77_904)] {
            let analysis =
                server.get(&format!("/best-move?variant={variant}&board=.........")).await;
            assert_has(&analysis.ok(), &json!({"variant": variant, "best_move": {"cell": cell}}));
            let tree = server.get(&format!("/game-tree?variant={variant}")).await;
            assert_has(&tree.ok(), &json!({"variant": variant, "x_wins": x_wins}));
        }
    }
    let review = server.get("/review?variant=misere&moves=1").await.ok();
    assert_has(&review["moves"][0], &json!({"grade": "blunder", "best_cells": [5]}));
}

#[tokio::test]
async fn each_variant_lists_its_own_levels_with_odds_on_3x3_alone() {
    let server = Server::start(&[]).await;
    for (variant, last, has_odds) in
        [("misere", "perfect", true), ("4x4x4", "perfect", false), ("gomoku", "expert", false)]
    {
        let levels = server.get(&format!("/levels?variant={variant}")).await.ok();
        let expected = ["random", "easy", "medium", "hard", last].map(|name| json!({"name": name}));
        assert_has(&levels["levels"], &Value::from(expected));
        assert_eq!(levels["levels"][4]["odds"].is_object(), has_odds);
    }
}

#[tokio::test]
async fn what_a_variant_does_not_take_is_refused_with_its_field_and_a_remedy() {
    let server = Server::start(&[]).await;
    let check = |problem: Value, field: &str, words: &str| {
        assert_eq!(problem["field"], field);
        assert!(problem["detail"].as_str().unwrap().contains(words), "{problem}");
    };
    for (setup, code, field, words) in [
        (
            json!({"variant": "4x4"}),
            "invalid_field",
            "variant",
            "the length of a winning line is missing",
        ),
        (json!({"variant": 4}), "invalid_field", "variant", "6x7x4"),
        (json!({"variant": "21x21x5"}), "invalid_field", "variant", "3 to 20"),
        (json!({"variant": "gomoku", "o": "perfect"}), "invalid_field", "o", "expert"),
        (json!({"variant": "misere", "x": "corner"}), "invalid_field", "x", "perfect"),
        (
            json!({"variant": "gomoku", "x": "easy", "o": "expert"}),
            "invalid_field",
            "o",
            "/best-move",
        ),
        (json!({"board": ".".repeat(16)}), "invalid_board", "board", "16 cells where the variant"),
        (
            json!({"variant": "4x4x3", "board": "XX.............."}),
            "impossible_position",
            "board",
            "2 marks",
        ),
    ] {
        check(server.post("/games", setup).await.problem(400, code), field, words);
    }
    for (target, field, words) in [
        ("/review?variant=4x4x4&moves=17", "moves", "1 to 16"),
        ("/game-tree?variant=4x3x3", "variant", "misere"),
        ("/levels?variant=chess", "variant", "gomoku"),
        ("/best-move?variant=3x6x3&level=perfect&board=..................", "level", "expert"),
    ] {
        check(server.get(target).await.problem(400, "invalid_field"), field, words);
    }
}

#[tokio::test]
async fn a_gomoku_board_fits_in_a_body_however_it_is_indented() {
    let server = Server::start(&[]).await;
    let board = vec![vec![Value::Null; 15]; 15];
    let setup =
        serde_json::to_string_pretty(&json!({"variant": "gomoku", "board": board})).unwrap();
    server.post("/games", setup.replace("  ", "        ")).await.ok();
}
