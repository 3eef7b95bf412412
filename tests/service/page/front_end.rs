//! The pages of the guide to front ends, saved and opened as a reader would.

use tempfile::TempDir;

use super::Browser;
use crate::support::Server;
use crate::support::manual::{aimed_at, block_with};

const FRONT_END: &str = include_str!("../../../docs/front-end.md");

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_front_end_plays_from_a_file() {
    let (server, folder) = (Server::start(&[]).await, TempDir::new().unwrap());
    let file = folder.path().join("game.html");
    std::fs::write(&file, aimed_at(&server, block_with(FRONT_END, "<!doctype"))).unwrap();
    let page = Browser::open(&format!("file://{}", file.display())).await;
    page.reads("#message", "X to move").await;
    page.click("button:nth-child(5)").await;
    page.reads("button:nth-child(5)", "X").await;
    assert_eq!(page.count("button:disabled").await, 2);
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_front_end_for_two_screens_shows_the_other_screens_move() {
    let (server, folder) = (Server::start(&[]).await, TempDir::new().unwrap());
    let file = folder.path().join("game.html");
    let html = block_with(FRONT_END, "<!doctype")
        .replace(r#"await post("/games", { o: "medium" });"#, block_with(FRONT_END, "EventSource"));
    std::fs::write(&file, aimed_at(&server, &html)).unwrap();
    let first = Browser::open(&format!("file://{}", file.display())).await;
    first.reads("#message", "X to move").await;
    let second = Browser::open(first.evaluate("location.href").await.as_str().unwrap()).await;
    second.reads("#message", "X to move").await;
    first.click("button:nth-child(5)").await;
    second.reads("button:nth-child(5)", "X").await;
    first.close().await;
    second.close().await;
}
