//! A network, a server or a store that is slow or fails.

use futures_util::future::join_all;
use serde_json::json;

use super::Browser;
use super::network::{Condition, Network};
use crate::support::{Redis, Server};

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_page_says_what_is_going_on_and_whether_a_move_counted() {
    let server = Server::start(&[]).await;
    let (game, network) =
        (server.create(json!({"o": "human"})).await, Network::to(server.address).await);
    let page = Browser::open(&network.url(&format!("/#game={}&seat=X", game.id()))).await;
    page.shows(".........").await;
    let board = page.place("#board").await;

    for (trouble, own, other, shown) in
        [(Condition::Hung, 1, 4, "X..O....."), (Condition::LosingReplies, 2, 5, "XX.OO....")]
    {
        network.set(trouble);
        page.play(&[own]).await;
        page.reads("#notice", "may not have counted").await;
        assert_eq!(page.place("#board").await.map(f64::to_bits), board.map(f64::to_bits));
        network.set(Condition::Up);
        page.reads("#notice", "that counted").await;
        game.play(other).await.ok();
        page.shows(shown).await;
    }

    network.set(Condition::Down);
    page.reads("#notice", "Reconnecting").await;
    page.play(&[9]).await;
    game.play_all(&[8, 7]).await;
    network.set(Condition::Up);
    page.reads("#notice", "did not count").await;
    page.shows("XX.OO.OX.").await;
    page.find("#notice:empty").await;

    game.delete().await;
    page.reads("#status", "expired or been deleted").await;
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn nothing_piles_up_behind_a_change_that_is_not_confirmed() {
    let server = Server::start(&[]).await;
    let network = Network::to(server.address).await;
    let page = Browser::open(&network.url("/")).await;
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 4, 2, 5]).await;
    page.shows("XX.OO....").await;
    network.set(Condition::Hung);
    page.press("36").await;
    assert_eq!(page.count("#board .mark").await, 5);
    network.set(Condition::Up);
    page.shows("XXXOO....").await;
    network.set(Condition::Hung);
    page.evaluate("[1, 2, 3].map(() => document.getElementById('undo').click())").await;
    page.find("#undo[aria-disabled=true]").await;
    network.set(Condition::Slow);
    page.shows("XX.OO....").await;

    page.start(&[("mode", "watch"), ("x", "corner"), ("o", "perfect")]).await;
    page.evaluate("[1, 2, 3].map(() => document.getElementById('forward').click())").await;
    page.find("[data-cell='9']:not(.unsettled) .mark.X").await;
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and redis-server"]
async fn a_reload_during_an_outage_recovers_by_itself() {
    let mut redis = Redis::start(&["--appendonly", "yes", "--appendfsync", "always"]).await;
    let server = Server::on(&redis).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1]).await;
    page.shows("X...O....").await;

    redis.process.kill();
    page.window.refresh().await.unwrap();
    page.reads("#notice", "cannot reach its games").await;
    redis.restart().await;
    page.shows("X...O....").await;
    page.find("#notice:empty").await;
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_game_stays_live_while_there_is_no_room_for_its_stream() {
    let server = Server::start(&["--max-connections", "100"]).await;
    let game = server.create(json!({"o": "human"})).await;
    let crowd = join_all((0..90).map(|_| game.watch())).await;
    let page = Browser::open(&server.url(&format!("/#game={}", game.id()))).await;
    page.shows(".........").await;
    game.play(5).await.ok();
    page.shows("....X....").await;
    drop(crowd);
    page.find("#events:not([hidden])").await;
    page.close_after_failed_requests().await;
}

/// A script that fails one request for each of `faults`, by a part of its address and a status.
fn failing(faults: &[(&str, u16)]) -> String {
    format!(
        "window.faults = {}, window.fetch = ((send) => async (url, options) => {{
            const index = faults.findIndex(([part]) => url.href.includes(part));
            if (index < 0) return send(url, options);
            return Response.json({{code: 'internal_error'}}, {{status: faults.splice(index, 1)[0][1]}});
        }})(fetch), null",
        json!(faults)
    )
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn whatever_the_page_asks_for_is_asked_again_after_a_failure() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1]).await;
    page.shows("X...O....").await;

    let reload = [("/games/", 429), ("/games/", 500), ("/games/", 502), ("/levels", 503)];
    page.on_load(&failing(&reload)).await;
    page.window.refresh().await.unwrap();
    page.shows("X...O....").await;
    page.find("[name=level] [value=corner]").await;

    page.evaluate(&failing(&[("/best-move", 429), ("/game-tree", 500), ("/review", 503)])).await;
    page.click("#hint").await;
    page.reads("#advice", "For X").await;
    page.click("#thinking > summary").await;
    page.reads("#saving", "With pruning").await;
    page.play(&[2, 4]).await;
    page.reads("#verdict", "X lost the game").await;
    assert_eq!(page.evaluate("faults").await, json!([]));

    page.start(&[("mode", "watch"), ("x", "corner"), ("o", "perfect")]).await;
    page.evaluate(&failing(&[("level=corner", 500)])).await;
    page.find("[data-cell='9'] .mark.X").await;
    assert_eq!(page.evaluate("faults").await, json!([]));
    page.close().await;
}
