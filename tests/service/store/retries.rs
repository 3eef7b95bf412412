//! `version`: races have one winner, and a retry is harmless.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Match, Store, on_every_store};

on_every_store!(
    of_simultaneous_moves_with_one_version_exactly_one_is_played,
    the_same_move_sent_many_times_at_once_is_played_once,
    only_a_repeat_of_the_latest_change_is_a_retry,
    a_storm_on_one_game_gets_no_503,
);

/// Races all nine cells, spread over `players`, who share one new game.
pub async fn race(players: &[Match]) {
    let moves = (1..=9).zip(players.iter().cycle());
    let moves = moves.map(|(cell, game)| game.post("moves", json!({"cell": cell, "version": 0})));
    let (played, refused): (Vec<_>, Vec<_>) =
        join_all(moves).await.into_iter().partition(|reply| reply.status == 200);
    assert_eq!(played.len(), 1);
    assert_eq!(players[0].read().await.ok(), played[0].ok());
    for reply in refused {
        assert_eq!(reply.problem(409, "stale_version")["game"], played[0].ok());
    }
}

async fn of_simultaneous_moves_with_one_version_exactly_one_is_played(store: Store) {
    let server = store.serve(&[]).await;
    for _ in 0..30 {
        race(&[server.create(json!({})).await]).await;
    }
}

async fn the_same_move_sent_many_times_at_once_is_played_once(store: Store) {
    let server = store.serve(&[]).await;
    for (body, successes) in [(json!({"cell": 1, "version": 0}), 16), (json!({"cell": 1}), 1)] {
        let game = server.create(json!({"o": "human"})).await;
        let replies = join_all((0..16).map(|_| game.post("moves", &body))).await;
        let after = game.read().await.ok();
        assert_eq!((&after["version"], &after["board"]), (&json!(1), &json!("X........")));
        assert_eq!(replies.iter().filter(|reply| reply.json() == after).count(), successes);
    }
}

async fn only_a_repeat_of_the_latest_change_is_a_retry(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({})).await;
    let changes = [
        ("moves", json!({"cell": 1, "version": 0})),
        ("moves", json!({"row": 3, "col": 3, "mark": "X", "version": 1})),
        ("undo", json!({"version": 2})),
        ("undo", json!({"version": 3})),
        ("resign", json!({"version": 4})),
    ];
    for (latest, (action, body)) in changes.iter().enumerate() {
        let first = game.post(action, body).await.ok();
        assert_eq!(first["version"], latest + 1);
        assert_eq!(game.post(action, body).await.ok(), first);

        let near_misses = [
            ("moves", json!({"cell": 5, "version": latest})),
            ("moves", json!({"cell": 1, "mark": "O", "version": latest})),
            (if *action == "undo" { "resign" } else { "undo" }, json!({"version": latest})),
            ("undo", json!({"version": (1_u64 << 32) + latest as u64})),
        ];
        for (action, body) in changes[..latest].iter().chain(&near_misses) {
            assert_eq!(game.post(action, body).await.problem(409, "stale_version")["game"], first);
        }
    }
}

/// 128 connections, spread over `players`, move and undo in their one game as fast as they can.
pub async fn storm(players: &[Match]) {
    let change = async |game: &Match| {
        let mut changes = 0;
        for (action, body) in [("moves", r#"{"cell": 1}"#), ("undo", "")].repeat(5) {
            let reply = game.post(action, body).await;
            assert!(matches!(reply.status, 200 | 409), "{}", reply.text);
            changes += u64::from(reply.status == 200);
        }
        changes
    };
    let changes: u64 = join_all(players.iter().cycle().take(128).map(change)).await.iter().sum();
    assert_eq!(players[0].read().await.ok()["version"], changes);
}

async fn a_storm_on_one_game_gets_no_503(store: Store) {
    let server = store.serve(&[]).await;
    storm(&[server.create(json!({})).await]).await;
}
