//! Redis down, hung, read-only or full.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::timeout;

use crate::support::{Match, Redis, Reply, Server, assert_has, eventually};

const DURABLE: [&str; 4] = ["--appendonly", "yes", "--appendfsync", "always"];

/// The contract's deadline for `store_unavailable`.
async fn promptly(request: impl Future<Output = Reply>) -> Reply {
    timeout(Duration::from_secs(2), request).await.expect("a request hung")
}

/// Checks the service between `fail` and `mend`, and that it then recovers by itself.
async fn survive(fail: impl FnOnce(&mut Redis), mend: impl AsyncFnOnce(&mut Redis)) {
    let mut redis = Redis::start(&DURABLE).await;
    let server = Server::on(&redis).await;
    let game = server.create(json!({})).await;
    let before = game.play(1).await.ok();
    let mut events = game.watch().await;
    events.expect("game").await;

    fail(&mut redis);
    let replies = tokio::join!(
        promptly(game.read()),
        promptly(game.play(2)),
        promptly(server.post("/games", "")),
        promptly(server.get("/ready")),
    );
    for reply in <[Reply; 4]>::from(replies) {
        reply.problem(503, "store_unavailable");
    }
    for target in ["/health", "/best-move?board=.........", "/metrics"] {
        assert_eq!(server.get(target).await.status, 200);
    }
    assert_eq!(events.next().await, None, "a stream closes without gone");

    mend(&mut redis).await;
    eventually("readiness", async || server.get("/ready").await.status == 200).await;
    assert_eq!(game.watch().await.expect("game").await, before);
    game.play(2).await.ok();
    server.process.line_with("available again").await;
    assert_eq!(server.process.output().matches("is unavailable").count(), 1);
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn the_service_survives_a_store_that_is_down() {
    survive(|redis| redis.process.kill(), Redis::restart).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn the_service_survives_a_store_that_hangs() {
    survive(|redis| redis.process.signal("STOP"), async |redis| redis.process.signal("CONT")).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn the_service_survives_a_store_that_is_read_only() {
    let silent_primary = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = silent_primary.local_addr().unwrap().port().to_string();
    let demote = |redis: &mut Redis| redis.tell(&["REPLICAOF", "127.0.0.1", &port]);
    survive(demote, async |redis| redis.tell(&["REPLICAOF", "NO", "ONE"])).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_full_store_refuses_new_games_and_lets_live_ones_go_on() {
    let redis = Redis::start(&[]).await;
    let server = Server::on(&redis).await;
    let game = server.create(json!({})).await;
    redis.tell(&["CONFIG", "SET", "maxmemory", "1"]);
    server.post("/games", "").await.problem(503, "at_capacity");
    game.play(1).await.ok();
    server.get("/ready").await.ok();
    assert_eq!(game.delete().await.status, 204);
    redis.tell(&["CONFIG", "SET", "maxmemory", "0"]);
    server.post("/games", "").await.ok();
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn an_outage_and_its_end_are_noticed_with_no_request_waiting() {
    let redis = Redis::start(&[]).await;
    let server = Server::on(&redis).await;
    server.get("/ready").await.ok();
    redis.process.signal("STOP");
    server.process.line_with("the store is unavailable").await;
    redis.process.signal("CONT");
    server.process.line_with("available again").await;
}

#[derive(Default)]
struct Traffic {
    acknowledged: Cell<u32>,
    failed: Cell<u32>,
    stop: Cell<bool>,
}

impl Traffic {
    /// Moves and undoes in turn, and retries as a client should. Each version must follow the last.
    async fn play(&self, game: &Match) {
        let mut version = 0;
        while !self.stop.get() {
            let (action, body, board) = match version % 2 {
                0 => ("moves", json!({"cell": 1, "version": version}), "X...O...."),
                _ => ("undo", json!({"version": version}), "........."),
            };
            let reply = promptly(game.post(action, body)).await;
            if reply.status == 503 {
                self.failed.update(|count| count + 1);
                tokio::time::sleep(Duration::from_millis(20)).await;
            } else {
                version += 1;
                assert_has(&reply.ok(), &json!({"version": version, "board": board}));
                self.acknowledged.update(|count| count + 1);
            }
        }
    }
}

async fn grows(counter: &Cell<u32>, by: u32) {
    let target = counter.get() + by;
    eventually("more traffic", async || counter.get() >= target).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn no_acknowledged_change_is_lost_or_doubled_when_redis_is_killed_or_frozen() {
    let mut redis = Redis::start(&DURABLE).await;
    let (one, two) = (Server::on(&redis).await, Server::on(&redis).await);
    let games = join_all([&one, &two].repeat(4).into_iter().map(|on| on.create(json!({})))).await;
    let traffic = Traffic::default();
    let havoc = async {
        for _ in 0..3 {
            grows(&traffic.acknowledged, 50).await;
            redis.process.kill();
            grows(&traffic.failed, 8).await;
            redis.restart().await;
            grows(&traffic.acknowledged, 50).await;
            redis.process.signal("STOP");
            grows(&traffic.failed, 8).await;
            redis.process.signal("CONT");
        }
        grows(&traffic.acknowledged, 50).await;
        traffic.stop.set(true);
    };
    tokio::join!(join_all(games.iter().map(|game| traffic.play(game))), havoc);
}
