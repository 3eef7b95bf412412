//! The fields and the errors that only ultimate has.

use serde_json::json;

use crate::support::{Server, Store, assert_has, on_every_store};

on_every_store!(a_game_keeps_its_next_board_through_moves_undos_and_a_rematch);

/// X is to move, and can take small board 1 at cell 1.
fn board() -> String {
    format!("{:.<81}", ".XXOO")
}

async fn a_game_keeps_its_next_board_through_moves_undos_and_a_rematch(store: Store) {
    let server = store.serve(&[]).await;
    let setup = json!({"variant": "ultimate", "o": "human", "board": board(), "next_board": 1});
    let game = server.create(setup).await;
    let start = json!({"start": {"next_board": 1}, "next_board": 1, "small_boards": "........."});
    assert_has(&game.read().await.ok(), &start);
    game.play(2).await.problem(409, "cell_occupied");
    let refusal = game.play(41).await.problem(409, "illegal_move");
    assert!(refusal["detail"].as_str().unwrap().contains("e5 is not in the top left small board"));

    let free = json!({"next_board": 0, "small_boards": "X........", "record": "a9"});
    assert_has(&game.play(1).await.ok(), &free);
    assert!(
        game.play(10).await.problem(409, "illegal_move")["detail"]
            .as_str()
            .unwrap()
            .contains("closed")
    );
    assert_eq!(game.play(41).await.ok()["next_board"], 5);
    assert_has(&game.post("undo", "").await.ok(), &free);
    assert_has(&game.post("undo", "").await.ok(), &start);

    game.post("resign", json!({"mark": "O"})).await.ok();
    assert_has(&game.post("rematch", "").await.ok(), &start);
}

#[tokio::test]
async fn next_board_goes_in_beside_a_board_of_ultimate_and_no_other() {
    let server = Server::start(&[]).await;
    let board = board();
    for route in ["/best-move?effort=quick&moves=", "/review?moves="] {
        let ask = async |query: &str| server.get(&format!("{route}&{query}")).await;
        let reply = ask(&format!("variant=ultimate&board={board}&next_board=2")).await.ok();
        assert_has(
            &reply,
            &json!({"next_board": 2, "small_boards": ".........", "rules": {"rows": 9, "in_a_row": 3}}),
        );
        for query in [
            &format!("variant=ultimate&board={board}"),
            "variant=ultimate&next_board=10",
            "next_board=0",
        ] {
            assert_eq!(
                ask(query).await.problem(400, "invalid_field")["field"],
                "next_board",
                "{query}"
            );
        }
    }
    let problem =
        server.get("/review?variant=ultimate&moves=e5a1").await.problem(400, "invalid_field");
    assert_has(
        &problem,
        &json!({"index": 1, "cause": "illegal_move", "rule": "wrong_small_board"}),
    );
}

#[tokio::test]
async fn a_whole_game_is_played_drawn_and_analysed() {
    let server = Server::start(&[]).await;
    let game =
        server.create(json!({"variant": "ultimate-majority", "strength": 6, "seed": 1})).await;
    let mut state = game.created.clone();
    while !state["turn"].is_null() {
        state = game.post("moves", json!({"cell": state["legal_moves"][0]})).await.ok();
    }
    assert_has(&state, &json!({"winner": "O", "next_board": null, "start": {"next_board": 0}}));
    let drawn = server.get(&format!("{}/board", game.path)).await.text;
    let query = form_urlencoded::Serializer::new(String::new())
        .append_pair("board", drawn.split_once("\n\n").unwrap().0)
        .finish();
    let analysis = server.get(&format!("/best-move?variant=ultimate-majority&{query}")).await.ok();
    assert_has(
        &analysis,
        &json!({"board": state["board"], "winning_lines": state["winning_lines"]}),
    );
    assert!(
        analysis["explanation"].as_str().unwrap().starts_with("O has won with the small boards")
    );
}
