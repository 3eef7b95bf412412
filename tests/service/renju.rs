//! The fields and the errors that only renju has.

use serde_json::json;

use crate::support::{Server, Store, assert_has, on_every_store};

on_every_store!(the_bans_follow_whoever_starts_through_an_undo_and_a_rematch);

/// After these, h8 would give the side that started two threes.
const MOVES: &str = "g8 a1 i8 a3 h7 a5 h9 a7";
const H8: u8 = 113;

async fn the_bans_follow_whoever_starts_through_an_undo_and_a_rematch(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"variant": "Renju", "o": "human"})).await;
    for black in ["X", "O"] {
        for point in MOVES.split(' ') {
            game.post("moves", json!({"point": point})).await.ok();
        }
        let state = game.read().await.ok();
        assert_has(&state, &json!({"variant": "renju", "turn": black, "forbidden": [H8]}));
        assert!(!state["legal_moves"].as_array().unwrap().contains(&json!(H8)));

        let refusal = game.play(H8).await.problem(409, "illegal_move");
        assert_eq!(refusal["rule"], "two_threes");
        let detail = refusal["detail"].as_str().unwrap();
        assert!(
            detail.contains("h8 is forbidden to Black, because it would make two threes"),
            "{detail}"
        );
        assert_eq!(game.post("undo", "").await.ok()["forbidden"], json!([]));
        game.play(H8).await.ok();
        game.post("resign", json!({"mark": "O"})).await.ok();
        game.post("rematch", "").await.ok();
    }
}

#[tokio::test]
async fn only_renju_has_forbidden_and_a_list_may_not_break_a_ban() {
    let server = Server::start(&[]).await;
    let moves = MOVES.replace(' ', "");
    for (variant, forbidden) in
        [("renju", Some(&json!([H8]))), ("gomoku_exact", None), ("gomoku", None)]
    {
        let path = format!("/best-move?effort=none&level=easy&variant={variant}&moves={moves}");
        assert_eq!(server.get(&path).await.ok().get("forbidden"), forbidden);
    }
    let problem = server.get(&format!("/review?variant=renju&moves={moves}h8")).await;
    assert_has(
        &problem.problem(400, "invalid_field"),
        &json!({"index": 8, "cause": "illegal_move", "rule": "two_threes"}),
    );
}
