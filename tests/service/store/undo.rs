//! Undo and resignation.

use serde_json::json;

use crate::support::{Store, assert_has, on_every_store};

on_every_store!(
    undo_against_an_ai_takes_back_both_moves_also_after_a_loss,
    undo_leaves_the_start_and_an_ais_opening_alone,
    undo_between_humans_takes_back_one_move_also_after_a_win,
    the_only_human_resigns_for_good,
    one_of_two_humans_resigns_by_mark_in_or_out_of_turn,
);

async fn undo_against_an_ai_takes_back_both_moves_also_after_a_loss(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({})).await;
    let before = game.play_all(&[1, 2]).await;
    assert_has(&game.play(4).await.ok(), &json!({"status": "won", "winner": "O"}));

    let reopened = json!({
        "version": 4, "board": "XXO.O....", "moves": before["moves"], "turn": "X",
        "status": "in_progress", "winner": null, "winning_lines": [], "ai_move": null,
    });
    assert_has(&game.post("undo", "").await.ok(), &reopened);
    assert_eq!(game.post("undo", "").await.ok()["board"], "X...O....");
}

async fn undo_leaves_the_start_and_an_ais_opening_alone(store: Store) {
    let server = store.serve(&[]).await;
    for setup in [json!({"x": "corner"}), json!({"board": "X...O...."}), json!({})] {
        let game = server.create(setup).await;
        game.post("undo", "").await.problem(409, "nothing_to_undo");
        game.play(2).await.ok();
        assert_eq!(game.post("undo", "").await.ok()["board"], game.created["board"]);
        game.post("undo", "").await.problem(409, "nothing_to_undo");
    }
    let ais = server.create(json!({"x": "easy", "o": "easy"})).await;
    ais.post("undo", "").await.problem(409, "nothing_to_undo");
}

async fn undo_between_humans_takes_back_one_move_also_after_a_win(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"o": "human"})).await;
    assert_eq!(game.play_all(&[1, 4, 2, 5, 3]).await["status"], "won");
    game.post("resign", json!({"mark": "O"})).await.problem(409, "game_over");
    assert_has(&game.post("undo", "").await.ok(), &json!({"board": "XX.OO....", "turn": "X"}));
}

async fn the_only_human_resigns_for_good(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({})).await;
    game.play(1).await.ok();
    let resigned = json!({
        "version": 2, "status": "resigned", "winner": "O", "turn": null, "legal_moves": [],
        "winning_lines": [], "ai_move": null,
    });
    assert_has(&game.post("resign", "").await.ok(), &resigned);
    for reply in [game.play(2).await, game.post("undo", "").await, game.post("resign", "").await] {
        reply.problem(409, "game_over");
    }
    let review = server.get(&format!("{}/review", game.path)).await.ok();
    assert_has(&review, &json!({"status": "resigned", "winner": "O", "board": "X...O...."}));
}

async fn one_of_two_humans_resigns_by_mark_in_or_out_of_turn(store: Store) {
    let server = store.serve(&[]).await;
    for (mark, winner) in [("X", "O"), ("O", "X")] {
        let game = server.create(json!({"o": "human"})).await;
        assert_eq!(game.post("resign", "").await.problem(400, "invalid_field")["field"], "mark");
        assert_eq!(game.post("resign", json!({"mark": mark})).await.ok()["winner"], winner);
        let other = json!({"mark": winner, "version": 0});
        game.post("resign", other).await.problem(409, "stale_version");
    }
}
