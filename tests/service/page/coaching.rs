//! Hints, the value of each cell, undo and review.

use super::Browser;
use crate::support::Server;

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

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_review_shows_where_the_game_was_lost_and_undo_reopens_it() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1, 2, 4]).await;
    page.reads("#verdict", "X lost the game on move 5, by playing 4 instead of 7.").await;
    page.scores([0, 0, 1]).await;

    page.click("#show-slip").await;
    page.shows("XXOXO....").await;
    page.reads("#status", "Blunder").await;
    page.find("[data-cell='7'].suggested").await;
    page.click("#back").await;
    page.shows("XXO.O....").await;
    page.click("#grades li:first-child button").await;
    page.shows("X........").await;

    page.click("#undo").await;
    page.shows("XXO.O....").await;
    page.reads("#status", "Your turn").await;
    page.find("#review[hidden]").await;
    page.scores([0, 0, 0]).await;

    // The slip may be the last move.
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 2]).await;
    page.shows("XO.......").await;
    page.click("#resign").await;
    page.reads("#verdict", "on move 2").await;
    page.click("#show-slip").await;
    page.find("[data-cell='5'].suggested").await;
    page.close().await;
}
