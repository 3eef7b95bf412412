//! What each release answered, which every later one must answer too.
//!
//! A file in `tests/fixtures/replies` has a step on each line: a server to `start`, or a request to
//! `send` with the `reply` that it got. `RECORD=<binary>` fills in the replies that are missing.
//! Of the fields that a step lists in `varies`, such as a search's moves, only the shape is held.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::Command;

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::support::{Events, Reply, Server, Socket, assert_has, binary};

/// The headers that clients rely on.
const HEADERS: [&str; 12] = [
    "access-control-allow-headers",
    "access-control-allow-methods",
    "access-control-allow-origin",
    "access-control-expose-headers",
    "access-control-max-age",
    "allow",
    "cache-control",
    "content-type",
    "location",
    "retry-after",
    "vary",
    "www-authenticate",
];

type Pairs = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Step {
    Start {
        start: Vec<String>,
        #[serde(default, skip_serializing_if = "Pairs::is_empty")]
        variables: Pairs,
    },
    Send {
        send: String,
        #[serde(default, skip_serializing_if = "Pairs::is_empty")]
        headers: Pairs,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        body: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        varies: Vec<String>,
        reply: Option<Value>,
    },
}

#[tokio::test]
async fn every_reply_of_1_0_0_is_still_given() {
    replay("1.0.0").await;
}

#[tokio::test]
async fn every_reply_of_1_1_0_is_still_given() {
    replay("1.1.0").await;
}

#[tokio::test]
async fn every_reply_of_1_2_0_is_still_given() {
    replay("1.2.0").await;
}

async fn replay(release: &str) {
    let path: PathBuf = [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/replies"].iter().collect();
    let path = path.join(format!("{release}.jsonl"));
    let recording = std::fs::read_to_string(&path).unwrap();
    let mut steps: Vec<Step> =
        recording.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let recorded_binary = std::env::var_os("RECORD");

    let mut secrets = Secrets::default();
    secrets.0.insert("{silent store}", store_that_answers(""));
    secrets.0.insert("{garbled store}", store_that_answers("$1\r\n?\r\n"));
    let mut server = None;
    for step in &mut steps {
        match step {
            Step::Start { start, variables } => {
                let mut command = recorded_binary.as_ref().map_or_else(binary, Command::new);
                command.args(["--port", "0"]).args(start.iter().map(|flag| secrets.fill(flag)));
                command.envs(variables.iter());
                server = Some(Server::run(command).await);
            }
            Step::Send { send, headers, body, varies, reply } => {
                println!("{send} {body}");
                let mut found =
                    ask(server.as_ref().unwrap(), &mut secrets, send, headers, body).await;
                for name in varies {
                    let field = &mut found["body"][name.as_str()];
                    *field = shape(field);
                }
                if reply.is_none() && recorded_binary.is_some() {
                    *reply = Some(found.clone());
                }
                assert_has(&found, reply.as_ref().expect("no reply is recorded"));
            }
        }
    }
    if recorded_binary.is_some() {
        let lines = steps.iter().map(|step| serde_json::to_string(step).unwrap() + "\n");
        std::fs::write(path, lines.collect::<String>()).unwrap();
    }
}

/// The reply, less what differs from run to run.
async fn ask(
    server: &Server,
    secrets: &mut Secrets,
    line: &str,
    headers: &Pairs,
    body: &str,
) -> Value {
    let line = secrets.fill(line);
    let mut found = if let Some(target) = line.strip_prefix("WATCH ") {
        let response = server.request(Method::GET, target).send().await.unwrap();
        json!({"event": Events::new(response).next().await})
    } else {
        let (mut headers, body) = (headers.clone(), secrets.fill(body));
        headers.entry("content-length".into()).or_insert(body.len().to_string());
        let head: Vec<_> = headers.iter().map(|(name, text)| format!("{name}: {text}")).collect();
        let request = format!("{line} HTTP/1.1\r\n{}\r\n\r\n{body}", head.join("\r\n"));
        let mut socket = Socket::open(server).await;
        socket.send(&secrets.fill(&request)).await;
        let reply =
            if line.starts_with("HEAD ") { socket.head().await } else { socket.any_reply().await };
        summary(&reply.unwrap())
    };
    if found["status"] == 201 || line.starts_with("POST /join") {
        secrets.learn(&found["body"]);
    }
    loosen(&mut found, line.contains("seed") || body.contains("seed") || line.contains("/games/"));
    serde_json::from_str(&secrets.hide(&found.to_string())).unwrap()
}

fn summary(reply: &Reply) -> Value {
    // A list may grow, and its spacing and letter case mean nothing.
    let header = |name: &str| -> Value {
        match name {
            "content-type" | "location" | "cache-control" => reply.header(name).into(),
            "retry-after" if reply.header(name).parse::<u32>().is_ok() => "{number}".into(),
            _ => reply
                .header(name)
                .split(',')
                .map(|item| (item.trim().to_lowercase(), true))
                .collect(),
        }
    };
    // A browser ignores what a preflight exposes.
    let is_preflight = reply.headers.contains_key("access-control-max-age");
    let sent = (HEADERS.into_iter().filter(|&name| reply.headers.contains_key(name)))
        .filter(|name| !(is_preflight && name.contains("expose")));
    let body = match reply.header("content-type") {
        _ if reply.text.is_empty() => Value::Null,
        json if json.ends_with("json") => reply.json(),
        metrics if metrics.contains("openmetrics") => {
            let series = reply.text.lines().filter(|line| !line.starts_with('#'));
            let counts = series.filter(|line| !line.contains("_bucket") && !line.contains("_sum"));
            counts.map(|line| line.rsplit_once(' ').unwrap()).collect()
        }
        _ => "{text}".into(),
    };
    let headers: Value = sent.map(|name| (name, header(name))).collect();
    json!({"status": reply.status, "headers": headers, "body": body})
}

/// Puts its kind in place of each value that a release is free to choose.
fn loosen(value: &mut Value, is_seeded: bool) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| loosen(item, is_seeded)),
        Value::Object(fields) => {
            for (name, field) in fields {
                match (name.as_str(), &*field) {
                    ("detail" | "explanation" | "description", Value::String(text))
                        if text.contains(' ') =>
                    {
                        *field = "{sentence}".into();
                    }
                    ("expires_at" | "deadline", Value::String(text))
                        if text.len() == if name == "deadline" { 24 } else { 20 } =>
                    {
                        humantime::parse_rfc3339(text).unwrap();
                        *field = "{time}".into();
                    }
                    ("alpha_beta_nodes", Value::Number(_)) => *field = "{number}".into(),
                    ("seed", Value::Number(_)) if !is_seeded => *field = "{number}".into(),
                    _ => loosen(field, is_seeded),
                }
            }
        }
        _ => {}
    }
}

/// The kind of each value, with a list's first item standing for all.
fn shape(value: &Value) -> Value {
    match value {
        Value::Null => Value::Null,
        Value::Bool(_) => "{boolean}".into(),
        Value::Number(_) => "{number}".into(),
        Value::String(_) => "{string}".into(),
        Value::Array(items) => items.iter().take(1).map(shape).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name, shape(field))).collect(),
    }
}

/// What the placeholders stand for. `{id}`, `{invite}`, `{x}` and `{o}` are the latest game's.
#[derive(Default)]
struct Secrets(BTreeMap<&'static str, String>);

impl Secrets {
    fn learn(&mut self, game: &Value) {
        for (placeholder, pointer) in
            [("{id}", "/id"), ("{invite}", "/invite"), ("{x}", "/tokens/x"), ("{o}", "/tokens/o")]
        {
            let secret = game.pointer(pointer).and_then(Value::as_str);
            self.0.extend(secret.map(|secret| (placeholder, secret.to_owned())));
        }
    }

    fn fill(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (name, secret)| text.replace(name, secret))
    }

    fn hide(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (name, secret)| text.replace(secret, name))
    }
}

/// The URL of a stand-in for Redis that gives one answer to every command.
fn store_that_answers(answer: &'static str) -> String {
    let listener = TcpListener::bind(SocketAddr::from(([127, 0, 0, 1], 0))).unwrap();
    let url = format!("redis://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            std::thread::spawn(move || {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let mut commands = lines.filter(|line| line.starts_with('*'));
                commands.try_for_each(|_| (&stream).write_all(answer.as_bytes()))
            });
        }
    });
    url
}
