//! Open connections that stall while new ones work, as when a phone changes its network.
//!
//! A stalled connection here never recovers, so each step needs the page to open another.

use serde_json::json;

use super::Browser;
use super::network::{Condition, Network};
use crate::support::Server;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_timed_game_goes_on_in_both_directions() {
    let server = Server::start(&[]).await;
    let network = Network::to(server.address).await;
    let page = Browser::open(&network.url("/")).await;
    page.start(&[("mode", "friend"), ("clock", "30")]).await;
    let friend = server.take_seat(&page.invite_code().await).await;
    page.play(&[1]).await;
    page.shows("X........").await;

    network.stall_open_connections();
    friend.play(5).await.ok();
    page.shows("X...O....").await;
    network.stall_open_connections();
    page.play(&[9]).await;
    page.shows("X...O...X").await;

    network.set(Condition::Hung);
    page.reads("#notice", "Reconnecting").await;
    network.stall_open_connections();
    network.set(Condition::Up);
    page.find("#notice:empty").await;
    assert_eq!(friend.read().await.ok()["turn"], json!("O"));
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_hint_a_review_and_two_ais_get_their_answers() {
    let server = Server::start(&[]).await;
    let network = Network::to(server.address).await;
    let page = Browser::open(&network.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1, 2]).await;
    page.shows("XXO.O....").await;
    network.stall_open_connections();
    page.click("#hint").await;
    page.reads("#advice", "For X").await;
    network.stall_open_connections();
    page.play(&[4]).await;
    page.reads("#verdict", "X lost").await;

    page.start(&[("mode", "watch"), ("x", "corner"), ("o", "perfect")]).await;
    network.stall_open_connections();
    page.find("[data-cell='9'] .mark.X").await;
    page.close_after_failed_requests().await;
}
