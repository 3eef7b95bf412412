//! Live updates.

use serde_json::json;

use crate::support::{Socket, Store, eventually, on_every_store};

on_every_store!(
    a_stream_outlasts_the_last_move_and_ends_on_deletion,
    a_stream_ends_on_expiry,
    the_first_event_after_reconnecting_is_the_truth,
    a_stalled_reader_blocks_no_move_and_then_skips_to_the_latest,
);

async fn a_stream_outlasts_the_last_move_and_ends_on_deletion(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"board": "XX.OO...."})).await;
    let mut events = game.watch().await;
    assert_eq!(events.expect("game").await, game.created);

    let winning = json!({"cell": 3, "version": 0});
    let won = game.post("moves", &winning).await.ok();
    assert_eq!(events.expect("game").await, won);
    // Neither a retry nor a refusal is an event.
    game.post("moves", &winning).await.ok();
    game.play(9).await.problem(409, "game_over");
    let reopened = game.post("undo", "").await.ok();
    assert_eq!(events.expect("game").await, reopened);

    game.delete().await;
    assert_eq!(events.expect("gone").await, json!({"reason": "deleted"}));
    assert_eq!(events.next().await, None);
}

async fn a_stream_ends_on_expiry(store: Store) {
    let server = store.serve(&["--game-ttl", "2s"]).await;
    let mut events = server.create(json!({})).await.watch().await;
    events.expect("game").await;
    assert_eq!(events.expect("gone").await, json!({"reason": "expired"}));
    assert_eq!(events.next().await, None);
}

async fn the_first_event_after_reconnecting_is_the_truth(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({})).await;
    let events = game.watch().await;
    assert_eq!(server.metric("open_streams").await, 1);
    drop(events);
    eventually("no open stream", async || server.metric("open_streams").await == 0).await;

    let missed = game.play_all(&[1, 2]).await;
    assert_eq!(game.watch().await.expect("game").await, missed);
}

async fn a_stalled_reader_blocks_no_move_and_then_skips_to_the_latest(store: Store) {
    const CHANGES: usize = 1500;

    let server = store.serve(&[]).await;
    let game = server.create(json!({})).await;
    let mut stalled = Socket::narrow(&server).await;
    let head = stalled.get(&format!("{}/events", game.path)).await;
    assert_eq!((head.status, head.header("x-accel-buffering")), (200, "no"));
    for _ in 0..CHANGES / 2 {
        game.play(1).await.ok();
        game.post("undo", "").await.ok();
    }

    let mut versions = Vec::<usize>::new();
    while versions.last() != Some(&CHANGES) {
        let line = stalled.line().await;
        versions.extend(line.trim().strip_prefix("id: ").map(|id| id.parse::<usize>().unwrap()));
    }
    assert!(versions.is_sorted());
    // Only full buffers make it miss so many in a row, and only if nothing queues behind them.
    let longest_gap = versions.windows(2).map(|pair| pair[1] - pair[0]).max();
    assert!(longest_gap > Some(CHANGES / 2), "{versions:?}");
    drop(stalled);
    eventually("no open stream", async || server.metric("open_streams").await == 0).await;
}
