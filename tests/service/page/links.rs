//! Links to games, whole and damaged.

use serde_json::json;

use super::Browser;
use crate::support::{Match, Server};

fn link(game: &Match, rest: &str) -> String {
    game.client.url(&format!("/#game={}{rest}", game.id()))
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_link_takes_its_seat_and_shows_a_scripts_moves() {
    let server = Server::start(&[]).await;
    let page = Browser::open("about:blank").await;
    for protected in [false, true] {
        let game = server.create(json!({"protected": protected})).await;
        let game = if protected { game.seat("x") } else { game };
        let token = game.token.as_ref().map(|token| format!("&token={token}")).unwrap_or_default();
        page.go(&link(&game, &format!("&seat=x{token}"))).await;
        page.shows(".........").await;
        assert!(!page.window.current_url().await.unwrap().as_str().contains("token"));
        page.window.refresh().await.unwrap();
        page.play(&[1]).await;
        page.shows("X...O....").await;
        game.play(2).await.ok();
        page.shows("XXO.O....").await;
    }
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_link_that_gives_no_seat_says_why_at_once() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"protected": true})).await.seat("x");
    let token = game.token.clone().unwrap();
    game.play(1).await.ok();
    let page = Browser::open("about:blank").await;
    for (rest, why) in [
        (String::new(), "This link holds no seat"),
        ("&seat=X".to_owned(), "somebody else’s"),
        ("&seat=O".to_owned(), "the AI’s"),
        (format!("&seat=X&token={}", &token[..20]), "cut off or wrong"),
    ] {
        page.go(&link(&game, &rest)).await;
        page.reads("#role", why).await;
        page.reads("#role", "You are watching").await;
        page.find("[data-cell='2'][aria-disabled=true]").await;
    }
    for stop in [".", "。", ")."] {
        page.go(&link(&game, &format!("&seat=X&token={token}{stop}"))).await;
        page.reads("#status", "Your turn").await;
    }
    game.delete().await;
    for (address, why) in
        [(link(&game, ""), "expired"), (server.url("/#game=3f0c5a52"), "not whole")]
    {
        page.go(&address).await;
        page.reads("#status", why).await;
        assert_eq!(page.evaluate("document.querySelectorAll('#board .mark').length").await, 0);
    }
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn by_an_unprotected_link_only_ones_own_move_is_undone_and_the_other_is_told() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"o": "human"})).await;
    game.play_all(&[1, 2]).await;
    let page = Browser::open(&link(&game, "&seat=X")).await;
    page.shows("XO.......").await;
    page.find("#undo[aria-disabled=true]").await;
    game.post("undo", "").await.ok();
    page.reads("#notice", "taken back").await;
    page.click("#undo").await;
    page.shows(".........").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn any_number_of_tabs_play_and_stay_live() {
    let server = Server::start(&[]).await;
    let (page, mut games) = (Browser::open("about:blank").await, Vec::new());
    for _ in 0..9 {
        let game = server.create(json!({"o": "human"})).await;
        page.open_tab(&link(&game, "&seat=X")).await;
        page.play(&[1]).await;
        page.shows("X........").await;
        games.push((page.window.window().await.unwrap(), game));
    }
    assert!(server.metric("open_streams").await <= 2);
    for (tab, game) in games.into_iter().step_by(4) {
        page.window.switch_to_window(tab).await.unwrap();
        game.play(2).await.ok();
        page.shows("XO.......").await;
    }
    page.close().await;
}
