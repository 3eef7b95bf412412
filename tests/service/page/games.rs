//! The list of games: none is lost, or played behind a player's back.

use serde_json::json;

use super::Browser;
use super::friends::accept;
use super::network::{Condition, Network};
use crate::support::{Server, eventually};

async fn has_in_title(page: &Browser, text: &str) {
    eventually(text, async || page.window.title().await.unwrap().contains(text)).await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_game_and_its_score_outlast_a_study_a_sequel_and_a_second_tab() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1, 2, 4]).await;
    page.reads("#verdict", "X lost").await;
    let is_back = async || {
        page.shows("XXOXO.O..").await;
        page.scores([0, 0, 1]).await;
    };
    for (button, status) in [("#study-game", "O wins"), ("#play-on", "Your turn")] {
        page.click(&format!("#review:not([hidden]) {button}")).await;
        page.reads("#games", "You lost · 0–1").await;
        page.reads("#status", status).await;
        page.window.back().await.unwrap();
        is_back().await;
    }
    page.go(&server.url("/#study=misere&moves=b2")).await;
    page.reads("#terms", "Misère: Whoever makes three in a row loses.").await;
    page.click("#game-list li:first-child a").await;
    is_back().await;

    let first = page.window.window().await.unwrap();
    page.open_tab(&server.url("/")).await;
    is_back().await;
    page.start(&[("mode", "local")]).await;
    page.play(&[9]).await;
    page.shows("........X").await;
    page.window.switch_to_window(first).await.unwrap();
    page.window.refresh().await.unwrap();
    is_back().await;

    page.reads("#game-list li", "Two players · Classic").await;
    let rows = page.count("#game-list li").await.as_u64().unwrap();
    page.click("#game-list button").await;
    assert_eq!(page.count("#game-list li").await, rows - 1);
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_host_who_is_elsewhere_is_called_to_the_board() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.start(&[("mode", "friend"), ("clock", "120")]).await;
    let guest = Browser::open(&host.value("#seat-link").await).await;
    host.start(&[("mode", "ai")]).await;
    host.reads("#notice", "invitation still stands").await;
    host.play(&[5]).await;

    guest.type_in("#joining[open] #guest-name", "Guest").await;
    guest.click("#join").await;
    host.reads("#news", "Guest: Your turn").await;
    has_in_title(&host, "Your turn").await;
    host.is_accessible().await;
    host.click("#news-link").await;
    host.find("#clock-X:not([hidden])").await;
    host.play(&[1]).await;
    has_in_title(&guest, "Your turn").await;
    assert_eq!(host.window.title().await.unwrap(), "Tic-tac-toe");

    // The way back from the reference leads to this tab's game.
    host.click("header a").await;
    host.click("nav a").await;
    host.reads("#status", "Waiting for Guest").await;

    guest.resign().await;
    host.reads("#status", "Guest resigned").await;
    host.click("#review:not([hidden]) #study-game").await;
    host.find("#study:not([hidden])").await;
    guest.click("#rematch:not([hidden])").await;
    host.reads("#news", "Guest: They ask for a rematch").await;
    host.click("#news-link").await;
    host.click("#rematch:not([hidden])").await;
    guest.reads("#status", "Your turn").await;
    host.close().await;
    guest.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_round_that_ends_while_the_tab_is_closed_is_shown_on_return() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.play(&[5]).await;
    host.start(&[("mode", "friend")]).await;
    let guest = accept(&host, "Guest").await;
    host.reads("#status", "Your turn").await;
    host.start(&[("mode", "local")]).await;
    host.go("about:blank").await;
    guest.resign().await;
    guest.reads("#status", "X wins").await;
    host.open_tab(&server.url("/")).await;
    host.reads("#status", "You win").await;
    host.reads("#games", "AI: Medium").await;
    host.close().await;
    guest.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_guest_who_never_got_the_reply_to_a_join_has_the_seat_in_another_tab() {
    let server = Server::start(&[]).await;
    let (game, network) =
        (server.create(json!({"o": "open"})).await, Network::to(server.address).await);
    let invitation = network.url(&format!("/#join={}", game.created["invite"].as_str().unwrap()));
    let guest = Browser::open(&invitation).await;
    guest.reads("#join-terms", "You are invited").await;
    network.set(Condition::LosingReplies);
    guest.click("#join").await;
    eventually("the join", async || game.read().await.ok()["status"] == "in_progress").await;
    guest.go("about:blank").await;
    network.set(Condition::Up);
    guest.open_tab(&invitation).await;
    guest.click("#joining[open] #join").await;
    guest.reads("#name-O", "You").await;
    guest.close_after_failed_requests().await;
}
