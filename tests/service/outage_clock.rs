//! Nobody loses on time because the service was down.

use std::time::{Duration, SystemTime};

use serde_json::json;
use tempfile::TempDir;
use tokio::time::sleep;

use crate::support::{Match, Redis, Server, eventually, moment};

const OUTAGE: Duration = Duration::from_secs(4);

/// A game whose clock is running.
async fn timed(server: &Server, seconds: u32) -> Match {
    let setup = json!({"o": "human", "move_seconds": seconds, "first_move_seconds": seconds});
    server.create(setup).await
}

/// Has a game of 1 s, whose deadline passes unread, and returns it with one whose time ends in the
/// outage that follows, and one that has plenty.
async fn games_before_an_outage(server: &Server) -> [Match; 3] {
    let lost = timed(server, 1).await;
    sleep(Duration::from_secs(4)).await;
    [lost, timed(server, 3).await, timed(server, 600).await]
}

async fn check_after_the_outage(server: &Server, games: [Match; 3], not_before: SystemTime) {
    let [lost, hit, long] = games.map(|game| game.via(server));
    let read = hit.read().await.ok();
    assert_eq!((&read["status"], &read["version"]), (&json!("in_progress"), &json!(0)));
    assert!(moment(&read["deadline"]) >= not_before + Duration::from_millis(2990), "{read}");
    assert_eq!(lost.read().await.ok()["status"], "timeout");
    assert_eq!(long.read().await.ok()["deadline"], long.created["deadline"]);

    // The clock still runs.
    eventually("a timeout", async || hit.read().await.ok()["status"] == "timeout").await;
}

#[tokio::test]
async fn a_restart_on_sqlite_gives_the_move_its_time_again() {
    let folder = TempDir::new().unwrap();
    let store = format!("sqlite:{}", folder.path().join("games.db").display());
    let mut server = Server::start(&["--store", &store]).await;
    let games = games_before_an_outage(&server).await;
    server.process.kill();
    sleep(OUTAGE).await;
    let restart = SystemTime::now();
    check_after_the_outage(&Server::start(&["--store", &store]).await, games, restart).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_hung_redis_gives_the_move_its_time_again() {
    let redis = Redis::start(&[]).await;
    let server = Server::on(&redis).await;
    let games = games_before_an_outage(&server).await;
    redis.process.signal("STOP");
    sleep(OUTAGE).await;
    let recovery = SystemTime::now();
    redis.process.signal("CONT");
    eventually("the store", async || server.get("/ready").await.status == 200).await;
    check_after_the_outage(&server, games, recovery).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn it_is_an_outage_only_if_every_replica_is_down() {
    let redis = Redis::start(&[]).await;
    let (mut one, mut two) = (Server::on(&redis).await, Server::on(&redis).await);
    let covered = timed(&one, 1).await;
    one.process.kill();
    let games = games_before_an_outage(&two).await;
    two.process.kill();
    sleep(OUTAGE).await;
    let restart = SystemTime::now();
    let three = Server::on(&redis).await;
    assert_eq!(covered.via(&three).read().await.ok()["status"], "timeout");
    check_after_the_outage(&three, games, restart).await;
}
