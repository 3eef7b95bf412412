//! An HTTP client that checks every reply against the specification.

use std::net::SocketAddr;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};

use super::{Events, PATIENCE, assert_has, spec};

#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    http: reqwest::Client,
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        let http = reqwest::Client::builder().no_proxy().read_timeout(PATIENCE).build().unwrap();
        Self { address, http }
    }

    pub fn url(&self, target: &str) -> String {
        format!("http://{}{target}", self.address)
    }

    pub fn request(&self, method: Method, target: &str) -> RequestBuilder {
        self.http.request(method, self.url(target))
    }

    pub async fn send(&self, request: RequestBuilder) -> Reply {
        let request = request.build().unwrap();
        let (method, path) = (request.method().clone(), request.url().path().to_owned());
        let reply = Reply::read(self.http.execute(request).await.unwrap()).await;
        spec::check_reply(&method, &path, &reply);
        reply
    }

    pub async fn get(&self, target: &str) -> Reply {
        self.send(self.request(Method::GET, target)).await
    }

    /// Sends a JSON value or any text, with no Content-Type.
    pub async fn post(&self, target: &str, body: impl ToString) -> Reply {
        self.send(self.request(Method::POST, target).body(body.to_string())).await
    }

    pub async fn create(&self, setup: Value) -> Match {
        self.handle(self.post("/games", setup).await.ok())
    }

    /// A handle on a game that was created elsewhere.
    pub fn handle(&self, created: Value) -> Match {
        let path = format!("/games/{}", created["id"].as_str().unwrap());
        Match { client: self.clone(), path, created, token: None }
    }

    /// Takes an open seat, and returns the game with that seat's token.
    pub async fn take_seat(&self, invite: &Value) -> Match {
        let game = self.handle(self.post("/join", json!({"invite": invite})).await.ok());
        game.seat(game.created["tokens"].as_object().unwrap().keys().next().unwrap())
    }

    /// A game that O has joined, as X has it and as O has.
    pub async fn strangers(&self, mut setup: Value) -> [Match; 2] {
        setup["o"] = "open".into();
        let host = self.create(setup).await.seat("x");
        let guest = self.take_seat(&host.created["invite"]).await;
        [host, guest]
    }

    /// Asserts that the game of a stored sample reads as it did, and plays on if it is in progress.
    pub async fn resume(&self, sample: &Value) {
        let (mut game, stored) = (self.handle(sample["game"].clone()), &sample["game"]);
        let shown = game.read().await.ok();
        assert_has(&shown, stored);
        if let Some(turn) = stored["turn"].as_str() {
            game.token = sample["tokens"][turn.to_lowercase()].as_str().map(str::to_owned);
            let next = json!({"cell": shown["legal_moves"][0], "version": shown["version"]});
            game.post("moves", next).await.ok();
        }
    }

    /// The value of one series, such as `live_games`. A counter that has never counted is 0.
    pub async fn metric(&self, series: &str) -> u64 {
        let (page, name) = (self.get("/metrics").await.text, format!("tictactoe_{series} "));
        page.lines().find_map(|line| line.strip_prefix(&name)).map_or(0, |n| n.parse().unwrap())
    }
}

/// One game, as one client sees it.
#[derive(Clone)]
pub struct Match {
    pub client: Client,
    pub path: String,
    pub created: Value,
    pub token: Option<String>,
}

impl Match {
    pub fn id(&self) -> &str {
        self.created["id"].as_str().unwrap()
    }

    /// The same game with the token of `side`, which is `x` or `o`.
    pub fn seat(&self, side: &str) -> Self {
        self.with_token(self.created["tokens"][side].as_str().unwrap())
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    /// The same game through another replica.
    pub fn via(&self, client: &Client) -> Self {
        Self { client: client.clone(), ..self.clone() }
    }

    pub async fn read(&self) -> Reply {
        self.client.get(&self.path).await
    }

    pub async fn wait_after(&self, version: &Value) -> Reply {
        self.client.get(&format!("{}?after={version}", self.path)).await
    }

    pub async fn play(&self, cell: u8) -> Reply {
        self.post("moves", json!({"cell": cell})).await
    }

    /// Plays these cells, and returns the game after the last.
    pub async fn play_all(&self, cells: &[u8]) -> Value {
        for &cell in cells {
            self.play(cell).await.ok();
        }
        self.read().await.ok()
    }

    pub async fn post(&self, action: &str, body: impl ToString) -> Reply {
        let request = self.client.request(Method::POST, &format!("{}/{action}", self.path));
        self.send(request.body(body.to_string())).await
    }

    pub async fn delete(&self) -> Reply {
        self.send(self.client.request(Method::DELETE, &self.path)).await
    }

    pub async fn watch(&self) -> Events {
        let request = self.client.request(Method::GET, &format!("{}/events", self.path));
        Events::new(request.send().await.unwrap())
    }

    async fn send(&self, mut request: RequestBuilder) -> Reply {
        if let Some(token) = &self.token {
            request = request.bearer_auth(token);
        }
        self.client.send(request).await
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub async fn read(response: Response) -> Self {
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Self { status, headers, text: response.text().await.unwrap() }
    }

    /// A header's value, or nothing.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    /// Asserts success, and returns the body.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(matches!(self.status, 200 | 201), "{} {}", self.status, self.text);
        self.json()
    }

    /// Asserts this error, and returns it.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        let problem = self.json();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{problem}");
        problem
    }
}
