//! The API reference at `/docs`.

use super::Browser;
use crate::support::Server;

/// One of each way in which an example is filled in. Swagger UI takes seconds to draw each.
const OPERATIONS: [&str; 9] = [
    "joinGame",
    "undoMove",
    "askForRematch",
    "drawGameSgf",
    "getBestMove",
    "postReview",
    "drawBoardSgf",
    "drawBoardPng",
    "getGameTree",
];

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_examples_succeed_as_they_are_filled_in() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/docs")).await;
    let press = async |id, part| {
        let button = format!(".opblock[id$='-{id}'] {part}");
        page.find(&button).await;
        page.evaluate(&format!("document.querySelector({button:?}).click()")).await;
    };
    for id in OPERATIONS {
        press(id, ".opblock-summary-control").await;
        press(id, ".execute").await;
        let status = page.find(".live-responses-table .response .response-col_status").await;
        assert!(status.text().await.unwrap().starts_with("20"), "{id}");
        press(id, ".opblock-summary-control").await;
        page.find(&format!(".opblock[id$='-{id}']:not(.is-open)")).await;
    }

    press("watchGame", ".opblock-summary-control").await;
    page.reads(".is-open.opblock", "EventSource").await;
    assert_eq!(page.count(".execute").await, 0);
    page.close().await;
}
