//! The time for a move.

use std::time::{Duration, SystemTime};

use serde_json::json;
use tokio::time::sleep;

use crate::support::{Store, assert_has, moment, on_every_store};

on_every_store!(
    first_moves_are_free_and_each_later_one_gets_the_whole_time,
    whatever_comes_first_stores_the_timeout_once,
    a_stream_and_a_wait_hear_of_a_timeout_unprompted,
);

const PAST_THE_DEADLINE: Duration = Duration::from_millis(1100);

async fn first_moves_are_free_and_each_later_one_gets_the_whole_time(store: Store) {
    let server = store.serve(&["--game-ttl", "1h"]).await;
    let game = server.create(json!({"o": "human", "move_seconds": 600})).await;
    assert_has(&game.play(1).await.ok(), &json!({"move_seconds": 600, "deadline": null}));
    for cell in [4, 2, 5] {
        let before = SystemTime::now() - Duration::from_millis(1);
        let played = game.play(cell).await.ok();
        let start = moment(&played["deadline"]) - Duration::from_mins(10);
        assert!((before..=SystemTime::now()).contains(&start));
        let kept = moment(&played["expires_at"]).duration_since(start).unwrap();
        assert!((4199..=4200).contains(&kept.as_secs()));
    }
    assert_has(&game.play(3).await.ok(), &json!({"status": "won", "deadline": null}));
    assert!(game.post("undo", "").await.ok()["deadline"].is_string());
}

async fn whatever_comes_first_stores_the_timeout_once(store: Store) {
    let server = store.serve(&[]).await;
    let mut games = Vec::new();
    for _ in 0..5 {
        let game = server.create(json!({"move_seconds": 1})).await;
        games.push((game.play(1).await.ok()["expires_at"].clone(), game));
    }
    sleep(PAST_THE_DEADLINE).await;
    let game = |index: usize| &games[index].1;
    let review = server.get(&format!("{}/review", game(0).path)).await.ok();
    assert_has(&review, &json!({"status": "timeout", "winner": "O"}));
    game(1).play(2).await.problem(409, "game_over");
    game(2).post("moves", json!({"cell": 2, "version": 1})).await.problem(409, "stale_version");
    game(3).post("undo", "").await.problem(409, "game_over");
    for (expires_at, game) in &games[..4] {
        let timed_out = json!({
            "version": 2, "status": "timeout", "winner": "O", "turn": null, "deadline": null,
            "ai_move": null, "expires_at": expires_at, "tally": {"o": 1},
        });
        assert_has(&game.read().await.ok(), &timed_out);
    }
    let next = json!({"version": 3, "round": 2, "tally": {"o": 1}, "deadline": null});
    assert_has(&game(4).post("rematch", "").await.ok(), &next);
    assert_eq!(server.metric(r#"results_total{level="human",result="loss"}"#).await, 5);
}

async fn a_stream_and_a_wait_hear_of_a_timeout_unprompted(store: Store) {
    let server = store.serve(&[]).await;
    let setup = json!({"move_seconds": 1});
    let (streamed, awaited) = (server.create(setup.clone()).await, server.create(setup).await);
    let mut events = streamed.watch().await;
    events.expect("game").await;
    let played = streamed.play(1).await.ok();
    assert_eq!(events.expect("game").await, played);
    assert_eq!(events.expect("game").await["status"], "timeout");
    assert!(SystemTime::now() >= moment(&played["deadline"]));

    let played = awaited.play(1).await.ok();
    assert_eq!(awaited.wait_after(&played["version"]).await.ok()["status"], "timeout");
}
