//! Creating, playing, deleting and outliving games.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::{Store, assert_has, eventually, moment, on_every_store};

on_every_store!(
    a_move_is_answered_in_the_same_change,
    an_ai_that_starts_opens_at_once,
    two_ais_come_back_played_to_the_end,
    two_humans_take_turns_to_a_win,
    a_game_starts_from_a_given_board_and_side,
    the_ninth_move_wins_or_draws_and_gets_no_reply,
    a_refused_request_changes_nothing,
    a_deleted_game_is_not_found,
    a_game_that_nobody_plays_or_asks_for_expires,
    a_change_renews_the_expiry,
);

async fn a_move_is_answered_in_the_same_change(store: Store) {
    let server = store.serve(&[]).await;
    let created = server.post("/games", json!({"seed": 7})).await;
    let game = server.handle(created.ok());
    assert_eq!((created.status, created.header("location")), (201, game.path.as_str()));
    assert_eq!(&game.id()[14..15], "4", "the UUID's version");
    assert_has(&game.created, &json!({"version": 0, "board": ".........", "ai_move": null}));

    let reply = game.play(1).await;
    let answer = json!({"mark": "O", "cell": 5, "row": 2, "col": 2});
    let expected = json!({
        "id": game.id(), "version": 1, "x": "human", "o": "perfect", "seed": 7, "protected": false,
        "start": {"board": ".........", "turn": "X"}, "board": "X...O....", "turn": "X",
        "status": "in_progress", "winner": null, "winning_lines": [],
        "legal_moves": [2, 3, 4, 6, 7, 8, 9],
        "moves": [{"mark": "X", "cell": 1, "row": 1, "col": 1}, answer], "ai_move": answer,
    });
    assert_has(&reply.ok(), &expected);
    assert_eq!(reply.header("cache-control"), "no-store");
    assert_eq!(game.read().await.ok(), reply.ok());
}

async fn an_ai_that_starts_opens_at_once(store: Store) {
    let server = store.serve(&[]).await;
    let opened = server.create(json!({"x": "corner"})).await.created;
    assert_has(&opened, &json!({"o": "human", "version": 0, "board": "X........", "turn": "O"}));
    assert_eq!(opened["ai_move"], opened["moves"][0]);

    let opened = server.create(json!({"o": "corner", "turn": "O"})).await.created;
    assert_has(&opened, &json!({"x": "human", "board": "O........", "turn": "X"}));
}

async fn two_ais_come_back_played_to_the_end(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"x": "perfect", "o": "perfect"})).await;
    let over = json!({"version": 0, "status": "draw", "turn": null, "legal_moves": []});
    assert_has(&game.created, &over);
    assert_eq!(game.created["ai_move"], game.created["moves"][8]);
    assert_eq!(game.read().await.ok(), game.created);
    game.play(1).await.problem(409, "game_over");
}

async fn two_humans_take_turns_to_a_win(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"o": "human"})).await;
    game.post("moves", json!({"row": 2, "col": 3, "mark": "X"})).await.ok();
    let won = json!({
        "version": 9, "board": "XXXOOXOOX", "status": "won", "winner": "X", "turn": null,
        "winning_lines": [[1, 2, 3], [3, 6, 9]], "legal_moves": [], "ai_move": null,
    });
    assert_has(&game.play_all(&[4, 1, 5, 2, 7, 9, 8, 3]).await, &won);
}

async fn a_game_starts_from_a_given_board_and_side(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"board": "x---o----", "turn": "o", "o": "human"})).await;
    let played = json!({
        "start": {"board": "X...O....", "turn": "O"}, "board": "X...O...O",
        "moves": [{"mark": "O", "cell": 9}],
    });
    assert_has(&game.play_all(&[9]).await, &played);
}

async fn the_ninth_move_wins_or_draws_and_gets_no_reply(store: Store) {
    let server = store.serve(&[]).await;
    for (board, cell, status) in [("XOOXOX.XO", 7, "won"), ("XOX.XOOXO", 4, "draw")] {
        let game = server.create(json!({"board": board})).await;
        assert_has(&game.play(cell).await.ok(), &json!({"status": status, "ai_move": null}));
    }
}

async fn a_refused_request_changes_nothing(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({})).await;
    let before = game.play_all(&[1]).await;
    // Each request has the faults of those below it too, where it can, and the first wins.
    for (action, body, status, code) in [
        ("moves", json!({"cel": 1, "cell": 10, "version": 9}), 400, "invalid_field"),
        ("moves", json!({"cell": 10, "mark": "O", "version": 9}), 400, "invalid_cell"),
        ("resign", json!({"mark": "O", "version": 9}), 403, "forbidden"),
        ("moves", json!({"cell": 5, "mark": "O", "version": 9}), 409, "stale_version"),
        ("moves", json!({"cell": 5, "mark": "O"}), 409, "not_your_turn"),
        ("moves", json!({"cell": 5}), 409, "cell_occupied"),
    ] {
        let problem = game.post(action, body).await.problem(status, code);
        assert!(status != 409 || problem["game"] == before);
        assert_eq!(game.read().await.ok(), before);
    }
}

async fn a_deleted_game_is_not_found(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({})).await;
    assert_eq!(game.delete().await.status, 204);
    for reply in [
        game.read().await,
        game.delete().await,
        game.play(1).await,
        game.play(10).await,
        game.post("undo", "").await,
        game.post("resign", "").await,
        server.get(&format!("{}/review", game.path)).await,
        server.get(&format!("{}/events", game.path)).await,
        server.get("/games/not-an-id").await,
        server.get("/games/%FF").await,
    ] {
        reply.problem(404, "game_not_found");
    }
    assert_eq!(server.metric("live_games").await, 0);
}

async fn a_game_that_nobody_plays_or_asks_for_expires(store: Store) {
    let server = store.serve(&["--game-ttl", "2s"]).await;
    let game = server.create(json!({})).await;
    assert_eq!(server.metric("live_games").await, 1);
    eventually("an empty store", async || server.metric("live_games").await == 0).await;
    game.read().await.problem(404, "game_not_found");
}

async fn a_change_renews_the_expiry(store: Store) {
    let expiry = |game: &Value| moment(&game["expires_at"]);
    let server = store.serve(&["--game-ttl", "4s"]).await;
    let (game, idle) = (server.create(json!({})).await, server.create(json!({})).await);
    assert!(expiry(&game.created) <= SystemTime::now() + Duration::from_secs(4));

    tokio::time::sleep(Duration::from_secs(2)).await;
    let renewed = game.play(1).await.ok();
    assert!(expiry(&renewed) >= expiry(&game.created) + Duration::from_secs(2));
    eventually("the idle game's end", async || idle.read().await.status == 404).await;
    assert_eq!(game.read().await.ok(), renewed);
}
