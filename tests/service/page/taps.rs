//! Fingers that are hasty or unsure, and the keyboard's focus.

use serde_json::json;

use super::Browser;
use super::network::{Condition, Network};
use crate::support::Server;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_double_click_acts_once() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local")]).await;
    page.double_click("#again").await;
    page.play(&[1, 2]).await;
    page.shows("XO.......").await;
    for (target, board) in [("[data-cell='5']", "XO..X...."), ("#undo", "XO.......")] {
        page.double_click(target).await;
        page.shows(board).await;
    }
    let moves = r#"http_requests_total{route="/games/{id}/moves",status="200"}"#;
    assert_eq!((server.metric(moves).await, server.metric("live_games").await), (3, 3));
    page.close().await;
}

/// Two AIs start their next round at once, so the button has changed by the second click.
#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_second_click_or_tap_never_reaches_the_button_that_has_come_in_its_place() {
    const CLICK: &str = "(id, detail) => document.getElementById(id).dispatchEvent(
        new MouseEvent('click', {bubbles: true, detail}))";
    const TOUCH: &str = "dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'touch'}))";

    let server = Server::start(&[]).await;
    let game = server.create(json!({"o": "human", "protected": true})).await;
    game.seat("x").post("resign", "").await.ok();
    game.seat("x").post("rematch", "").await.ok();
    let link = format!("/#game={}&seat=O&token={}", game.id(), game.seat("o").token.unwrap());
    let page = Browser::open(&server.url(&link)).await;
    page.reads("#rematch", "Accept").await;
    page.click("#rematch").await;
    page.find("#resign:not([hidden])").await;
    page.evaluate(&format!("({CLICK})('resign', 2)")).await;
    assert_eq!(page.count("#question[open]").await, 0);

    // Not every browser counts taps, so these go by their time and place.
    page.evaluate(&format!("{TOUCH}, ({CLICK})('hint', 1), ({CLICK})('resign', 1)")).await;
    page.reads("#advice", "For O").await;
    assert_eq!(page.count("#question[open]").await, 0);
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_tap_while_the_ai_thinks_is_not_played() {
    let server = Server::start(&[]).await;
    let network = Network::to(server.address).await;
    let page = Browser::open(&network.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    network.set(Condition::Hung);
    page.play(&[1]).await;
    page.poke(9).await;
    network.set(Condition::Up);
    page.shows("X...O....").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn on_a_phone_a_small_cell_is_aimed_at_first_and_that_can_be_cancelled() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local"), ("variant", "gomoku")]).await;
    page.become_a_phone(360, 740).await;
    page.tap("[data-cell='112']").await;
    page.reads("#confirm", "Play g8").await;
    let ([_, top, _, height], [_, hint, ..]) =
        (page.place("#confirm").await, page.place("#hint").await);
    assert!(top + height <= hint, "{top} {hint}");
    page.tap("#cancel-aim").await;
    page.find("#aiming[hidden]").await;

    page.tap("[data-cell='113']").await;
    page.reads("#status", "Tap h8 again").await;
    page.shows(&".".repeat(225)).await;
    page.tap("[data-cell='113']").await;
    page.reads("#status", "Black played h8").await;
    page.tap("[data-cell='1']").await;
    page.click("#aiming:not([hidden]) #confirm").await;
    page.reads("#status", "White played a15").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_focus_goes_to_the_status_when_its_button_goes() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.shows(".........").await;
    page.resign().await;
    page.find("#status:focus").await;
    page.click("#rematch").await;
    page.reads("#status:focus", "Your turn").await;
    page.close().await;
}
