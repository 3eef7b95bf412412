//! Giving up a game, or an invitation.

use serde_json::json;

use super::Browser;
use crate::support::Server;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn resigning_or_leaving_a_running_clock_asks_first() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.start(&[("mode", "friend"), ("clock", "120")]).await;
    let guest = server.take_seat(&host.invite_code().await).await;
    host.reads("#status", "Your turn").await;
    for button in ["#resign", "#again", "[type=submit]"] {
        host.click(button).await;
        host.click("#question[open] [value=no]").await;
    }
    host.play(&[1]).await;
    host.shows("X........").await;

    host.click("#again").await;
    host.click("#question[open] [value=yes]").await;
    host.reads("#status", "Waiting for a friend").await;
    host.reads("#games", "Their turn").await;
    assert_eq!(guest.read().await.ok()["status"], "in_progress");

    // A question does not outlive its game.
    host.click("#resign").await;
    host.reads("#question[open]", "Withdraw").await;
    host.window.back().await.unwrap();
    host.find("#question:not([open])").await;
    host.window.forward().await.unwrap();
    host.reads("#resign", "Withdraw").await;
    host.resign().await;
    host.reads("#status", "withdrawn").await;
    host.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_new_invitation_leaves_the_old_one_standing_and_only_a_host_can_withdraw() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "friend")]).await;
    let old = page.invite_code().await;
    page.click("#again").await;
    page.reads("#games", old.as_str().unwrap()).await;
    server.take_seat(&old).await;
    page.reads("#news", "Your turn").await;
    page.click("#dismiss").await;
    page.find("#news-item[hidden]").await;

    page.evaluate("document.querySelector('[name=name]').value = '\\u202e'").await;
    page.click("#again").await;
    page.reads("#notice", "A name has").await;

    let game = server.create(json!({"x": "open", "o": "open"})).await;
    page.go(&server.url(&format!("/#join={}", game.created["invite"].as_str().unwrap()))).await;
    page.click("#joining[open] #join").await;
    page.reads("#status", "Waiting for a friend").await;
    page.find("#resign[hidden]").await;
    page.close_after_failed_requests().await;
}
