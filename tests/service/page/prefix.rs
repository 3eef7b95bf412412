//! The page behind a proxy that serves it under a path.

use reqwest::Method;
use tempfile::TempDir;

use super::Browser;
use crate::support::Server;
use crate::support::nginx::{SITE, nginx};

#[tokio::test]
#[ignore = "needs nginx, chromium and chromedriver"]
async fn the_page_and_the_reference_work_under_a_prefix() {
    let (server, folder) = (Server::start(&[]).await, TempDir::new().unwrap());
    let site = (SITE.replace("location / {", "location /ttt/ {")).replacen(
        "proxy_pass http://tictactoe;",
        "proxy_pass http://tictactoe/; proxy_redirect / /ttt/;",
        1,
    );
    let (_nginx, proxy) = nginx(&site, [&server, &server], &folder).await;
    let created = proxy.request(Method::POST, "/ttt/games").send().await.unwrap();
    assert!(created.headers()["location"].to_str().unwrap().contains("/ttt/games/"));

    let page = Browser::open(&proxy.url("/ttt")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1]).await;
    page.shows("X...O....").await;
    for address in ["/ttt/docs", "/ttt/docs/"] {
        page.window.goto(&proxy.url(address)).await.unwrap();
        page.click("#operations-games-createGame .opblock-summary-control").await;
        page.click(".execute").await;
        page.reads(".request-url", &proxy.url("/ttt/games")).await;
        page.reads(".live-responses-table", "in_progress").await;
    }
    page.close().await;
}
