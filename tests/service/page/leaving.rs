//! Giving up a game, or an invitation.

use serde_json::json;

use super::Browser;
use crate::support::Server;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn resigning_or_leaving_a_friend_asks_first() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.start(&[("mode", "friend")]).await;
    let code = host.invite_code().await;
    let guest = server.take_seat(&code).await;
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
    assert_eq!(guest.read().await.ok()["status"], "resigned");

    // A question does not outlive its game.
    host.click("#resign").await;
    host.reads("#question[open]", "Withdraw").await;
    host.window.back().await.unwrap();
    host.find("#question:not([open])").await;
    host.window.forward().await.unwrap();
    host.reads("#resign", "Withdraw").await;
    host.resign().await;
    host.reads("#status", "deleted").await;
    host.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_friend_is_not_left_behind_by_a_resignation_that_failed() {
    const LOSE_RESIGNATIONS: &str = "void (fetch = ((send) => (url, options) => \
        url.href.endsWith('resign') ? Promise.reject() : send(url, options))(fetch))";

    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "friend")]).await;
    server.take_seat(&page.invite_code().await).await;
    page.reads("#status", "Your turn").await;
    page.evaluate(LOSE_RESIGNATIONS).await;
    page.click("#again").await;
    page.click("#question[open] [value=yes]").await;
    page.reads("#notice", "cannot be reached").await;
    page.reads("#status", "Your turn").await;
    assert_eq!(server.metric("live_games").await, 2);
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_new_game_asks_before_it_ends_one_against_the_ai() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1]).await;
    page.shows("X...O....").await;
    for (answer, board) in [("no", "X...O...."), ("yes", ".........")] {
        page.click("#again").await;
        page.click(&format!("#question[open] [value={answer}]")).await;
        page.shows(board).await;
    }
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_friend_can_leave_after_a_rematch_but_not_for_a_game_that_cannot_start() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "friend")]).await;
    let guest = server.take_seat(&page.invite_code().await).await;
    guest.post("resign", "").await.ok();
    page.click("#rematch:not([hidden])").await;
    page.reads("#status", "You have asked").await;
    guest.post("rematch", "").await.ok();
    page.reads("#status", "Waiting for O").await;

    page.evaluate("document.querySelector('[name=name]').value = '\\u202e'").await;
    page.click("#again").await;
    page.click("#question[open] [value=yes]").await;
    page.reads("#notice", "A name has").await;
    assert_eq!(guest.read().await.ok()["status"], "in_progress");

    page.start(&[("mode", "ai")]).await;
    assert_eq!(guest.read().await.ok()["status"], "resigned");
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_new_invitation_withdraws_the_old_one() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "friend")]).await;
    let old = page.invite_code().await;
    page.start(&[("mode", "local")]).await;
    page.reads("#offers", old.as_str().unwrap()).await;
    page.start(&[("mode", "friend")]).await;
    page.find("#offers[hidden]").await;
    server.post("/join", json!({"invite": old})).await.problem(404, "game_not_found");
    server.take_seat(&page.invite_code().await).await;
    page.reads("#status", "Your turn").await;
    page.close_after_failed_requests().await;
}
