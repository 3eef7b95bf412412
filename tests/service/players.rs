//! The AIs, as a client meets them.

use serde_json::{Value, json};
use tictactoe::engine::Variant;

use crate::support::{Match, Server, assert_has};

/// Plays every line that a human can, and returns how many there are.
async fn explore(game: &Match, now: &Value, human: &str) -> usize {
    assert_ne!(now["winner"], human, "{now}");
    let mut lines = usize::from(now["turn"].is_null());
    for cell in now["legal_moves"].as_array().unwrap() {
        let next = game.post("moves", json!({"cell": cell})).await.ok();
        lines += Box::pin(explore(game, &next, human)).await;
        assert_eq!(game.post("undo", "").await.ok()["board"], now["board"]);
    }
    lines
}

#[tokio::test]
async fn no_human_line_beats_perfect_on_either_side_whoever_starts() {
    let server = Server::start(&[]).await;
    for (ai, human) in [("x", "O"), ("o", "X")] {
        for (seed, first) in [(1, "X"), (2, "O")] {
            let game = server.create(json!({ai: "perfect", "turn": first, "seed": seed})).await;
            let lines = explore(&game, &game.created, human).await;
            assert!(lines > if first == human { 400 } else { 50 }, "{lines}");
        }
    }
}

#[tokio::test]
async fn best_move_with_a_level_and_a_seed_plays_as_a_game_does() {
    let server = Server::start(&[]).await;
    for (&level, seed) in Variant::CLASSIC.levels().iter().cycle().zip(0..60) {
        let game = server.create(json!({"x": level.name(), "o": "hard", "seed": seed})).await;
        let mut board = String::from(".........");
        for played in game.created["moves"].as_array().unwrap() {
            let mark = played["mark"].as_str().unwrap();
            let level = if mark == "X" { level.name() } else { "hard" };
            let reply =
                server.get(&format!("/best-move?board={board}&level={level}&seed={seed}")).await;
            assert_has(&reply.ok(), &json!({"ai_move": played, "seed": seed}));
            assert_eq!(reply.header("cache-control"), "no-store");
            let index = usize::try_from(played["cell"].as_u64().unwrap()).unwrap() - 1;
            board.replace_range(index..=index, mark);
        }
    }
}

#[tokio::test]
async fn a_seed_that_was_drawn_is_echoed_and_repeats_the_move() {
    let server = Server::start(&[]).await;
    let ask = "/best-move?board=.........&level=random";
    let drawn = server.get(ask).await.ok();
    assert_eq!(server.get(&format!("{ask}&seed={}", drawn["seed"])).await.ok(), drawn);
}

/// Seeded moves are a promise to clients. If this fails, mend the code and not the test.
#[tokio::test]
async fn a_seeded_game_is_the_one_that_the_engine_pins() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"x": "random", "o": "hard", "seed": 7})).await;
    let moves = [2, 4, 9, 5, 8, 6].map(|cell| json!({"cell": cell}));
    assert_has(&game.created, &json!({"moves": moves}));
}

#[tokio::test]
async fn sampled_games_agree_with_the_published_odds() {
    const GAMES: u32 = 250;

    let server = Server::start(&[]).await;
    let levels = server.get("/levels").await.ok()["levels"].as_array().unwrap().clone();
    assert!(
        levels
            .iter()
            .map(|level| &level["name"])
            .eq(Variant::CLASSIC.levels().iter().map(|l| l.name()))
    );
    for level in &levels {
        for (order, first) in [("first", "X"), ("second", "O")] {
            let Some(odds) = level["odds"]["vs_random"][order]["win"].as_f64() else {
                assert_eq!((level["name"].as_str(), order), (Some("corner"), "second"));
                continue;
            };
            let mut wins = 0;
            for seed in 0..GAMES {
                let setup = json!({"x": level["name"], "o": "random", "turn": first, "seed": seed});
                wins += u32::from(server.create(setup).await.created["winner"] == "X");
            }
            let spread = (odds * (1.0 - odds) / f64::from(GAMES)).sqrt();
            let sampled = f64::from(wins) / f64::from(GAMES);
            assert!((sampled - odds).abs() <= 4.0 * spread, "{sampled} {order} for {level}");
        }
    }
    let perfect = json!({"first": {"win": 191.0 / 192.0}, "second": {"win": 866.0 / 945.0}});
    assert_has(&levels[4]["odds"]["vs_random"], &perfect);
}
