//! Hints, the value of each cell, undo and review.

use super::Browser;
use super::driver::{Engine, in_both_browsers};
use crate::support::Server;

in_both_browsers!(the_review_shows_where_the_game_was_lost_and_undo_reopens_it);

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_hint_gives_its_reason_and_the_switch_values_every_free_cell() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 4, 2, 5]).await;
    page.shows("XX.OO....").await;
    page.click("#hint").await;
    page.reads("#advice", "X wins by completing 1-2-3.").await;
    page.find("[data-cell='3'].suggested").await;

    page.click("#values").await;
    for (cell, value) in [(3, "Win in 1"), (6, "Draw"), (7, "Loss in 2"), (9, "Loss in 2")] {
        page.reads(&format!("[data-cell='{cell}']"), value).await;
    }
    page.play(&[9]).await;
    page.reads("[data-cell='6']", "Win in 1").await;
    page.find("#advice:empty").await;
    page.close().await;
}

async fn the_review_shows_where_the_game_was_lost_and_undo_reopens_it(engine: Engine) {
    let server = Server::start(&[]).await;
    let page = Browser::open_in(engine, "en-US", &server.url("/")).await;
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
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 3, 2, 6, 4, 9]).await;
    page.click("#values").await;
    page.reads("#verdict", "X lost the game").await;
    page.click("#show-slip").await;
    page.reads("#status", "X played 2").await;
    page.reads("[data-cell='4'].suggested", "Win in 5").await;
    page.reads("[data-cell='2'].latest", "Loss in").await;
    page.click("#hint").await;
    page.reads("#advice", "For X").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_search_is_drawn_as_a_tree_that_opens() {
    let server = Server::start(&[]).await;
    let game = server.create(serde_json::json!({"board": "XOX.O..XO"})).await;
    let page = Browser::open(&server.url(&format!("/#game={}", game.id()))).await;
    page.shows("XOX.O..XO").await;
    page.click("#thinking > summary").await;
    page.reads("#saving", "12 of 16 positions: skipping saved 25%").await;
    page.reads(".below > :first-child", "X plays 7 ↑ passed up").await;
    page.reads(".below > :nth-child(2)", "a draw, or worse for X").await;
    page.click(".below > :nth-child(2) > summary").await;
    page.reads(".below .below .skipped", "O plays 6").await;

    game.play(7).await.ok();
    page.reads("#tree", "X plays 6").await;
    page.reads("#saving", "2 of 2").await;
    page.close().await;
}
