//! Studying a game or a position that has been pasted.

use tempfile::TempDir;

use super::Browser;
use super::driver::{Engine, in_both_browsers};
use crate::support::eventually;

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
    assert_eq!(server.metric("live_games").await, 1);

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
    page.reads("#depth", "looking deeper").await;
    let first = page.evaluate("document.getElementById('depth').innerText").await;
    let is_deeper =
        async || page.evaluate("document.getElementById('depth').innerText").await != first;
    eventually("a greater depth", is_deeper).await;
    page.click("#deeper").await;
    page.reads("#deeper", "Look deeper").await;
    eventually("the end of the search", async || server.metric("searches_running").await == 0)
        .await;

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
    for (text, fault) in [
        ("5 1 5", "Move 3 cannot be played: that place is already taken."),
        ("XX./.../...", "No game reaches that board.\nX has 2 marks"),
        ("<b>hello", "neither a list of moves nor a board"),
        ("(;SZ[15];B[hh];B[ii])", "Move 2 is Black's, but it is White's turn."),
        ("h8 i9", "they make a game of gomoku"),
    ] {
        page.choose(&[("variant", "classic")]).await;
        page.type_in("[name=paste]", text).await;
        page.click("[type=submit]").await;
        page.reads("#paste-fault", fault).await;
        assert_eq!(page.value("[name=paste]").await, text);
    }
    page.click("#open-as").await;
    page.reads("#status", "White played i9").await;
    page.paste("classic", "X . .\n. O .\n. . .").await;
    page.shows("X...O....").await;
    page.find("#paste-fault:empty").await;
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_candidates_line_and_the_games_moves_are_shown_as_numbered_stones() {
    const NUMBERS: &str = "#board .number";

    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/#study=gomoku&moves=h8a1i8a3j8a5")).await;
    page.reads("#candidates li", "Win in 2").await;
    page.point_at("#candidates button").await;
    page.find(".previewing").await;
    assert_eq!(page.count(NUMBERS).await, 3);
    page.point_at("h1").await;
    page.find("#frame:not(.previewing)").await;

    page.click("#candidates button").await;
    page.click("#line-back").await;
    page.reads("#line", "2 of 3").await;
    assert_eq!(page.count(NUMBERS).await, 2);
    page.is_accessible().await;
    page.click("#line-close").await;
    page.click("#numbers").await;
    page.reads("[aria-label^='Cell a5, White, move 6']", "6").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_file_is_opened_with_its_size_and_rules_and_saved_again() {
    const DROP: &str = "dispatchEvent(Object.assign(new Event('drop'), {dataTransfer:
        {types: ['Files'], files: [new File(['Piskvorky 20x20, 11:11, 0\\r\\n20,1,0\\r\\n'], 'a.psq')]}}))";

    let (server, folder) = (super::coaching_server().await, TempDir::new().unwrap());
    let file = folder.path().join("game.sgf");
    let utf_16 =
        "\u{feff}(;GM[4]SZ[15]RU[Renju];B[hh];W[ig])".encode_utf16().flat_map(u16::to_le_bytes);
    std::fs::write(&file, utf_16.collect::<Vec<_>>()).unwrap();
    let page = Browser::open(&server.url("/")).await;
    page.choose(&[("mode", "study")]).await;
    page.find("#file").await.send_keys(file.to_str().unwrap()).await.unwrap();
    page.reads("#terms", "Renju").await;
    assert_eq!(page.value("#record").await, "h8i9");

    let saved = async |link| {
        let address = page.find(link).await.attr("href").await.unwrap().unwrap();
        server.get(&format!("/{address}")).await
    };
    let sgf = saved("#save-sgf").await.text;
    assert!(sgf.contains("RU[Renju]") && sgf.contains("W[ig]"), "{sgf}");
    assert_eq!(saved("#save-picture").await.header("content-type"), "image/png");

    page.evaluate(DROP).await;
    page.reads("#status", "Black played t20").await;
    assert_eq!(page.value("[name=variant]").await, "20x20x5");
    page.close().await;
}
