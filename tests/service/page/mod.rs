//! The play page and `/docs`, in real browsers.

mod accessibility;
mod advice;
mod boards;
mod browser;
mod coaching;
mod driver;
mod friends;
mod front_end;
mod layout;
mod leaving;
mod links;
mod network;
mod playing;
#[cfg(unix)]
mod prefix;
mod study;
mod taps;
mod troubles;
mod watching;

use self::browser::Browser;
use crate::support::Server;

/// Has threads to spare, so that a review on a busy machine does not get the next request refused.
async fn coaching_server() -> Server {
    Server::start(&["--search-threads", "3"]).await
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_reference_can_try_a_request() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/docs")).await;
    page.click("#operations-games-createGame .opblock-summary-control").await;
    page.click(".execute").await;
    page.reads(".live-responses-table", "in_progress").await;
    assert_eq!(server.metric("live_games").await, 1);

    page.click("#operations-games-watchGame .opblock-summary-control").await;
    page.reads("#operations-games-watchGame", "EventSource").await;
    assert_eq!(page.evaluate("document.querySelectorAll('.execute').length").await, 1);
    page.close().await;
}
