//! Games beyond the classic one.

use futures_util::future::join_all;
use serde_json::json;

use super::retries::race;
use crate::support::{Store, assert_has, on_every_store};

on_every_store!(
    a_game_starts_from_listed_moves_and_keeps_its_strength,
    a_gomoku_move_and_its_reply_are_one_change_that_can_be_retried_and_undone,
    a_board_that_is_not_square_keeps_its_rows_and_columns,
    in_misere_the_maker_of_a_line_loses,
    two_ais_play_out_a_solved_board_which_can_be_reviewed,
    a_missing_game_is_not_found_whatever_the_move,
    of_moves_that_race_through_a_search_exactly_one_is_played,
);

async fn a_gomoku_move_and_its_reply_are_one_change_that_can_be_retried_and_undone(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"variant": "15×15×5", "seed": 7})).await;
    let rules = json!({"rows": 15, "cols": 15, "in_a_row": 5, "misere": false, "solved": false});
    assert_has(&game.created, &json!({"variant": "gomoku", "rules": rules, "o": "expert"}));

    let request = json!({"row": 8, "col": 8, "version": 0});
    let played = game.post("moves", &request).await.ok();
    assert_has(&played, &json!({"version": 1, "moves": [{"cell": 113}, played["ai_move"]]}));
    assert_eq!(game.post("moves", &request).await.ok(), played);

    let board = game.post("undo", "").await.ok()["board"].as_str().unwrap().to_owned();
    assert_eq!(board, ".".repeat(225));
    let board = [&board[..112], "X", &board[113..]].concat();
    let advice = format!("/best-move?variant=gomoku&board={board}&level=expert&seed=7");
    assert_eq!(server.get(&advice).await.ok()["ai_move"], played["ai_move"]);
}

async fn a_board_that_is_not_square_keeps_its_rows_and_columns(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"variant": "3x7x4", "o": "human"})).await;
    let played = game.post("moves", json!({"row": 2, "col": 7})).await.ok();
    assert_has(&played["moves"][0], &json!({"cell": 14, "row": 2, "col": 7}));
    let refusal = game.post("moves", json!({"row": 7, "col": 2})).await;
    assert_eq!(refusal.problem(400, "invalid_cell")["field"], "row");
    let won = json!({"winner": "X", "winning_lines": [[10, 11, 12, 13, 14]]});
    assert_has(&game.play_all(&[1, 13, 2, 11, 3, 10, 15, 12]).await, &won);
}

async fn in_misere_the_maker_of_a_line_loses(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"variant": "Misère", "o": "human"})).await;
    let lost =
        json!({"variant": "misere", "status": "won", "winner": "O", "winning_lines": [[1, 2, 3]]});
    assert_has(&game.play_all(&[1, 4, 2, 5, 3]).await, &lost);
}

async fn two_ais_play_out_a_solved_board_which_can_be_reviewed(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"variant": "4x3x3", "x": "expert", "o": "perfect"})).await;
    assert_has(&game.created, &json!({"x": "perfect", "winner": "X"}));
    assert_eq!(game.read().await.ok(), game.created);
    let review = server.get(&format!("{}/review", game.path)).await.ok();
    assert_has(&review["moves"][0], &json!({"plies": 7, "score": 6, "win_rate_vs_random": null}));
    assert_eq!(review["moves"].as_array().unwrap().len(), 7);
}

async fn a_missing_game_is_not_found_whatever_the_move(store: Store) {
    let server = store.serve(&[]).await;
    let games = ["gomoku", "misere"].map(|variant| server.create(json!({"variant": variant})));
    let games = join_all(games).await;
    games[0].play(226).await.problem(400, "invalid_cell");
    for game in &games {
        game.delete().await;
        game.play(113).await.problem(404, "game_not_found");
    }
    let mistyped = server.post("/games/not-an-id/moves", json!({"point": "h8"})).await;
    mistyped.problem(404, "game_not_found");
}

async fn of_moves_that_race_through_a_search_exactly_one_is_played(store: Store) {
    let server = store.serve(&["--search-threads", "3"]).await;
    for _ in 0..5 {
        race(&[server.create(json!({"variant": "7x7x5", "o": "hard"})).await]).await;
    }
}

async fn a_game_starts_from_listed_moves_and_keeps_its_strength(store: Store) {
    let server = store.serve(&[]).await;
    let game = server
        .create(
            json!({"variant": "gomoku", "moves": ["h8", "i9", "j10"], "strength": 4, "seed": 5}),
        )
        .await;
    let ask = "/best-move?variant=gomoku&moves=h8i9j10&level=expert&strength=4&seed=5&effort=none";
    let reply = &server.get(ask).await.ok()["ai_move"];
    assert_has(&game.read().await.ok(), &json!({"version": 0, "strength": 4, "ai_move": reply}));
    assert_has(&game.post("undo", "").await.ok(), &json!({"record": "h8i9", "strength": 4}));
    assert_eq!(&game.post("moves", json!({"point": "j10"})).await.ok()["ai_move"], reply);

    let finished = server.create(json!({"moves": "1 4 2 5 3"})).await;
    assert_has(&finished.read().await.ok(), &json!({"version": 0, "winner": "X", "ai_move": null}));
    assert_has(&finished.post("rematch", "").await.ok(), &json!({"round": 2, "turn": "X"}));
}
