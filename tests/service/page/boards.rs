//! The other variants.

use fantoccini::key::Key;
use serde_json::json;

use super::Browser;
use super::driver::{Engine, in_both_browsers};
use super::network::{Condition, Network};
use crate::support::Server;

in_both_browsers!(gomoku_is_played_by_keyboard_and_stepped_through_with_hints);

async fn gomoku_is_played_by_keyboard_and_stepped_through_with_hints(engine: Engine) {
    let server = Server::start(&[]).await;
    let network = Network::to(server.address).await;
    let page = Browser::open_in(engine, "en-US", &network.url("/")).await;
    page.start(&[("variant", "gomoku"), ("level", "expert")]).await;
    network.set(Condition::Hung);
    page.press(&format!("{}{}", Key::Left, Key::Enter)).await;
    page.reads("#status", "The AI is thinking").await;
    network.set(Condition::Up);
    page.find("[aria-busy=false] [aria-label='Cell G8, X']").await;
    page.find(".latest .mark.O").await;

    page.start(&[("mode", "local")]).await;
    page.play(&[111, 1, 112, 15, 113, 211, 114, 225, 115]).await;
    page.find("#strikes path").await;
    for (steps, words) in [(3, "8; this is proved"), (6, "not proved")] {
        for _ in 0..steps {
            page.click("#back").await;
        }
        page.click("#hint").await;
        page.reads("#advice", words).await;
    }
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn each_board_is_offered_with_its_own_levels() {
    const LEVELS: &str = "[...document.querySelector('[name=level]').options].map(it => it.value)";

    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.choose(&[("level", "corner"), ("variant", "custom")]).await;
    page.type_in("[name=rows]", "3").await;
    page.type_in("[name=cols]", "7").await;
    for (variant, cells, strongest) in [
        ("custom", 21, "expert"),
        ("4x4x4", 16, "perfect"),
        ("5x5x4", 25, "expert"),
        ("misere", 9, "perfect"),
    ] {
        page.start(&[("variant", variant)]).await;
        page.shows(&".".repeat(cells)).await;
        page.find(&format!("[name=level] [value={strongest}]:checked")).await;
        assert_eq!(
            page.evaluate(LEVELS).await,
            json!(["random", "easy", "medium", "hard", strongest])
        );
    }
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 4, 2, 5, 3]).await;
    page.reads("#status", "O wins").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn two_ais_play_a_searched_board_move_by_move() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "watch"), ("variant", "5x5x4"), ("x", "hard"), ("o", "random")]).await;
    page.reads("#status", "X played 13").await;
    page.find("#strikes path").await;
    page.scores([1, 0, 0]).await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn on_a_phone_a_small_cell_is_aimed_at_before_it_is_played() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local"), ("variant", "gomoku")]).await;
    page.become_a_phone(360, 740).await;
    page.tap("[data-cell='112']").await;
    page.reads("#confirm", "Play G8").await;
    page.tap("[data-cell='113']").await;
    page.reads("#status", "Tap H8 again").await;
    page.shows(&".".repeat(225)).await;
    page.tap("[data-cell='113']").await;
    page.reads("#status", "X played H8").await;
    page.tap("[data-cell='1']").await;
    page.click("#confirm:not([hidden])").await;
    page.reads("#status", "O played A1").await;
    page.close().await;
}
