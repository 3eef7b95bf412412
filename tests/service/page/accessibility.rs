//! What axe-core finds, which must be nothing.

use serde_json::json;

use super::Browser;

#[tokio::test]
#[ignore = "needs chromium, chromedriver and npm ci"]
async fn every_part_of_the_page_is_accessible() {
    const OPEN_ALL: &str = "document.querySelectorAll('details').forEach(it => it.open = true)";

    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    page.click("#values").await;
    page.evaluate(OPEN_ALL).await;
    page.reads("#saving", "With pruning").await;
    page.is_accessible().await;
    page.click("#have-code").await;
    page.is_accessible().await;
    page.click("#join-cancel").await;

    page.paste("renju", "g8a1i8a3h7a5h9a7").await;
    page.find("#grades li").await;
    page.find("#candidates li").await;
    page.is_accessible().await;

    let dark = json!({"features": [{"name": "prefers-color-scheme", "value": "dark"}]});
    page.emulate("Emulation.setEmulatedMedia", dark).await;
    page.click("#language").await;
    page.start(&[("mode", "friend"), ("variant", "ultimate"), ("clock", "120")]).await;
    page.become_a_phone(320, 568).await;
    page.is_accessible().await;
    server.take_seat(&page.invite_code().await).await;
    page.find("#candidates li").await;
    page.is_accessible().await;
    page.close().await;
}
