//! The API reference at `/docs`.

use serde_json::json;

use super::Browser;
use crate::support::Server;
use crate::support::spec::DOCUMENT;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn every_example_succeeds_as_it_is_filled_in() {
    let server = Server::start(&[]).await;
    let page = Browser::open(&server.url("/docs")).await;
    page.find(".opblock").await;
    for (path, item) in DOCUMENT["paths"].as_object().unwrap() {
        let operations =
            item.as_object().unwrap().values().filter_map(|it| it["operationId"].as_str());
        for id in operations {
            let press = async |part| {
                let button = format!(".opblock[id$='-{id}'] {part}");
                page.find(&button).await;
                page.evaluate(&format!("document.querySelector({button:?}).click()")).await;
            };
            press(".opblock-summary-control").await;
            if path.ends_with("/events") {
                page.reads(".is-open.opblock", "EventSource").await;
                assert_eq!(page.count(".execute").await, json!(0));
            } else {
                press(".execute").await;
                let status =
                    page.find(".live-responses-table .response .response-col_status").await;
                assert!(status.text().await.unwrap().starts_with("20"), "{id}");
            }
            press(".opblock-summary-control").await;
            page.find(&format!(".opblock[id$='-{id}']:not(.is-open)")).await;
        }
    }
    page.close().await;
}
