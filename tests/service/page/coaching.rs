//! Hints, the value of each cell, undo and review.

use serde_json::json;

use super::Browser;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_hint_gives_its_reason_and_the_switch_values_every_free_cell() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 4, 2, 5]).await;
    page.shows("XX.OO....").await;
    page.click("#hint").await;
    page.reads("#advice", "X wins by completing 1-2-3.").await;
    page.find("[data-cell='3'].suggested").await;

    page.click("#values").await;
    for (cell, value) in [(3, "Win in 1"), (6, "Draw"), (7, "Loss in 1"), (9, "Loss in 1")] {
        page.reads(&format!("[data-cell='{cell}']"), value).await;
    }
    page.play(&[9]).await;
    page.reads("[data-cell='6']", "Win in 1").await;
    page.find("#advice:empty").await;
    page.click("#undo").await;
    page.reads("[data-cell='3']", "Win in 1").await;
    assert_eq!(page.count("#advice:empty, .suggested").await, 1);
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_review_shows_where_the_game_was_lost_and_undo_reopens_it() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1, 2, 4]).await;
    page.reads("#verdict", "X lost the game on move 5, by playing 4 instead of 7.").await;
    page.scores([0, 0, 1]).await;

    page.click("#show-slip").await;
    page.shows("XXO.O....").await;
    page.reads("#status", "Blunder").await;
    page.find("[data-cell='7'].suggested").await;
    page.click("#grades li:first-child button").await;
    page.reads("#status", "All moves are equal").await;
    page.click("#forward").await;
    page.click("#forward").await;
    page.reads("#status", "X played 2").await;

    page.click("#undo").await;
    page.shows("X...O....").await;
    page.reads("#status", "Your turn").await;
    page.find("#review[hidden]").await;
    page.scores([0, 0, 0]).await;

    // The slip may be the last move.
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 2]).await;
    page.shows("XO.......").await;
    page.resign().await;
    page.reads("#verdict", "on move 2").await;
    page.click("#show-slip").await;
    page.find("[data-cell='5'].suggested").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn in_a_review_the_labels_and_the_hint_are_for_the_side_that_is_choosing() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 3, 2, 6, 4, 9]).await;
    page.click("#values").await;
    page.reads("#verdict", "X lost the game").await;
    page.click("#show-slip").await;
    page.reads("#status", "X played 2").await;
    page.reads("[data-cell='4'].suggested", "Win in 3").await;
    page.reads("[data-cell='2'].latest", "Loss in").await;
    page.click("#hint").await;
    page.reads("#advice", "For X: cell 4 (left). X forces a win within 3 of its own moves").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn on_a_large_board_hints_say_who_is_ahead_and_what_is_proved() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local"), ("variant", "gomoku")]).await;
    page.play(&[113, 1]).await;
    page.find("#estimates[hidden]").await;
    page.click("#values").await;
    page.reads("#standing", "Black").await;
    page.find("[data-cell] [data-rank='1']").await;

    page.play(&[112, 15, 114, 211]).await;
    page.reads("#standing", "Black has a proved win").await;
    page.reads("#candidates li", "Win in 2, proved").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_lost_game_on_a_large_board_gets_a_graph_and_is_played_on_from_any_move() {
    let server = super::coaching_server().await;
    let moves = "h8h9i7g9i9j10i8i10g8j8f8e8g7e9f9f10i6i5h7e10j5";
    let game = server.create(json!({"variant": "gomoku", "o": "human", "moves": moves})).await;
    let review = server.get(&format!("{}/review", game.path)).await.ok();
    let turning_point = review["turning_point"].as_u64().unwrap();
    let page = Browser::open(&server.url(&format!("/#game={}", game.id()))).await;
    page.reads("#verdict", &format!("The turning point was move {}, White", turning_point + 1))
        .await;
    page.click("#values").await;
    page.become_a_phone(320, 568).await;
    page.evaluate("document.getElementById('graph').scrollIntoView({block: 'end'})").await;
    let graph = page.place("#graph").await;
    page.tap("#graph-move").await;
    page.reads("#status", "Move 11 of 21").await;
    page.find("#candidates li").await;
    assert_eq!(page.place("#graph").await.map(f64::to_bits), graph.map(f64::to_bits));
    page.has_in_view("#board").await;
    page.click("#hint").await;
    page.reads("#advice", "For Black").await;
    page.has_in_view("#advice").await;

    page.click("#show-better").await;
    page.reads("#line", "The line from").await;
    page.has_in_view("#board").await;
    page.click("#line-close").await;
    page.click("#play-on").await;
    page.reads("#status", "Your turn, as Black").await;
    page.reads("#name-O", "AI").await;
    assert_eq!(page.count("#board .stone").await, 10);
    page.close().await;
}
