//! Playing a friend, on the referee.

use serde_json::json;

use super::Browser;
use crate::support::Server;

/// Opens the invitation in a profile of its own, and takes the seat.
pub async fn accept(host: &Browser, name: &str) -> Browser {
    let guest = Browser::open(&host.value("#seat-link").await).await;
    guest.type_in("#joining[open] #guest-name", name).await;
    guest.click("#join").await;
    guest
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn two_friends_play_and_rematch_while_a_latecomer_watches() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.choose(&[("mode", "friend")]).await;
    host.type_in("[name=name]", "<i>host</i>").await;
    host.start(&[]).await;
    host.reads("#status", "Waiting for a friend").await;
    host.reads("#share", "only on this computer").await;
    let invitation = host.value("#seat-link").await;
    let guest = accept(&host, "客人").await;
    host.reads("#notice", "has joined").await;
    host.reads("#score", "客人").await;
    guest.reads("#score", "<i>host</i>").await;

    for (player, cell) in [(&host, 1), (&guest, 4), (&host, 2)] {
        player.play(&[cell]).await;
    }
    let late = Browser::open(&invitation).await;
    late.reads("#join-terms", "you can only watch").await;
    late.click("#joining[open] #join").await;
    late.reads("#role", "You are watching. Somebody else has taken the seat.").await;
    guest.shows("XX.O.....").await;
    guest.window.refresh().await.unwrap();
    guest.play(&[5]).await;
    host.play(&[3]).await;
    host.reads("#status", "You win").await;
    late.reads("#status", "<i>host</i> wins").await;
    late.reads("#role", "You are watching").await;

    guest.click("#rematch:not([hidden])").await;
    host.reads("#status", "客人 asks for a rematch").await;
    host.click("#rematch").await;
    guest.reads("#status", "Your turn, as O").await;
    for page in [host, guest, late] {
        page.shows(".........").await;
        page.scores([1, 0, 0]).await;
        page.close_after_failed_requests().await;
    }
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_code_is_typed_in_and_the_countdown_is_right_on_a_wrong_clock() {
    const AN_HOUR_AHEAD: &str = "{ const now = Date.now; Date.now = () => now() + 3_600_000; }";

    let server = Server::start(&[]).await;
    let host = server.create(json!({"o": "open", "move_seconds": 10})).await.seat("x");
    let guest = Browser::open("about:blank").await;
    guest.on_load(AN_HOUR_AHEAD).await;
    guest.go(&server.url("/")).await;
    guest.click("#have-code").await;
    guest.type_in("#code", "0000-0000").await;
    guest.click("#join").await;
    guest.reads("#join-fault", "No game has this code").await;
    guest
        .type_in(
            "#code",
            &host.created["invite"].as_str().unwrap().to_lowercase().replace('-', " "),
        )
        .await;
    guest.click("#join").await;
    guest.reads("#status", "Waiting for X").await;

    host.play(1).await.ok();
    guest.play(&[5]).await;
    guest.reads("#clock-X", "0:05").await;
    guest.reads("#status", "X ran out of time").await;
    host.post("rematch", "").await.ok();
    guest.reads("#status", "X ran out of time. X asks for a rematch.").await;
    guest.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn unfinished_games_are_found_again_in_ones_own_seat() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.start(&[("mode", "friend"), ("mark", "O")]).await;
    assert!(!host.window.current_url().await.unwrap().as_str().contains("token"));
    host.open_tab(&host.value("#seat-link").await).await;
    host.reads("#status", "Waiting for a friend").await;
    host.reads("#name-O", "You").await;
    let invitation = host.value("#seat-link").await;

    host.start(&[("mode", "ai")]).await;
    let guest = Browser::open(&invitation).await;
    guest.click("#joining[open] #join").await;
    guest.reads("#status", "Waiting for O").await;
    host.window.refresh().await.unwrap();
    host.reads("#games", "Your turn").await;
    host.click("#games a").await;
    host.reads("#name-X", "Opponent").await;
    host.play(&[5]).await;

    guest.open_tab(&server.url("/")).await;
    guest.play(&[1]).await;
    host.open_tab(&server.url("/")).await;
    host.shows("X...O....").await;
    host.reads("#status", "Your turn, as O").await;
    host.close().await;
    guest.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_link_is_copied_without_the_clipboard_api_and_the_panel_shows_token_and_events() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "friend")]).await;
    page.evaluate("delete Navigator.prototype.clipboard").await;
    page.click("#copy-seat").await;
    page.reads("#copied", "Copied").await;

    server.take_seat(&page.invite_code().await).await;
    page.play(&[1]).await;
    page.click("#calls summary").await;
    page.reads("#calls", "$TOKEN stands for").await;
    page.reads("#event", "X........").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_guest_on_a_small_phone_sees_the_board_its_rule_and_the_clock_at_once() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.start(&[("mode", "friend"), ("variant", "renju"), ("clock", "30")]).await;
    let guest = Browser::open(&server.url("/")).await;
    guest.become_a_phone(320, 568).await;
    guest.click("#have-code").await;
    guest.type_in("#code", &format!("{}.", host.invite_code().await.as_str().unwrap())).await;
    let terms = "The first few moves are set. Each move has 30 s, and each side’s first has 60 s.";
    guest.reads("#join-terms", &format!("Black has bans. {terms}")).await;
    guest.click("#join").await;
    guest.reads("#terms", terms).await;
    guest.find("#board .stone").await;
    // Nobody has chosen a move yet, and that move is timed too.
    let clock = "[role=timer]:not([hidden])";
    guest.reads(clock, "0:5").await;
    for part in ["#status", "#terms", clock, "#board"] {
        guest.has_in_view(part).await;
    }
    host.close().await;
    guest.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_guest_whose_browser_forbids_storage_keeps_the_seat() {
    const FORBID: &str = "for (const shelf of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, shelf, {get() { throw new DOMException('', 'SecurityError'); }})";

    let server = Server::start(&[]).await;
    let host = server.create(json!({"x": "open", "o": "human"})).await;
    let guest = Browser::open("about:blank").await;
    guest.on_load(FORBID).await;
    guest.go(&server.url(&format!("/#join={}", host.created["invite"].as_str().unwrap()))).await;
    guest.click("#joining[open] #join").await;
    guest.reads("#status", "Your turn, as X").await;
    guest.window.refresh().await.unwrap();
    guest.play(&[5]).await;
    guest.shows("....X....").await;
    guest.close().await;
}
