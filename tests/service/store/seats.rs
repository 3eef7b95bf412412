//! Protected games.

use reqwest::Method;
use serde_json::json;

use crate::support::{Store, assert_has, on_every_store};

on_every_store!(
    two_seats_play_a_whole_game_before_a_spectator,
    every_change_needs_one_of_this_games_tokens,
    a_token_acts_for_its_own_seat_alone,
    the_only_human_may_undo_and_delete,
);

async fn two_seats_play_a_whole_game_before_a_spectator(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"o": "human", "protected": true})).await;
    let seats = [game.seat("x"), game.seat("o")];
    assert!(seats.iter().all(|seat| seat.token.as_ref().unwrap().len() == 32));
    assert_ne!(seats[0].token, seats[1].token);

    let mut spectator = game.watch().await;
    assert_has(&spectator.expect("game").await, &json!({"version": 0, "protected": true}));
    for (cell, seat) in [1, 4, 2, 5, 3].into_iter().zip(seats.iter().cycle()) {
        let played = seat.play(cell).await.ok();
        assert_eq!(spectator.expect("game").await, played);
    }
    assert_has(&game.read().await.ok(), &json!({"status": "won", "winner": "X"}));
}

async fn every_change_needs_one_of_this_games_tokens(store: Store) {
    let server = store.serve(&[]).await;
    let setup = json!({"protected": true});
    let (game, other) = (server.create(setup.clone()).await, server.create(setup).await);
    let (own, foreign) = (game.seat("x").token.unwrap(), other.seat("x").token.unwrap());
    let wrong = ["", "null", &foreign, &own[1..], &format!("{own}0"), game.id()];

    for intruder in wrong.map(|token| game.with_token(token)).iter().chain([&game]) {
        for reply in [
            intruder.post("moves", json!({"cell": 1, "version": 9})).await,
            intruder.post("undo", "").await,
            intruder.post("resign", "").await,
            intruder.delete().await,
        ] {
            reply.problem(401, "unauthorized");
        }
        assert_eq!(intruder.read().await.ok()["version"], 0);
    }
    for (scheme, status) in [("Basic ", 401), ("", 401), ("bearer  ", 200)] {
        let resign = server.request(Method::POST, &format!("{}/resign", game.path));
        let reply = server.send(resign.header("authorization", format!("{scheme}{own}"))).await;
        assert_eq!(reply.status, status, "{scheme:?}");
    }
}

async fn a_token_acts_for_its_own_seat_alone(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"o": "human", "protected": true})).await;
    let (x, o) = (game.seat("x"), game.seat("o"));
    o.play(1).await.problem(409, "not_your_turn");
    x.post("moves", json!({"cell": 1, "version": 0})).await.ok();
    o.post("moves", json!({"cell": 1, "version": 0})).await.problem(409, "stale_version");
    for reply in [
        x.post("moves", json!({"cell": 2, "mark": "O"})).await,
        x.post("resign", json!({"mark": "O"})).await,
        x.post("undo", "").await,
        o.post("undo", "").await,
        x.delete().await,
    ] {
        reply.problem(403, "forbidden");
    }
    assert_has(&x.post("resign", "").await.ok(), &json!({"version": 2, "winner": "O"}));
}

async fn the_only_human_may_undo_and_delete(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"x": "corner", "protected": true})).await;
    assert_eq!(game.created["tokens"].get("x"), None);
    let o = game.seat("o");
    o.play(5).await.ok();
    assert_eq!(o.post("undo", "").await.ok()["board"], "X........");
    assert_eq!(o.delete().await.status, 204);
}
