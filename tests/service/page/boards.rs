//! The other variants.

use fantoccini::key::Key;
use serde_json::json;

use super::Browser;
use super::driver::{Engine, in_both_browsers};
use super::network::{Condition, Network};

in_both_browsers!(gomoku_is_played_by_keyboard_and_stepped_through_with_hints);

async fn gomoku_is_played_by_keyboard_and_stepped_through_with_hints(engine: Engine) {
    let server = super::coaching_server().await;
    let network = Network::to(server.address).await;
    let page = Browser::open_in(engine, "en-US", &network.url("/")).await;
    page.start(&[("variant", "gomoku")]).await;
    network.set(Condition::Hung);
    page.press(&format!("{}{}", Key::Left, Key::Enter)).await;
    page.reads("#status", "The AI is thinking").await;
    network.set(Condition::Up);
    page.find("[aria-busy=false] [aria-label='Cell g8, Black']").await;
    page.find(".latest .stone.white").await;

    page.start(&[("mode", "local")]).await;
    page.play(&[111, 1, 112, 15, 113, 211, 114, 225, 115]).await;
    page.find("#strikes path").await;
    page.reads("#status", "Black wins").await;
    page.find("[data-row='15'][data-column=a] [aria-label='Cell a15, White']").await;
    for (steps, words) in [(3, "Black forces a win"), (6, "not proved")] {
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

    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.choose(&[("level", "corner"), ("variant", "custom")]).await;
    page.type_in("[name=rows]", "3").await;
    page.type_in("[name=cols]", "7").await;
    for (variant, cells) in [("custom", 21), ("19x19x5", 361), ("20x20x5", 400)] {
        page.start(&[("variant", variant)]).await;
        page.shows(&".".repeat(cells)).await;
        page.find("#level[hidden] ~ #strength:not([hidden])").await;
    }
    for (variant, cells) in [("4x4x4", 16), ("misere", 9)] {
        page.start(&[("variant", variant)]).await;
        page.shows(&".".repeat(cells)).await;
        page.find("#level:not([hidden]) [value=perfect]:checked").await;
        assert_eq!(
            page.evaluate(LEVELS).await,
            json!(["random", "easy", "medium", "hard", "perfect"])
        );
    }
    page.start(&[("mode", "local")]).await;
    page.play(&[1, 4, 2, 5, 3]).await;
    page.reads("#status", "O wins").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn one_slider_sets_the_strength_on_a_large_board_and_says_when_it_applies() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("variant", "renju"), ("first", "opponent"), ("opening", "balanced")]).await;
    page.reads("#name-X", "4/10").await;
    page.reads("#status", "Your turn, as White").await;
    assert!(page.count("#board .stone").await.as_u64() >= Some(3));
    page.find("#undo[aria-disabled=true]").await;
    page.find("#applies-later:empty").await;
    let slider = page.find("#strength:not([hidden]) input").await;
    slider.send_keys(&Key::Left.repeat(2)).await.unwrap();
    page.reads("#strength", "2 of 10").await;
    page.reads("#applies-later", "when you press Start").await;
    page.start(&[]).await;
    page.reads("#name-X", "2/10").await;

    page.start(&[("variant", "4x4x4")]).await;
    page.reads("#score", "AI: Medium").await;
    page.find("#strength[hidden]").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn renju_marks_the_forbidden_points_and_says_why() {
    let server = super::coaching_server().await;
    let setup = json!({"variant": "renju", "o": "human", "turn": "O", "moves": "g8a1i8a3h7a5h9a7"});
    let game = server.create(setup).await;
    let page = Browser::open(&server.url(&format!("/#game={}&seat=O", game.id()))).await;
    page.reads("#status", "Your turn, as Black").await;
    page.find(".forbidden[aria-label='Cell h8, empty, forbidden']").await;
    page.poke(113).await;
    page.reads("#notice", "two open threes").await;
    page.click("#language").await;
    page.reads("#notice", "三三禁手").await;

    game.play(1).await.ok();
    game.post("resign", json!({"mark": "O"})).await.ok();
    page.click("#playback:not([hidden]) #back").await;
    page.find("[data-cell='113'].forbidden").await;
    assert_eq!(page.count(".forbidden").await, 1);
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn ultimate_shows_where_to_play_and_where_a_move_leads() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("mode", "local"), ("variant", "ultimate")]).await;
    assert_eq!(page.count("#small-boards .open").await, 9);
    page.press(&Key::Enter).await;
    page.reads("#status", "X played e5. Next: the centre board.").await;
    page.press(&format!("{}{}", Key::Up, Key::Right)).await;
    page.find("#small-boards :nth-child(3).next").await;
    page.find(":focus[aria-label$='sends to the top right board']").await;
    page.press(&Key::Enter).await;
    page.find("#small-boards :nth-child(3).open").await;
    assert_eq!(page.count("#small-boards .open").await, 1);
    page.poke(1).await;
    page.reads("#notice", "sent you to the highlighted board").await;

    page.become_a_phone(320, 568).await;
    page.evaluate("scrollTo(0, 0)").await;
    page.tap("[data-cell='25']").await;
    page.reads("#status", "Tap g7 again to play it. It sends to the bottom left board.").await;
    page.find("#small-boards :nth-child(7).next").await;
    page.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_small_boards_are_the_servers_at_every_move_of_a_game() {
    const SHOWN: &str = "[...document.querySelectorAll('#small-boards > div')]
        .map(it => it.matches('.open') ? '*' : it.dataset.owner).join('')";

    let server = super::coaching_server().await;
    let game = server.create(json!({"variant": "ultimate-majority", "o": "human"})).await;
    let (mut state, mut expected) = (game.created.clone(), Vec::new());
    while let Some(legal) = state["legal_moves"].as_array().filter(|legal| !legal.is_empty()) {
        let is_open = |number: u8| state["next_board"] == 0 || state["next_board"] == number;
        let boards = state["small_boards"].as_str().unwrap().chars().zip(1..);
        let shown = boards.map(|(it, number)| if it == '.' && is_open(number) { '*' } else { it });
        expected.push(shown.collect::<String>());
        let cell = &legal[expected.len() * 7 % legal.len()];
        state = game.post("moves", json!({"cell": cell})).await.ok();
    }
    let page = Browser::open(&server.url(&format!("/#game={}", game.id()))).await;
    page.find("#playback:not([hidden])").await;
    for boards in expected.iter().rev() {
        page.evaluate("document.getElementById('back').click()").await;
        page.find("#board[aria-busy=false]").await;
        assert_eq!(&page.evaluate(SHOWN).await, boards);
    }
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_help_and_the_form_fit_the_game() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.choose(&[("level", "corner")]).await;
    page.find("[name=first][value=opponent]:checked:disabled").await;
    page.choose(&[("level", "easy")]).await;
    page.find("[name=first][value=you]:checked:enabled").await;

    page.click("#help summary").await;
    for (variant, rule) in [
        ("misere", "own marks loses"),
        ("5x5x4", "4 or more"),
        ("ultimate-majority", "whoever has taken more"),
        ("gomoku-exact", "Exactly five"),
        ("renju", "Black may not"),
    ] {
        page.start(&[("variant", variant)]).await;
        page.reads("#how-to", rule).await;
    }
    page.close().await;
}
