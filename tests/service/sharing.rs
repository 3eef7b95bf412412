//! No client shuts the others out, and the log says how the store stands.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::support::{Match, Redis, Reply, Server, Socket, eventually};

const BEHIND_A_PROXY: [&str; 2] = ["--client-ip-header", "x-client"];

async fn send_as(server: &Server, client: u8, method: Method, target: &str) -> Reply {
    server
        .send(server.request(method, target).header("x-client", format!("192.0.2.{client}")))
        .await
}

#[tokio::test]
async fn the_last_tenth_of_the_games_is_rationed_and_the_log_says_so() {
    let server = Server::start(&[BEHIND_A_PROXY, ["--max-games", "300"]].concat()).await;
    let create = async |client| send_as(&server, client, Method::POST, "/games").await;
    let mut games = Vec::new();
    let refusal = loop {
        match create(1).await {
            reply if reply.status == 201 => games.push(server.handle(reply.json())),
            refusal => break refusal,
        }
    };
    refusal.problem(429, "rate_limited");
    assert!((280..290).contains(&games.len()), "{}", games.len());
    server.process.line_with("nearly full").await;

    for client in games.len()..300 {
        create(u8::try_from(client - 200).unwrap()).await.ok();
    }
    create(2).await.problem(503, "at_capacity");
    server.process.line_with("the store is full").await;
    join_all(games.iter().take(40).map(Match::delete)).await;
    server.process.line_with("has room again").await;
}

#[tokio::test]
async fn a_client_with_a_hundred_streams_gets_none_of_the_last_tenth() {
    let server = Server::start(&[BEHIND_A_PROXY, ["--max-connections", "200"]].concat()).await;
    let events = format!("{}/events", server.create(json!({})).await.path);
    let mut streams = Vec::new();
    for _ in 0..162 {
        let mut socket = Socket::open(&server).await;
        assert_eq!(socket.get(&events).await.status, 200);
        streams.push(socket);
    }
    server.get(&events).await.problem(503, "at_capacity");
    let other = server.request(Method::GET, &events).header("x-client", "192.0.2.1");
    assert_eq!(other.send().await.unwrap().status(), 200);
}

#[tokio::test]
async fn a_move_and_a_hint_are_answered_in_the_middle_of_a_review_that_stays_the_same() {
    const REVIEW: &str = "/review?variant=gomoku&moves=h8i9j9g7";

    let server = Server::start(&["--search-threads", "1"]).await;
    let game = server.create(json!({"variant": "gomoku", "o": "easy"})).await;
    let undisturbed = server.get(REVIEW).await.ok();
    let interrupt = async {
        eventually("a review", async || server.metric("searches_running").await == 1).await;
        game.play(113).await.ok();
        server.get("/best-move?variant=gomoku&moves=h8&effort=quick").await.ok();
        server.metric(r#"searches_total{purpose="deep",result="done"}"#).await
    };
    let (review, reviews_done) = tokio::join!(server.get(REVIEW), interrupt);
    assert_eq!((review.ok(), reviews_done), (undisturbed, 1));
}

#[tokio::test]
async fn no_other_sites_page_can_read_the_metrics_and_a_generated_client_can() {
    let server = Server::start(&[]).await;
    for target in ["/metrics", "/openapi.yaml"] {
        let request = server.request(Method::GET, target).header("accept", "text/plain");
        let reply = server.send(request.header("origin", "https://a.example")).await;
        assert_eq!(reply.header("content-type"), "text/plain; charset=utf-8");
        let is_open = reply.headers.keys().any(|name| name.as_str().starts_with("access-control"));
        assert_eq!(is_open, target != "/metrics");
    }
}

#[tokio::test]
async fn the_first_line_of_the_log_says_what_games_survive() {
    let output = Server::start(&[]).await.process.output();
    assert!(output.lines().next().unwrap().contains("in memory, and do not survive"), "{output}");
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_redis_that_would_drop_games_gets_no_new_ones() {
    for policy in ["volatile-lru", "allkeys-random"] {
        let redis = Redis::start(&["--maxmemory", "2500kb", "--maxmemory-policy", policy]).await;
        let server = Server::start(&[BEHIND_A_PROXY, ["--store", &redis.url()]].concat()).await;
        let first = server.create(json!({})).await;
        for clients in (0..=u8::MAX).collect::<Vec<_>>().chunks(16).cycle() {
            let create = |&client: &u8| send_as(&server, client, Method::POST, "/games");
            if join_all(clients.iter().map(create)).await.iter().all(|reply| reply.status == 503) {
                break;
            }
        }
        first.play(1).await.ok();
        assert!(redis.ask::<String>(&["INFO", "stats"]).contains("evicted_keys:0"), "{policy}");
        server.process.line_with("the store is full").await;
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn the_log_says_what_a_redis_does_not_keep_or_show() {
    let redis = Redis::start(&["--appendonly", "no"]).await;
    let output = Server::on(&redis).await.process.output();
    assert!(output.lines().next().unwrap().contains("no append-only file"), "{output}");

    redis.tell(&["ACL", "SETUSER", "default", "-info"]);
    let server = Server::on(&redis).await;
    server.process.line_with("+info").await;
    server.create(json!({})).await.play(1).await.ok();
    assert!(!server.process.output().contains("unavailable"));
}
