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
async fn a_friend_is_not_left_behind_by_a_resignation_that_failed() {
    const LOSE_RESIGNATIONS: &str = "void (fetch = ((send) => (url, options) => \
        url.href.endsWith('resign') ? Promise.reject() : send(url, options))(fetch))";

    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "friend")]).await;
    server
        .take_seat(&page.evaluate("document.getElementById('invite-code').innerText").await)
        .await;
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
async fn quick_keys_and_taps_on_a_slow_network_all_count() {
    let server = Server::start(&[]).await;
    let network = Network::to(server.address).await;
    let page = Browser::open(&network.url("/")).await;
    page.start(&[("mode", "local")]).await;
    network.set(Condition::Slow);
    page.press("1523").await;
    page.double_click("#undo").await;
    page.press("3").await;
    page.shows("X.X.O....").await;

    page.start(&[("mode", "watch"), ("x", "corner"), ("o", "perfect")]).await;
    page.evaluate("[1, 2, 3].map(() => document.getElementById('forward').click())").await;
    page.find("[data-cell='9']:not(.unsettled) .mark.X").await;
    page.close().await;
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
    let server = Server::start(&["--max-connections", "150"]).await;
    let game = server.create(json!({"o": "human"})).await;
    let crowd = join_all((0..135).map(|_| game.watch())).await;
    let page = Browser::open(&server.url(&format!("/#game={}", game.id()))).await;
    page.shows(".........").await;
    game.play(5).await.ok();
    page.shows("....X....").await;
    drop(crowd);
    page.find("#events:not([hidden])").await;
    page.close_after_failed_requests().await;
}
