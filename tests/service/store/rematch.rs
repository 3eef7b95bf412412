//! One round after another.

use serde_json::json;

use crate::support::{Store, assert_has, on_every_store};

on_every_store!(
    against_an_ai_a_rematch_starts_at_once_with_the_other_mark,
    a_given_board_and_the_corner_script_keep_their_start,
    two_protected_humans_must_both_ask,
    seeded_series_repeat,
);

async fn against_an_ai_a_rematch_starts_at_once_with_the_other_mark(store: Store) {
    let server = store.serve(&[]).await;
    for variant in ["classic", "5x5x4"] {
        let game =
            server.create(json!({"variant": variant, "o": "hard", "seed": 7, "x_name": "X"})).await;
        game.post("rematch", "").await.problem(409, "game_in_progress");
        assert_eq!(
            game.post("resign", "").await.ok()["tally"],
            json!({"x": 0, "o": 1, "draws": 0})
        );
        let second = game.post("rematch", json!({"version": 1})).await.ok();
        let expected = json!({
            "version": 2, "round": 2, "tally": {"o": 1}, "start": {"turn": "O"}, "names": {"x": "X"},
            "moves": [second["ai_move"]], "turn": "X", "rematch": null,
        });
        assert_has(&second, &expected);
        assert_ne!(second["seed"], 7);
        assert_eq!(game.post("rematch", json!({"version": 1})).await.ok(), second);
        game.post("undo", "").await.problem(409, "nothing_to_undo");
    }
}

async fn a_given_board_and_the_corner_script_keep_their_start(store: Store) {
    let server = store.serve(&[]).await;
    for setup in [json!({"board": "X...O...."}), json!({"x": "corner"})] {
        let game = server.create(setup).await;
        game.post("resign", "").await.ok();
        assert_eq!(game.post("rematch", "").await.ok()["start"], game.created["start"]);
    }
}

async fn two_protected_humans_must_both_ask(store: Store) {
    let server = store.serve(&[]).await;
    for accepted_version in [1, 2] {
        let game = server.create(json!({"o": "human", "protected": true})).await;
        let (x, o) = (game.seat("x"), game.seat("o"));
        x.post("resign", "").await.ok();
        game.post("rematch", "").await.problem(401, "unauthorized");
        let offered = x.post("rematch", json!({"version": 1})).await.ok();
        let expected =
            json!({"version": 2, "rematch": "X", "status": "resigned", "winner": "O", "round": 1});
        assert_has(&offered, &expected);
        for version in [None, Some(1), Some(2)] {
            assert_eq!(x.post("rematch", json!({"version": version})).await.ok(), offered);
        }
        x.post("resign", json!({"version": 1})).await.problem(409, "stale_version");
        o.post("rematch", json!({"version": 0})).await.problem(409, "stale_version");

        let started = o.post("rematch", json!({"version": accepted_version})).await.ok();
        assert_has(&started, &json!({"version": 3, "rematch": null, "round": 2, "turn": "O"}));
        for version in [1, 2] {
            assert_eq!(o.post("rematch", json!({"version": version})).await.ok(), started);
            x.post("rematch", json!({"version": version})).await.problem(409, "stale_version");
        }
        assert_eq!(o.play(1).await.ok()["rematch"], json!(null));
    }
    assert_eq!(server.metric(r#"results_total{level="human",result="win"}"#).await, 2);
}

async fn seeded_series_repeat(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"x": "random", "o": "random", "seed": 0})).await;
    for seed in [0xE220_A839_u32, 0x431A_4ED3] {
        assert_eq!(game.post("rematch", "").await.ok()["seed"], seed);
    }
}
