//! Random concurrent changes, checked afterwards against a model that applies them one by one.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tictactoe::engine::{Cell, Level, Position};

use crate::support::{Client, Match, Store, on_both_stores};

on_both_stores!(every_acknowledged_change_is_applied_exactly_once);

const GAMES: u32 = 12;
const RACERS: u64 = 6;
const REQUESTS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Move(u8),
    Undo,
    Resign,
}

struct Acknowledgement {
    change: Change,
    /// Only a request with a version can be answered without being applied.
    versioned: bool,
    game: Value,
}

async fn every_acknowledged_change_is_applied_exactly_once(store: Store) {
    let server = store.serve(&[]).await;
    check(&[&server]).await;
}

/// Runs the model test with its racers spread over `replicas`.
pub async fn check(replicas: &[&Client]) {
    let mut changes = 0;
    for seed in 0..GAMES {
        let game = replicas[0].create(json!({"o": "medium", "seed": seed})).await;
        let racers = (0..RACERS).zip(replicas.iter().cycle());
        let racers =
            racers.map(|(n, replica)| race(game.via(replica), u64::from(seed) * RACERS + n));
        let mut by_version = BTreeMap::<u64, Vec<Acknowledgement>>::new();
        for heard in join_all(racers).await.into_iter().flatten() {
            by_version.entry(version(&heard.game)).or_default().push(heard);
        }

        let last = game.read().await.ok();
        assert!(by_version.keys().copied().eq(1..=version(&last)), "a change went unacknowledged");
        let mut model = Model { seed, cells: Vec::new(), resigned: false };
        for heard in by_version.values() {
            assert!(heard.iter().filter(|one| !one.versioned).count() <= 1, "a change was lost");
            model.apply(heard[0].change);
            for Acknowledgement { change, game, .. } in heard {
                assert_eq!(*change, heard[0].change, "two changes made one version");
                model.assert_is(game);
            }
        }
        model.assert_is(&last);
        changes += by_version.len();
    }
    assert!(changes > 100, "only {changes} changes were tried out");
}

fn version(game: &Value) -> u64 {
    game["version"].as_u64().unwrap()
}

async fn race(game: Match, seed: u64) -> Vec<Acknowledgement> {
    let mut random = StdRng::seed_from_u64(seed);
    let (mut known_version, mut heard) = (0, Vec::new());
    for _ in 0..REQUESTS {
        let (change, action, mut body) =
            match (random.random_range(0..100), random.random_range(1..=9)) {
                (0, _) => (Change::Resign, "resign", json!({})),
                (1..35, _) => (Change::Undo, "undo", json!({})),
                (_, cell) => (Change::Move(cell), "moves", json!({"cell": cell})),
            };
        let versioned = random.random_bool(0.6);
        body["version"] = versioned.then_some(known_version).into();
        let copies = if versioned { random.random_range(1..=3) } else { 1 };
        for reply in join_all((0..copies).map(|_| game.post(action, &body))).await {
            if reply.status == 409 {
                known_version = version(&reply.json()["game"]);
                continue;
            }
            known_version = version(&reply.ok());
            assert!(!versioned || body["version"] == known_version - 1);
            heard.push(Acknowledgement { change, versioned, game: reply.ok() });
        }
    }
    heard
}

/// A human X against `medium`.
struct Model {
    seed: u32,
    cells: Vec<Cell>,
    resigned: bool,
}

impl Model {
    /// Panics if a move was illegal.
    fn position(&self) -> Position {
        self.cells.iter().fold(Position::default(), |position, &cell| position.play(cell).unwrap())
    }

    fn apply(&mut self, change: Change) {
        assert!(!self.resigned, "a change followed the resignation");
        match change {
            Change::Move(number) => {
                self.cells.extend(Cell::new(number));
                self.cells.extend(Level::Medium.choose(self.position(), self.seed));
            }
            Change::Undo => self.cells.truncate(self.cells.len().checked_sub(1).unwrap() / 2 * 2),
            Change::Resign => self.resigned = true,
        }
    }

    fn assert_is(&self, game: &Value) {
        let cells = game["moves"].as_array().unwrap().iter().map(|played| played["cell"].as_u64());
        assert!(cells.eq(self.cells.iter().map(|cell| Some(cell.number().into()))), "{game}");
        assert_eq!(game["status"] == "resigned", self.resigned);
    }
}
