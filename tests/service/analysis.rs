//! `/best-move`, `/review` and `/game-tree`. The engine's own tests check the answers exhaustively.

use serde_json::json;

use crate::support::{Server, assert_has};

#[tokio::test]
async fn an_analysis_rates_every_move_and_may_be_cached() {
    let server = Server::start(&[]).await;
    let reply = server.get("/best-move?board=XX.OO....").await;
    let win = json!({
        "mark": "X", "cell": 3, "row": 1, "col": 3, "outcome": "win", "plies": 1, "score": 9,
        "win_rate_vs_random": 1.0, "reason": "win",
    });
    let loss = |cell| json!({"cell": cell, "outcome": "loss", "plies": 2, "score": -8});
    let expected = json!({
        "board": "XX.OO....", "turn": "X", "status": "in_progress", "winner": null,
        "winning_lines": [], "best_move": win, "explanation": "X wins by completing 1-2-3.",
        "best_line": [3], "ai_move": null, "seed": null,
        "moves": [win, {"cell": 6, "outcome": "draw", "reason": "block"}, loss(7), loss(8), loss(9)],
    });
    assert_has(&reply.ok(), &expected);
    assert_eq!(reply.header("cache-control"), "public, max-age=86400");

    let opening = server.get("/best-move?board=.........").await.ok();
    assert_has(&opening["best_move"], &json!({"cell": 1, "win_rate_vs_random": 0.9948}));
}

#[tokio::test]
async fn positions_that_differ_only_in_who_is_who_get_their_own_replies() {
    let server = Server::start(&[]).await;
    for _ in 0..2 {
        for (board, turn, cell) in [
            ("XX.OO....", "X", 3),
            ("XX.OO....", "O", 6),
            ("OO.XX....", "O", 3),
            ("OO.XX....", "X", 6),
        ] {
            let analysis = server.get(&format!("/best-move?board={board}&turn={turn}")).await.ok();
            assert_has(
                &analysis,
                &json!({"board": board, "best_move": {"mark": turn, "cell": cell}}),
            );
        }
    }
}

#[tokio::test]
async fn a_finished_board_has_a_result_and_no_moves() {
    let server = Server::start(&[]).await;
    let analysis = server.get("/best-move?board=XXXOOXOOX&turn=X&level=corner&seed=4").await.ok();
    let expected = json!({
        "status": "won", "winner": "X", "winning_lines": [[1, 2, 3], [3, 6, 9]], "turn": null,
        "best_move": null, "ai_move": null, "moves": [], "best_line": [], "seed": 4,
    });
    assert_has(&analysis, &expected);
}

#[tokio::test]
async fn a_review_says_where_the_game_was_lost() {
    let server = Server::start(&[]).await;
    let review = server.get("/review?moves=1,2,5,9,3").await.ok();
    let expected = json!({
        "start": {"board": ".........", "turn": "X"}, "board": "XOX.X...O", "status": "in_progress",
        "moves": [
            {"cell": 1, "grade": "forced"},
            {"cell": 2, "grade": "blunder", "best_cells": [5], "outcome": "loss"},
            {"cell": 5, "grade": "best", "best_cells": [4, 5, 7]},
            {"cell": 9, "grade": "best", "reason": "block"},
            {"cell": 3, "grade": "missed_win", "best_cells": [4, 7]},
        ],
        "summary": {
            "x": {"forced": 1, "best": 1, "inaccuracy": 0, "missed_win": 1, "blunder": 0},
            "o": {"forced": 0, "best": 1, "inaccuracy": 0, "missed_win": 0, "blunder": 1},
        },
    });
    assert_has(&review, &expected);

    let game = server.create(json!({"o": "human"})).await;
    game.play_all(&[1, 2, 5, 9, 3]).await;
    let stored = server.get(&format!("{}/review", game.path)).await;
    assert_eq!((stored.ok(), stored.header("cache-control")), (review, "no-store"));
}

#[tokio::test]
async fn a_review_starts_from_any_position() {
    let server = Server::start(&[]).await;
    let review = server.get("/review?board=XX.OO....&turn=O&moves=6").await.ok();
    assert_has(&review, &json!({"status": "won", "winner": "O", "moves": [{"mark": "O"}]}));
    assert_eq!(server.get("/review?moves=").await.ok()["moves"], json!([]));
}

#[tokio::test]
async fn the_first_illegal_move_of_a_review_is_named() {
    let server = Server::start(&[]).await;
    for (moves, index, cause) in [
        ("1,1,10", 1, "cell_occupied"),
        ("1,4,2,5,3,6", 5, "game_over"),
        ("1,0,1", 1, "invalid_cell"),
        ("1,2,", 2, "invalid_cell"),
        ("five", 0, "invalid_cell"),
    ] {
        let problem =
            server.get(&format!("/review?moves={moves}")).await.problem(400, "invalid_field");
        assert_has(&problem, &json!({"field": "moves", "index": index, "cause": cause}));
    }
}

#[tokio::test]
async fn the_game_tree_has_its_known_size() {
    let server = Server::start(&[]).await;
    let tree = server.get("/game-tree").await.ok();
    let expected = json!({
        "games": 255_168, "x_wins": 131_184, "o_wins": 77_904, "draws": 46_080, "positions": 5478,
        "positions_up_to_symmetry": 765, "minimax_nodes": 549_946,
    });
    assert_has(&tree, &expected);
    assert!(tree["alpha_beta_nodes"].as_u64().unwrap() * 10 <= 549_946);

    let reversed = server.get("/game-tree?turn=O").await.ok();
    assert_has(&reversed, &json!({"x_wins": 77_904, "o_wins": 131_184}));
    let last_move = server.get("/game-tree?board=XOX.XOOXO").await.ok();
    assert_has(&last_move, &json!({"games": 1, "draws": 1, "minimax_nodes": 2}));
}
