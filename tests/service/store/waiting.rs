//! `?after=`.

use serde_json::json;

use crate::support::{Store, eventually, on_every_store};

on_every_store!(a_wait_ends_with_the_next_change_or_the_game, a_wait_counts_as_a_stream);

async fn a_wait_ends_with_the_next_change_or_the_game(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({})).await;
    let is_waiting = || eventually("a wait", async || server.metric("open_streams").await == 1);
    assert_eq!(game.wait_after(&json!(7)).await.ok(), game.created);

    let (heard, played) = tokio::join!(game.wait_after(&game.created["version"]), async {
        is_waiting().await;
        game.play(1).await.ok()
    });
    assert_eq!(heard.ok(), played);
    let (heard, _) = tokio::join!(game.wait_after(&played["version"]), async {
        is_waiting().await;
        game.delete().await
    });
    heard.problem(404, "game_not_found");
}

async fn a_wait_counts_as_a_stream(store: Store) {
    let server = store.serve(&["--max-connections", "10"]).await;
    let game = server.create(json!({})).await;
    let mut waits = Vec::new();
    for _ in 0..9 {
        let mut socket = crate::support::Socket::open(&server).await;
        socket.send(&format!("GET {}?after=0 HTTP/1.1\r\n\r\n", game.path)).await;
        waits.push(socket);
    }
    eventually("nine waits", async || server.metric("open_streams").await == 9).await;
    game.wait_after(&json!(0)).await.problem(503, "at_capacity");
    game.wait_after(&json!(1)).await.ok();
    drop(waits);
    eventually("no wait", async || server.metric("open_streams").await == 0).await;
}
