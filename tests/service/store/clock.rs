//! The time for a move.

use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::support::{
    Client, Match, Socket, Store, assert_has, eventually, moment, on_every_store,
};

on_every_store!(
    first_moves_are_free_and_each_later_one_gets_the_whole_time,
    whatever_comes_first_stores_the_timeout_once,
    a_stream_and_a_wait_hear_of_a_timeout_unprompted,
    a_timely_move_does_not_lose_while_its_search_waits_and_others_read,
    no_time_is_gained_by_leaving_or_by_an_illegal_move,
    first_moves_are_timed_on_request_in_every_round,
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
    let late = game(1).play(2).await.problem(409, "game_over");
    assert!(late["detail"].as_str().unwrap().contains("X ran out of time"));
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

/// A game of gomoku against `expert` in which the clock has just started.
pub async fn on_the_clock(server: &Client) -> (Match, Value) {
    let game = server.create(json!({"variant": "gomoku", "move_seconds": 1})).await;
    let played = game.play(113).await.ok();
    (game, played)
}

/// Sends a move in time, but behind so many searches that it ends after the deadline.
pub async fn assert_timely_move_stands(server: &Client, reader: &Client) {
    let others = join_all((0..10).map(|_| server.create(json!({"variant": "gomoku"})))).await;
    let (game, played) = on_the_clock(server).await;
    let mut events = game.via(reader).watch().await;
    events.expect("game").await;
    let answered = async {
        sleep(Duration::from_millis(200)).await;
        // On a slow machine it waits too long and is refused, which must not cost the game either.
        loop {
            let reply = game.post("moves", json!({"cell": played["legal_moves"][0]})).await;
            if reply.status != 503 {
                return (reply.ok(), SystemTime::now());
            }
        }
    };
    let read = async {
        loop {
            let seen = game.via(reader).read().await.ok();
            if seen["version"] != 1 {
                return seen;
            }
            sleep(Duration::from_millis(10)).await;
        }
    };
    let queue = join_all(others.iter().map(|other| other.play(113)));
    let waiting = game.via(reader);
    let ((answered, at), seen, waited, _) =
        tokio::join!(answered, read, waiting.wait_after(&played["version"]), queue);
    assert!(at > moment(&played["deadline"]), "the searches were too quick to show anything");
    assert_has(&answered, &json!({"version": 2, "status": "in_progress"}));
    assert_eq!([&seen, &waited.ok(), &events.expect("game").await], [&answered; 3]);
}

async fn a_timely_move_does_not_lose_while_its_search_waits_and_others_read(store: Store) {
    let server = store.serve(&["--search-threads", "1"]).await;
    assert_timely_move_stands(&server, &server).await;
}

async fn no_time_is_gained_by_leaving_or_by_an_illegal_move(store: Store) {
    let server = store.serve(&[]).await;
    let (game, played) = on_the_clock(&server).await;
    game.play(113).await.problem(409, "cell_occupied");
    assert_eq!(game.read().await.ok()["deadline"], played["deadline"]);

    let (game, played) = on_the_clock(&server).await;
    let mut socket = Socket::open(&server).await;
    socket
        .send(&format!(
            "POST {}/moves HTTP/1.1\r\nContent-Length: 10\r\n\r\n{{\"cell\":1}}",
            game.path
        ))
        .await;
    eventually("a later deadline", async || {
        game.read().await.ok()["deadline"] != played["deadline"]
    })
    .await;
    drop(socket);
    assert_eq!(game.wait_after(&json!(1)).await.ok()["moves"][2]["cell"], 1);
}

async fn first_moves_are_timed_on_request_in_every_round(store: Store) {
    let server = store.serve(&[]).await;
    let setup = json!({"o": "open", "move_seconds": 600, "first_move_seconds": 2});
    let host = server.create(setup).await.seat("x");
    assert_has(&host.created, &json!({"first_move_seconds": 2, "deadline": null}));
    let guest = server.take_seat(&host.created["invite"]).await;
    assert!(guest.created["deadline"].is_string());
    let played = host.play(1).await.ok();
    assert_has(
        &host.wait_after(&played["version"]).await.ok(),
        &json!({"status": "timeout", "winner": "X"}),
    );

    host.post("rematch", "").await.ok();
    assert!(guest.post("rematch", "").await.ok()["deadline"].is_string());
    guest.play(1).await.ok();
    assert!(
        moment(&host.play(2).await.ok()["deadline"]) > SystemTime::now() + Duration::from_mins(9)
    );

    let alone =
        server.create(json!({"x": "easy", "move_seconds": 9, "first_move_seconds": 1})).await;
    assert_has(
        &alone.wait_after(&json!(0)).await.ok(),
        &json!({"status": "timeout", "winner": "X"}),
    );
    assert_eq!(
        server.create(json!({"move_seconds": 9})).await.created.get("first_move_seconds"),
        None
    );
}
