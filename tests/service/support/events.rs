//! Reading a stream of Server-Sent Events.

use reqwest::Response;
use serde_json::Value;

use super::spec;

pub struct Events {
    response: Response,
    unread: String,
}

impl Events {
    pub fn new(response: Response) -> Self {
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        assert_eq!(response.headers()["cache-control"], "no-store");
        Self { response, unread: String::new() }
    }

    /// The next event's name and data, or `None` if the stream ends cleanly.
    pub async fn next(&mut self) -> Option<(String, Value)> {
        let mut event = String::from(":");
        // A comment only keeps the connection open.
        while event.starts_with(':') {
            while !self.unread.contains("\n\n") {
                self.unread += str::from_utf8(&self.response.chunk().await.unwrap()?).unwrap();
            }
            event = self.unread.drain(..self.unread.find("\n\n").unwrap() + 2).collect();
        }
        let field = |name| event.lines().find_map(|line| line.strip_prefix(name));
        let name = field("event: ").unwrap();
        let data: Value = serde_json::from_str(field("data: ").unwrap()).unwrap();
        spec::check_event(name, &data);
        let id = (name == "game").then(|| data["version"].to_string());
        assert_eq!(field("id: "), id.as_deref());
        Some((name.to_owned(), data))
    }

    /// Asserts that the next event has this name, and returns its data. On a slow machine, pings may
    /// come first.
    pub async fn expect(&mut self, name: &str) -> Value {
        loop {
            let (found, data) = self.next().await.expect("the stream has ended");
            if found == name {
                return data;
            }
            assert_eq!(found, "ping", "expected {name}, but got {data}");
        }
    }
}
