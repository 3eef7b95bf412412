//! Learning from one's mistakes.

use super::Browser;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn each_blunder_is_a_puzzle_whose_tries_are_judged() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1, 2, 4]).await;
    page.click("#learn:not([hidden])").await;
    page.reads("#status", "X played 4 here. Find a better move.").await;
    assert_eq!(page.count(".suggested, #review:not([hidden])").await, 0);
    for (cell, verdict) in [(9, "No, 9 is not good enough"), (7, "Yes, 7 is a good move")] {
        page.play(&[cell]).await;
        page.reads("#status", verdict).await;
    }
    page.is_accessible().await;
    page.click("#next-puzzle").await;
    page.shows("XXOXO.O..").await;

    page.go(&server.url("/#study=5x5x4&moves=c3a1")).await;
    page.reads("#verdict", "move 2").await;
    page.click("#learn:not([hidden])").await;
    page.play(&[5]).await;
    page.reads("#status", "No, e5").await;
    page.click("#answer").await;
    page.find(".suggested").await;
    page.close().await;
}
