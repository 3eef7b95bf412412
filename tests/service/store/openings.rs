//! The moves that every round starts with.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Server, Store, assert_has, on_every_store};

on_every_store!(
    a_listed_opening_stays_and_each_round_swaps_the_sides,
    a_balanced_opening_follows_the_seed_and_lasts_two_rounds,
    a_host_cannot_know_the_balanced_opening,
);

fn opening_of(game: &Value) -> Vec<String> {
    let count = game["opening_moves"].as_u64().unwrap().try_into().unwrap();
    game["moves"].as_array().unwrap()[..count].iter().map(|it| it["point"].to_string()).collect()
}

async fn a_listed_opening_stays_and_each_round_swaps_the_sides(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"opening": [1, 2], "o": "hard", "move_seconds": 600})).await;
    let expected =
        json!({"board": "XO.......", "opening_moves": 2, "ai_move": null, "deadline": null});
    assert_has(&game.created, &expected);
    game.post("undo", "").await.problem(409, "nothing_to_undo");
    assert!(game.play(9).await.ok()["deadline"].is_string());
    assert_has(&game.post("undo", "").await.ok(), &expected);

    // O's opening move loses, but O did not choose it.
    let review = server.get(&format!("{}/review", game.path)).await.ok();
    assert_has(&review, &json!({"moves": [{"grade": "forced"}, {"grade": "forced"}]}));

    game.post("resign", "").await.ok();
    let second = game.post("rematch", "").await.ok();
    let moves = json!([{"mark": "O", "cell": 1}, {"mark": "X", "cell": 2}, second["ai_move"]]);
    assert_has(&second, &json!({"opening_moves": 2, "moves": moves, "deadline": null}));
    game.post("undo", "").await.problem(409, "nothing_to_undo");
    game.post("resign", "").await.ok();
    assert_has(&game.post("rematch", "").await.ok(), &expected);
}

async fn a_balanced_opening_follows_the_seed_and_lasts_two_rounds(store: Store) {
    let server = store.serve(&[]).await;
    for variant in ["gomoku", "gomoku-exact", "renju", "ultimate", "ultimate-majority"] {
        let setup = json!({"variant": variant, "opening": "balanced", "x": "easy", "o": "medium", "seed": 7});
        let game = server.create(setup.clone()).await;
        assert_eq!(server.create(setup).await.created["record"], game.created["record"]);
        let mut rounds = vec![game.created.clone()];
        for _ in 0..3 {
            rounds.push(game.post("rematch", "").await.ok());
        }
        let [first, second, third, fourth] = [0, 1, 2, 3].map(|it| opening_of(&rounds[it]));
        assert!(first == second && second != third && third == fourth, "{variant}");
        assert!(rounds.iter().map(|it| &it["moves"][0]["mark"]).eq(["X", "O", "X", "O"]));
    }
}

async fn a_host_cannot_know_the_balanced_opening(store: Store) {
    let server = store.serve(&[]).await;
    for (host, seed) in [("human", Some(7)), ("hard", None)] {
        let mut seen = BTreeSet::new();
        for _ in 0..8 {
            let setup = json!({"variant": "renju", "opening": "balanced", "x": host, "o": "open", "seed": seed});
            let game = server.create(setup).await;
            assert_has(&game.created, &json!({"opening_moves": 0, "moves": []}));
            let joined = server.take_seat(&game.created["invite"]).await.created;
            assert_eq!(game.read().await.ok()["record"], joined["record"]);
            seen.insert(opening_of(&joined));
        }
        assert!(seen.len() > 2);
    }
}

#[tokio::test]
async fn an_opening_that_cannot_be_played_is_refused_with_its_cause() {
    let server = Server::start(&[]).await;
    for (setup, cause) in [
        (json!({"opening": "balanced"}), "no balanced openings for classic"),
        (json!({"opening": "balanced", "variant": "20x20x5"}), "no balanced openings"),
        (json!({"opening": [1], "board": "........."}), "with board"),
        (json!({"opening": [1], "moves": [2]}), "with moves"),
        (json!({"opening": [1], "x": "corner"}), "corner"),
        (json!({"opening": [1, 4, 2, 5, 3]}), "ends the game"),
        (json!({"opening": [1, 1]}), "taken"),
        (json!({"opening": "Swap2", "variant": "gomoku"}), "no opening rule"),
        (json!({"opening": true}), "balanced"),
        (json!({"opening": "(;AB[hh])", "variant": "gomoku"}), "set-up stones"),
    ] {
        let problem = server.post("/games", &setup).await.problem(400, "invalid_field");
        assert_eq!(problem["field"], "opening");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
}
