//! Studying a game or a position that has been pasted.

use super::Browser;
use super::driver::{Engine, in_both_browsers};

in_both_browsers!(a_pasted_game_is_stepped_through_and_other_moves_are_tried);

async fn a_pasted_game_is_stepped_through_and_other_moves_are_tried(engine: Engine) {
    let server = super::coaching_server().await;
    let page = Browser::open_in(engine, "en-US", &server.url("/")).await;
    page.paste("4x4x4", "1. A4 B4 2. a3 b3").await;
    page.shows("XO..XO..........").await;
    page.find("#return[hidden]").await;
    for (steps, cell, board) in [(1, 16, "XO..X..........O"), (2, 4, "XO.X............")] {
        for _ in 0..steps {
            page.click("#back").await;
        }
        page.play(&[cell]).await;
        page.shows(board).await;
    }
    assert_eq!(page.value("#record").await, "a4b4d4");

    page.click("#return").await;
    page.reads("#status", "Move 3 of 4").await;
    assert_eq!(page.value("#record").await, "a4b4a3b3");
    assert_eq!(page.value("#position-link").await, server.url("/#study=4x4x4&moves=a4b4"));
    page.click("#study-play-on").await;
    page.reads("#status", "Your turn, as X").await;
    page.shows("XO..............").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_pasted_board_is_looked_at_more_deeply_and_passed_on_by_a_link() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.choose(&[("mode", "study"), ("variant", "ultimate"), ("next_board", "5")]).await;
    page.paste("ultimate", &format!("{:.<81}", "..........X")).await;
    page.reads("#candidates li:nth-child(3)", "%").await;
    page.click("#deeper").await;
    page.reads("#deeper", "Looked deeper").await;
    page.click("#calls summary").await;
    page.reads("#request", "next_board=5&effort=deep").await;

    page.play(&[31]).await;
    page.reads("#status", "O played d6").await;
    page.click("#copy-position").await;
    page.reads("#study-copied", "Copied").await;
    let friend = Browser::open(&format!("{}.", page.value("#position-link").await)).await;
    friend.reads("#status", "O played d6. Next: the top left board.").await;
    friend.find("[data-cell='11'] .mark.X").await;
    friend.go(&server.url("/#study=gomoku&moves=h8h8")).await;
    friend.reads("#status", "holds no position").await;
    page.close_after_failed_requests().await;
    friend.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_paste_that_cannot_be_read_is_kept_and_its_fault_is_named() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.choose(&[("mode", "study")]).await;
    for (text, summary, detail) in [
        ("5 1 5", "Move 3 cannot be played", "taken"),
        ("XX./.../...", "No game reaches", "X has 2 marks"),
        ("<b>hello", "neither a list of moves nor a board", ""),
    ] {
        page.type_in("[name=paste]", text).await;
        page.click("[type=submit]").await;
        page.reads("#paste-fault", summary).await;
        page.reads("#paste-fault [lang]", detail).await;
        assert_eq!(page.value("[name=paste]").await, text);
    }
    page.paste("classic", "X . .\n. O .\n. . .").await;
    page.shows("X...O....").await;
    page.find("#paste-fault:empty").await;
    page.close_after_failed_requests().await;
}
