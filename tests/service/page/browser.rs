//! One window of a headless Chromium, with a profile of its own.

use std::process::Command;

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::{ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{PATIENCE, Process, eventually};

pub struct Browser {
    pub window: fantoccini::Client,
    driver_url: String,
    _driver: Process,
    _scratch: TempDir,
}

impl Browser {
    pub async fn open(url: &str) -> Self {
        Self::open_in("en-US", url).await
    }

    pub async fn open_in(language: &str, url: &str) -> Self {
        let scratch = TempDir::new().unwrap();
        let mut command = Command::new("chromedriver");
        command.arg("--port=0").env("TMPDIR", scratch.path());
        let driver = Process::spawn(command);
        let started = driver.line_with("started successfully").await;
        let port = started.trim_end_matches('.').rsplit(' ').next().unwrap();
        let driver_url = format!("http://127.0.0.1:{port}");

        // Over a pipe, the browser ends with its driver even when a test fails.
        let mut flags: Vec<&str> = "headless remote-debugging-pipe window-size=1200,1000 \
            disable-gpu disable-quic disable-background-networking disable-component-update"
            .split(' ')
            .collect();
        // Chromium's sandbox refuses to run as root.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            flags.push("no-sandbox");
        }
        let capabilities = json!({
            "goog:chromeOptions": {"args": flags, "prefs": {"intl.accept_languages": language}},
            "goog:loggingPrefs": {"browser": "WARNING"},
        });
        let window = ClientBuilder::new(HttpConnector::new())
            .capabilities(serde_json::from_value(capabilities).unwrap())
            .connect(&driver_url)
            .await
            .unwrap();
        window.goto(url).await.unwrap();
        Self { window, driver_url, _driver: driver, _scratch: scratch }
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
            .map(cell => cell.querySelector('.mark')?.classList[1] ?? '.').join('')";

        eventually(board, async || self.evaluate(MARKS).await == board).await;
    }

    pub async fn scores(&self, score: [u8; 3]) {
        const SCORE: &str = "[...document.querySelectorAll('#score dd')].map(dd => +dd.innerText)";

        eventually(&format!("{score:?}"), async || self.evaluate(SCORE).await == json!(score))
            .await;
    }

    pub async fn play(&self, cells: &[u8]) {
        for cell in cells {
            self.click(&format!("[aria-busy=false] [data-cell='{cell}']")).await;
        }
    }

    /// Fills in the form by its fields' names, and starts that game.
    pub async fn start(&self, choices: &[(&str, &str)]) {
        const GAME: &str = "sessionStorage['tictactoe.table']";

        self.find("[aria-busy=false]").await;
        let before = self.evaluate(GAME).await;
        for (name, value) in choices {
            self.click(&format!(":is([name={name}], [name={name}] option)[value={value}]")).await;
        }
        self.click("[type=submit]").await;
        eventually("a new game", async || self.evaluate(GAME).await != before).await;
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
        let session = self.window.session_id().await.unwrap().unwrap();
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = http.post(format!("{}/session/{session}/se/log", self.driver_url));
        let log = request.body(r#"{"type":"browser"}"#).send().await.unwrap().text().await.unwrap();
        let log: Value = serde_json::from_str(&log).unwrap();
        assert!(log["value"].as_array().unwrap().iter().all(is_expected), "{log:#}");
        self.window.close().await.unwrap();
    }
}
