//! Starting a browser through its driver.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use fantoccini::ClientBuilder;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Process, free_port};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
}

pub struct Driver {
    engine: Engine,
    session_url: String,
    /// Firefox would outlive its driver when a test fails.
    firefox: Option<u64>,
    _process: Process,
    _scratch: TempDir,
}

impl Driver {
    pub async fn start(engine: Engine, language: &str) -> (Self, fantoccini::Client) {
        let (scratch, port) = (TempDir::new().unwrap(), free_port());
        let (program, ready, capabilities) = match engine {
            Engine::Chromium => ("chromedriver", "started successfully", chromium(language)),
            Engine::Firefox => ("geckodriver", "Listening on", firefox(language)),
        };
        // At a higher priority than the server's searches, several browsers would starve them.
        let mut command = Command::new("nice");
        command
            .args(["-n", "10", program])
            .arg(format!("--port={port}"))
            .env("TMPDIR", scratch.path());
        if engine == Engine::Firefox {
            command.arg(format!("--websocket-port={}", free_port()));
        }
        let process = Process::spawn(command);
        process.line_with(ready).await;

        let url = format!("http://127.0.0.1:{port}");
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let window = builder
            .capabilities(serde_json::from_value(capabilities).unwrap())
            .connect(&url)
            .await
            .unwrap();
        let session_url = format!("{url}/session/{}", window.session_id().await.unwrap().unwrap());
        let firefox = window.capabilities().and_then(|all| all.get("moz:processID")?.as_u64());
        (Self { engine, session_url, firefox, _process: process, _scratch: scratch }, window)
    }

    pub async fn post(&self, command: &str, body: Value) -> Value {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = http.post(format!("{}/{command}", self.session_url)).body(body.to_string());
        let reply = request.send().await.unwrap().error_for_status().unwrap();
        serde_json::from_str::<Value>(&reply.text().await.unwrap()).unwrap()["value"].take()
    }

    /// Its warnings and errors. Firefox's driver does not give them out.
    pub async fn console(&self) -> Vec<Value> {
        match self.engine {
            Engine::Chromium => {
                serde_json::from_value(self.post("se/log", json!({"type": "browser"})).await)
                    .unwrap()
            }
            Engine::Firefox => Vec::new(),
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        if let Some(id) = self.firefox.filter(|_| std::thread::panicking()) {
            let _ = Command::new("sh").args(["-c", &format!("kill {id}")]).status();
        }
    }
}

fn chromium(language: &str) -> Value {
    // Over a pipe, the browser ends with its driver even when a test fails.
    let mut flags: Vec<&str> = "headless remote-debugging-pipe window-size=1200,1000 \
        disable-gpu disable-quic disable-background-networking disable-component-update"
        .split(' ')
        .collect();
    // Chromium's sandbox refuses to run as root.
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
        flags.push("no-sandbox");
    }
    let language = format!("accept-lang={language}");
    flags.push(&language);
    json!({
        "goog:chromeOptions": {"args": flags, "binary": headless_shell()},
        "goog:loggingPrefs": {"browser": "WARNING"},
    })
}

/// It starts in a quarter of the time that the whole of Chromium takes.
fn headless_shell() -> PathBuf {
    let folders = env::var_os("PATH").unwrap();
    let mut files = env::split_paths(&folders).map(|folder| folder.join("chromium-headless-shell"));
    files.find(|file| file.exists()).expect("chromium-headless-shell on the PATH")
}

fn firefox(language: &str) -> Value {
    let preferences = json!({"intl.accept_languages": language, "network.proxy.type": 0});
    json!({"moz:firefoxOptions": {"args": ["-headless"], "prefs": preferences}})
}

/// Makes two tests of each `async fn(Engine)`.
macro_rules! in_both_browsers {
    ($($test:ident),* $(,)?) => {
        mod chromium {
            $(#[tokio::test]
            #[ignore = "needs chromium and chromedriver"]
            async fn $test() {
                super::$test(super::Engine::Chromium).await;
            })*
        }
        mod firefox {
            $(#[tokio::test]
            #[ignore = "needs firefox and geckodriver"]
            async fn $test() {
                super::$test(super::Engine::Firefox).await;
            })*
        }
    };
}
pub(super) use in_both_browsers;
