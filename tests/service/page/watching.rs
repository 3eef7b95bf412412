//! Two AIs at play.

use std::collections::HashSet;

use super::Browser;
use super::network::{Condition, Network};
use crate::support::Server;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn two_ais_are_replayed_with_play_pause_and_step() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "watch"), ("x", "corner"), ("o", "perfect")]).await;
    page.reads("#score", "AI: Corner script").await;
    page.reads("#play", "Pause").await;
    page.click("#play").await;
    page.reads("#play", "Play").await;
    let marks = "document.querySelectorAll('[aria-busy=false] .mark').length";
    while page.evaluate(marks).await.as_u64() < Some(3) {
        page.click("#forward").await;
    }
    page.find("[data-cell='9'] .mark.X").await;
    page.scores([0, 0, 0]).await;
    page.find("#review[hidden]").await;
    page.click("#play").await;
    page.reads("#status", "A draw").await;
    page.scores([0, 1, 0]).await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn two_ais_play_a_searched_board_move_by_move() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "watch"), ("variant", "5x5x4"), ("x", "hard"), ("o", "random")]).await;
    page.reads("#status", "X played ").await;
    page.find("#strikes path").await;
    page.scores([1, 0, 0]).await;
    page.window.refresh().await.unwrap();
    page.reads("#verdict", "The turning point").await;
    page.scores([1, 0, 0]).await;
    assert!(!server.get("/metrics").await.text.contains("level=\"human\""));
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn each_game_and_each_round_has_a_seed_of_its_own() {
    const SEED: &str = "history.state.match.seed";
    const TO_THE_END: &str =
        "[...'123456789'].map(() => document.getElementById('forward').click())";

    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    let mut seeds = HashSet::new();
    for _ in 0..2 {
        page.start(&[("mode", "watch"), ("x", "perfect"), ("o", "perfect")]).await;
        assert!(seeds.insert(page.evaluate(SEED).await));
    }
    page.evaluate(TO_THE_END).await;
    page.click("#rematch:not([hidden])").await;
    page.find("#rematch[hidden]").await;
    assert!(seeds.insert(page.evaluate(SEED).await));
    page.evaluate(TO_THE_END).await;
    page.scores([0, 2, 0]).await;
    page.reads("#grades li", "1. O").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn stepping_back_calls_off_a_move_that_is_on_its_way() {
    let server = Server::start(&[]).await;
    let network = Network::to(server.address).await;
    let page = Browser::open(&network.url("/")).await;
    page.choose(&[("mode", "watch"), ("x", "corner"), ("o", "perfect")]).await;
    page.evaluate("document.getElementById('calls').open = true").await;
    page.start(&[]).await;
    page.reads("#request", "moves=a3").await;
    network.set(Condition::Hung);
    page.find("[data-cell='1'] .mark").await;
    page.click("#forward").await;
    page.click("#back").await;
    let before = page.evaluate("document.getElementById('headline').innerText").await;
    network.set(Condition::Up);
    page.reads("#request", "moves=a3b2").await;
    page.reads("#headline", before.as_str().unwrap()).await;
    page.reads("#play", "Play").await;
    page.close().await;
}
