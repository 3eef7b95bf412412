//! The modes, the keyboard, the languages, and picking a game up again.

use fantoccini::key::Key;

use super::Browser;
use super::driver::{Engine, in_both_browsers};
use crate::support::{Server, eventually};

in_both_browsers!(a_visitor_plays_the_ai_with_either_mark_and_first_or_second);

async fn a_visitor_plays_the_ai_with_either_mark_and_first_or_second(engine: Engine) {
    let server = Server::start(&[]).await;
    let page = Browser::open_in(engine, "en-US", &server.url("/")).await;
    page.reads("#status", "Your turn, as X").await;

    page.start(&[("level", "perfect"), ("mark", "O")]).await;
    page.play(&[1, 2, 4]).await;
    page.shows("OOXOX.X..").await;
    page.reads("#status", "X wins").await;
    page.find("#strikes path").await;
    page.scores([1, 0, 0]).await;

    page.reads("#score", "AI: Perfect").await;
    page.click("#rematch").await;
    page.reads("#status", "X played").await;
    page.resign().await;
    page.reads("#status", "O resigned").await;
    page.scores([2, 0, 0]).await;

    page.start(&[("level", "corner")]).await;
    page.shows("X........").await;
    page.scores([0, 0, 0]).await;
    page.start(&[("level", "easy")]).await;
    page.shows(".........").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn two_people_play_by_keyboard_alone() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local")]).await;
    for (keys, board) in [
        (Key::Enter.to_string(), "X........"),
        (format!("{}{} ", Key::Down, Key::Right), "X...O...."),
        ("2".to_owned(), "XX..O...."),
        (format!("{}{}", Key::Up, Key::Enter), "XX..O..O."),
        ("5".to_owned(), "XX..O..O."),
        ("3".to_owned(), "XXX.O..O."),
    ] {
        page.press(&keys).await;
        page.shows(board).await;
    }
    let spoken = page.evaluate("document.activeElement.ariaLabel").await;
    assert_eq!(spoken, "Cell 3 (top right), X, last move, in the line");
    page.scores([1, 0, 0]).await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_reload_resumes_the_game_and_counts_no_result_twice() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local")]).await;
    for (cells, board, score) in [(&[1, 4][..], "X..O.....", 0), (&[2, 5, 3], "XXXOO....", 1)] {
        page.play(cells).await;
        page.shows(board).await;
        page.window.refresh().await.unwrap();
        page.shows(board).await;
        page.scores([score, 0, 0]).await;
    }
    assert_eq!(server.metric("live_games").await, 2);
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_language_follows_the_browser_until_it_is_switched() {
    let server = Server::start(&[]).await;
    let page = Browser::open_in(Engine::Chromium, "fr,zh-CN,en", &server.url("/")).await;
    page.reads("#status", "轮到你了").await;
    page.click("#hint").await;
    page.reads("#advice", "占据角格").await;
    assert_eq!(page.evaluate("document.documentElement.lang").await, "zh-CN");

    page.click("#language").await;
    page.reads("#advice", "taking corner 1").await;
    page.window.refresh().await.unwrap();
    page.reads("#status", "Your turn").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn an_expired_game_and_a_failing_server_are_explained() {
    let mut server = Server::start(&["--game-ttl", "3s", "--max-games", "1"]).await;
    let page = Browser::open(&server.url("/")).await;
    page.shows(".........").await;
    page.click("#again").await;
    page.reads("#notice", "The server is full").await;

    eventually("the expiry", async || server.metric("live_games").await == 0).await;
    page.play(&[1]).await;
    page.reads("#status", "This game has expired").await;
    page.window.refresh().await.unwrap();
    page.reads("#notice", "here is a new one").await;

    server.process.kill();
    page.click("#again").await;
    page.reads("#notice", "cannot be reached").await;
    page.shows(".........").await;
    page.close_after_failed_requests().await;
}
