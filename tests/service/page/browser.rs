//! One headless browser, with a profile of its own.

use fantoccini::Locator;
use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::elements::Element;
use serde_json::{Value, json};

use super::driver::{Driver, Engine};
use crate::support::{PATIENCE, eventually};

pub struct Browser {
    pub window: fantoccini::Client,
    driver: Driver,
}

impl Browser {
    pub async fn open(url: &str) -> Self {
        Self::open_in(Engine::Chromium, "en-US", url).await
    }

    pub async fn open_in(engine: Engine, language: &str, url: &str) -> Self {
        let (driver, window) = Driver::start(engine, language).await;
        window.goto(url).await.unwrap();
        Self { window, driver }
    }

    /// A command of Chromium's developer tools.
    pub async fn emulate(&self, command: &str, parameters: Value) {
        self.driver.post("goog/cdp/execute", json!({"cmd": command, "params": parameters})).await;
    }

    pub async fn become_a_phone(&self, width: u16, height: u16) {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.emulate("Emulation.setDeviceMetricsOverride", screen).await;
        self.emulate("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
    }

    /// Runs a script before the page's own, from the next load on.
    pub async fn on_load(&self, source: &str) {
        self.emulate("Page.addScriptToEvaluateOnNewDocument", json!({"source": source})).await;
    }

    pub async fn tap(&self, selector: &str) {
        let [x, y, width, height] = self.place(selector).await;
        let finger = json!({"x": x + width / 2.0, "y": y + height / 2.0});
        for (kind, fingers) in [("touchStart", json!([finger])), ("touchEnd", json!([]))] {
            self.emulate("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": fingers}))
                .await;
        }
    }

    /// Left, top, width and height in the window.
    pub async fn place(&self, selector: &str) -> [f64; 4] {
        let place = self
            .evaluate(&format!("document.querySelector({selector:?}).getBoundingClientRect()"))
            .await;
        ["x", "y", "width", "height"].map(|part| place[part].as_f64().unwrap())
    }

    pub async fn go(&self, url: &str) {
        self.window.goto(url).await.unwrap();
    }

    /// Goes on in a new tab of the same profile.
    pub async fn open_tab(&self, url: &str) {
        let tab = self.window.new_window(true).await.unwrap();
        self.window.switch_to_window(tab.handle).await.unwrap();
        self.go(url).await;
    }

    pub async fn value(&self, input: &str) -> String {
        self.find(input).await.prop("value").await.unwrap().unwrap()
    }

    pub async fn type_in(&self, input: &str, text: &str) {
        let input = self.find(input).await;
        input.clear().await.unwrap();
        input.send_keys(text).await.unwrap();
    }

    pub async fn resign(&self) {
        self.click("#resign").await;
        self.click("#question[open] [value=yes]").await;
    }

    pub async fn find(&self, selector: &str) -> Element {
        self.window.wait().at_most(PATIENCE).for_element(Locator::Css(selector)).await.unwrap()
    }

    pub async fn click(&self, selector: &str) {
        self.find(&format!("{selector}:not([aria-disabled=true])")).await.click().await.unwrap();
    }

    pub async fn double_click(&self, selector: &str) {
        let (element, button) = (self.find(selector).await, MOUSE_BUTTON_LEFT);
        let aim = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
        let mut mouse = MouseActions::new("mouse".to_owned()).then(aim);
        for _ in 0..2 {
            mouse = mouse.then(PointerAction::Down { button }).then(PointerAction::Up { button });
        }
        self.window.perform_actions(mouse).await.unwrap();
    }

    pub async fn point_at(&self, selector: &str) {
        let element = self.find(selector).await;
        let aim = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
        self.window.perform_actions(MouseActions::new("mouse".to_owned()).then(aim)).await.unwrap();
    }

    pub async fn press(&self, keys: &str) {
        self.window.active_element().await.unwrap().send_keys(keys).await.unwrap();
    }

    pub async fn evaluate(&self, expression: &str) -> Value {
        self.window.execute(&format!("return {expression}"), Vec::new()).await.unwrap()
    }

    /// Waits until the element shows `text`.
    pub async fn reads(&self, selector: &str, text: &str) {
        let shown = format!("document.querySelector({selector:?})?.innerText ?? ''");
        let holds = async || self.evaluate(&shown).await.as_str().unwrap().contains(text);
        eventually(&format!("{text:?} in {selector}"), holds).await;
    }

    /// Waits until the board shows these marks, with no change under way.
    pub async fn shows(&self, board: &str) {
        const MARKS: &str = "[...document.querySelectorAll('[aria-busy=false] [data-cell]')]
            .map(cell => cell.querySelector(':scope:not(.unsettled) .mark')?.classList[1] ?? '.').join('')";

        eventually(board, async || self.evaluate(MARKS).await == board).await;
    }

    pub async fn scores(&self, score: [u8; 3]) {
        const SCORE: &str =
            "[...document.querySelectorAll('#score dd')].map(dd => +dd.firstChild.innerText)";

        eventually(&format!("{score:?}"), async || self.evaluate(SCORE).await == json!(score))
            .await;
    }

    pub async fn play(&self, cells: &[u8]) {
        for cell in cells {
            self.click(&format!("[aria-busy=false] [data-cell='{cell}']")).await;
        }
    }

    /// Clicks a cell whether or not it may be played.
    pub async fn poke(&self, cell: u8) {
        self.find(&format!("[data-cell='{cell}']")).await.click().await.unwrap();
    }

    pub async fn invite_code(&self) -> Value {
        self.evaluate("document.getElementById('invite-code').innerText").await
    }

    /// Fills in the form by its fields' names.
    pub async fn choose(&self, choices: &[(&str, &str)]) {
        for (name, value) in choices {
            self.click(&format!(":is([name={name}], [name={name}] option)[value='{value}']")).await;
        }
    }

    pub async fn start(&self, choices: &[(&str, &str)]) {
        const GAME: &str = "location.hash";

        self.find("[aria-busy=false]").await;
        let before = self.evaluate(GAME).await;
        self.choose(choices).await;
        self.click("[type=submit]").await;
        let has_started = async || {
            self.evaluate("document.querySelector('#question[open] #agree')?.click()").await;
            self.evaluate(GAME).await != before
        };
        eventually("a new game", has_started).await;
    }

    /// Opens a study of `text`, which is a list of moves or a board.
    pub async fn paste(&self, variant: &str, text: &str) {
        self.choose(&[("mode", "study"), ("variant", variant)]).await;
        self.type_in("[name=paste]", text).await;
        self.start(&[]).await;
    }

    pub async fn count(&self, selector: &str) -> Value {
        self.evaluate(&format!("document.querySelectorAll({selector:?}).length")).await
    }

    /// Waits until the element lies wholly within the window.
    pub async fn has_in_view(&self, selector: &str) {
        let is_in_view = async || {
            let [_, top, _, height] = self.place(selector).await;
            let bottom = self.evaluate("innerHeight").await.as_f64().unwrap();
            height > 0.0 && top >= 0.0 && top + height <= bottom
        };
        eventually(&format!("{selector} in view"), is_in_view).await;
    }

    /// Asserts that axe-core finds nothing.
    pub async fn is_accessible(&self) {
        const RUN: &str = "axe.run().then(({violations}) => arguments[0](violations.map(
            ({id, nodes}) => [id, ...nodes.map(node => node.html + node.failureSummary)])))";

        let axe = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/page/node_modules/axe-core/axe.min.js");
        let axe = std::fs::read_to_string(axe).expect("axe-core, which npm ci installs");
        let found = self.window.execute_async(&format!("{axe};\n{RUN}"), Vec::new()).await;
        assert_eq!(found.unwrap(), json!([]));
    }

    /// Asserts that the console is empty.
    pub async fn close(self) {
        self.close_ignoring(|_| false).await;
    }

    /// For tests that make requests fail, which the browser itself reports in the console.
    pub async fn close_after_failed_requests(self) {
        self.close_ignoring(|entry| entry["source"] == "network").await;
    }

    async fn close_ignoring(self, is_expected: fn(&Value) -> bool) {
        let console = self.driver.console().await;
        assert!(console.iter().all(is_expected), "{console:#?}");
        self.window.close().await.unwrap();
    }
}
