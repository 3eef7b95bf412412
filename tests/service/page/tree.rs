//! The drawing of minimax.

use serde_json::json;

use super::Browser;
use crate::support::Server;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_search_is_stepped_through_with_and_without_pruning() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"board": "XOX.O..XO"})).await;
    let page = Browser::open(&server.url(&format!("/#game={}", game.id()))).await;
    page.shows("XOX.O..XO").await;
    page.click("#thinking > summary").await;
    page.reads("#saving", "visits 12 positions, and without it 16").await;
    page.reads("#narration", "The highest score is 0, by X on 7.").await;
    page.click(".ply:not(.top) .node:nth-child(2)").await;
    page.reads("#tree [aria-current]", "≤ 0").await;
    page.reads("#tree [aria-current]", "α 0").await;
    page.reads(".cut-off", "X is already sure of 0 by the earlier move on 7, and O on 7 allows no better. So 6 is skipped.").await;
    page.is_accessible().await;

    page.click("#tree-start").await;
    for said in ["X tries 7. Now O", "O tries 4.", "X tries 6. The game is a draw, which scores 0."]
    {
        page.click("#tree-forward").await;
        page.reads("#narration", said).await;
    }
    page.click("#pruning").await;
    page.reads("#tree-count", "16 positions so far").await;
    page.click(".ply:not(.top) .node:nth-child(2)").await;
    assert_eq!(page.count(".cut-off, .skipped").await, 0);
    page.click("#tree-descend").await;
    page.reads("#tree-count", "5 positions so far").await;

    page.click("#pruning").await;
    page.go(&server.url("/#study=classic&moves=1,4,2,5")).await;
    page.reads(".cut-off", "X wins at once on 3. No quicker win is possible").await;
    page.reads(".node.chosen", "X has won").await;
    page.close().await;
}
