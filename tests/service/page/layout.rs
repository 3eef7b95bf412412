//! Small screens and large text.

use serde_json::json;

use super::Browser;

const OVERFLOW: &str =
    "document.documentElement.scrollWidth - document.documentElement.clientWidth";
const SMALL_TARGETS: &str = "[...document.querySelectorAll('a, button, select, summary, .choices label')]
    .filter(it => it.checkVisibility() && it.offsetHeight < 40 && !it.dataset.cell).map(it => it.outerHTML)";

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_page_fits_a_phone_either_way_up_and_with_large_text() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    for setup in [
        [("mode", "local"), ("variant", "classic")],
        [("mode", "friend"), ("variant", "custom")],
        [("mode", "study"), ("variant", "ultimate")],
    ] {
        page.start(&setup).await;
        for (width, height, text) in [(320, 568, "100%"), (360, 740, "200%"), (740, 360, "100%")] {
            page.become_a_phone(width, height).await;
            page.evaluate(&format!(
                "document.documentElement.style.fontSize = '{text}', scrollTo(0, 0)"
            ))
            .await;
            for _ in ["one language", "and the other"] {
                assert_eq!(page.evaluate(OVERFLOW).await, 0, "{width} {text}");
                assert_eq!(page.evaluate(SMALL_TARGETS).await, json!([]), "{width} {text}");
                page.evaluate("document.getElementById('language').click()").await;
            }
        }
        let [_, top, _, height] = page.place("#board").await;
        assert!(top + height <= 360.0 && height >= 240.0, "{top} {height}");
    }
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_reference_fits_a_phone_and_leads_back() {
    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/docs")).await;
    page.become_a_phone(360, 740).await;
    page.click("#operations-games-createGame .opblock-summary-control").await;
    page.find(".execute").await;
    assert_eq!(page.evaluate(OVERFLOW).await, 0);
    page.click("nav a").await;
    page.reads("#status", "Your turn").await;
    page.close().await;
}
