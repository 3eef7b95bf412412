//! Random concurrent changes, checked afterwards against a model that applies them one by one.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::rulebook::{Change, Rulebook};
use crate::support::{Client, Match, Store, on_every_store};

on_every_store!(every_acknowledged_change_is_applied_exactly_once);

const GAMES: u64 = 16;
const RACERS: u64 = 6;
const REQUESTS: usize = 30;

struct Acknowledgement {
    change: Change,
    /// Whether it can have been answered without being applied.
    may_be_retry: bool,
    game: Value,
}

async fn every_acknowledged_change_is_applied_exactly_once(store: Store) {
    let server = store.serve(&[]).await;
    check(&[&server]).await;
}

/// Runs the model test with its racers spread over `replicas`.
pub async fn check(replicas: &[&Client]) {
    let setups = [
        json!({"o": "medium"}),
        json!({"o": "medium", "variant": "misere", "move_seconds": 1}),
        json!({"x": "open", "o": "open", "move_seconds": 1, "first_move_seconds": 1}),
        json!({"x": "open", "o": "open", "variant": "3x4x3"}),
    ];
    let games = (0..GAMES).zip(setups.iter().cycle());
    let all = join_all(games.map(|(seed, setup)| check_game(replicas, setup, seed))).await.concat();
    for kind in ["Move", "Undo", "Resign", "Rematch", "Join", "Timeout"] {
        assert!(all.iter().any(|change| format!("{change:?}").starts_with(kind)), "no {kind}");
    }
}

/// Returns the changes that were made.
async fn check_game(replicas: &[&Client], setup: &Value, seed: u64) -> Vec<Change> {
    let game = replicas[0].create(setup.clone()).await;
    let racers = (0..RACERS).zip(replicas.iter().cycle());
    let racers = racers.map(|(n, replica)| race(game.via(replica), seed * RACERS + n));
    let mut by_version = BTreeMap::<u64, Vec<Acknowledgement>>::new();
    for heard in join_all(racers).await.into_iter().flatten() {
        by_version.entry(version(&heard.game)).or_default().push(heard);
    }
    let mut last = game.read().await.ok();
    if last["deadline"].is_string() {
        last = game.wait_after(&last["version"]).await.ok();
    }

    let (mut rulebook, mut changes) = (Rulebook::new(&game.created), Vec::new());
    for number in 1..=version(&last) {
        // The one change that nobody asks for. The rulebook refuses it unless a clock was running.
        let heard = by_version.remove(&number).unwrap_or_default();
        let change = heard.first().map_or(Change::Timeout, |first| first.change);
        assert!(heard.iter().filter(|one| !one.may_be_retry).count() <= 1, "a change was lost");
        rulebook.apply(change, heard.first().map(|first| &first.game));
        for other in &heard {
            assert_eq!(other.change, change, "two changes made one version");
            rulebook.assert_is(&other.game);
        }
        changes.push(change);
    }
    assert!(by_version.is_empty(), "an acknowledged change is gone");
    rulebook.assert_is(&last);
    changes
}

fn version(game: &Value) -> u64 {
    game["version"].as_u64().unwrap()
}

async fn race(mut game: Match, seed: u64) -> Vec<Acknowledgement> {
    let mut random = StdRng::seed_from_u64(seed);
    let (mut known_version, mut heard, mut seat) = (0, Vec::new(), 0);
    if let Some(invite) = game.created.get("invite") {
        let reply = game.client.post("/join", json!({"invite": invite})).await;
        let Some(tokens) = reply.json().get("tokens").cloned() else { return heard };
        seat = usize::from(tokens.get("o").is_some());
        game = game.with_token(tokens[["x", "o"][seat]].as_str().unwrap());
        heard.push(Acknowledgement {
            change: Change::Join(seat),
            may_be_retry: false,
            game: reply.ok(),
        });
    }
    for _ in 0..REQUESTS {
        let (change, action, mut body) =
            match (random.random_range(0..100), random.random_range(1..=9)) {
                (0..3, _) => (Change::Resign(seat), "resign", json!({})),
                (3..20, _) => (Change::Rematch(seat), "rematch", json!({})),
                (20..40, _) => (Change::Undo, "undo", json!({})),
                (_, cell) => (Change::Move(seat, cell), "moves", json!({"cell": cell})),
            };
        let is_versioned = random.random_bool(0.6);
        body["version"] = is_versioned.then_some(known_version).into();
        let copies = if is_versioned { random.random_range(1..=3) } else { 1 };
        for reply in join_all((0..copies).map(|_| game.post(action, &body))).await {
            match reply.status {
                403 => assert_eq!(change, Change::Undo),
                409 => known_version = version(&reply.json()["game"]),
                _ => {
                    let game = reply.ok();
                    known_version = version(&game);
                    assert!(
                        !is_versioned
                            || action == "rematch"
                            || body["version"] == known_version - 1
                    );
                    let may_be_retry = is_versioned || game["rematch"].is_string();
                    heard.push(Acknowledgement { change, may_be_retry, game });
                }
            }
        }
    }
    heard
}
