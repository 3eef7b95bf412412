//! Two server processes on one store.

use futures_util::future::join_all;
use serde_json::json;

use super::key;
use crate::store::{model, races, retries};
use crate::support::{Match, Redis, Server, assert_has, eventually};

async fn pair() -> (Redis, Server, Server) {
    let redis = Redis::start(&[]).await;
    let (one, two) = (Server::on(&redis).await, Server::on(&redis).await);
    (redis, one, two)
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn racing_changes_have_one_winner_across_replicas() {
    let (_redis, one, two) = pair().await;
    for _ in 0..30 {
        let game = one.create(json!({})).await;
        retries::race(&[game.via(&two), game]).await;
    }
    let game = one.create(json!({})).await;
    retries::storm(&[game.via(&two), game]).await;
    model::check(&[&one, &two]).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn refereed_races_come_out_one_way_while_a_replica_is_killed() {
    let (_redis, one, two) = pair().await;
    let kill = async {
        let rematches = r#"http_requests_total{route="/games/{id}/rematch",status="200"}"#;
        eventually("most of the rematches", async || one.metric(rematches).await >= 200).await;
        two.process.signal("KILL");
    };
    let replicas = [&*one, &*two];
    tokio::join!(races::check(&replicas, 300), kill);
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_game_is_read_once_for_all_its_spectators() {
    let (redis, one, two) = pair().await;
    let game = one.create(json!({})).await;
    let mut crowd = join_all((0..100).map(async |_| game.via(&two).watch().await)).await;
    redis.tell(&["CONFIG", "RESETSTAT"]);
    let played = game.play(1).await.ok();
    for events in &mut crowd {
        events.expect("game").await;
        assert_eq!(events.expect("game").await, played);
    }
    let stats: String = redis.ask(&["INFO", "commandstats"]);
    let reads = stats.split_once("getex:calls=").unwrap().1.split(',').next().unwrap();
    assert!(reads.parse::<u32>().unwrap() < 20, "{stats}");
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_stream_sends_what_differs_after_the_store_has_lost_a_move() {
    let (redis, one, _) = pair().await;
    let game = one.create(json!({})).await;
    let unplayed: String = redis.ask(&["GET", &key(&game)]);
    game.play(1).await.ok();
    let mut events = game.watch().await;
    assert_has(&events.expect("game").await, &json!({"version": 1, "board": "X...O...."}));
    let channels = || redis.ask::<Vec<String>>(&["PUBSUB", "CHANNELS"]);
    eventually("the subscription", async || channels() == [key(&game)]).await;

    redis.tell(&["SET", &key(&game), &unplayed]);
    let played = game.play(9).await.ok();
    while events.expect("game").await != played {}
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn seats_retries_and_streams_work_across_replicas() {
    let (_redis, one, two) = pair().await;
    let game = one.create(json!({"protected": true})).await;
    let mut events = game.via(&two).watch().await;
    events.expect("game").await;

    game.via(&two).play(1).await.problem(401, "unauthorized");
    let (seat, body) = (game.seat("x"), json!({"cell": 1, "version": 0}));
    let played = seat.post("moves", &body).await.ok();
    assert_eq!(events.expect("game").await, played);
    assert_eq!(seat.via(&two).post("moves", &body).await.ok(), played);
    seat.delete().await;
    assert_eq!(events.expect("gone").await["reason"], "deleted");
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn killing_either_replica_loses_nothing() {
    let (redis, mut one, mut two) = pair().await;
    let game = one.create(json!({"protected": true})).await.seat("x");
    let first = game.play(1).await.ok();
    one.process.kill();
    assert_eq!(game.via(&two).read().await.ok(), first);
    let second = game.via(&two).play(2).await.ok();
    two.process.kill();

    let successor = Server::on(&redis).await;
    assert_eq!(game.via(&successor).read().await.ok(), second);
    assert_has(&game.via(&successor).play(7).await.ok(), &json!({"version": 3}));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn many_streams_share_two_connections_and_leave_no_subscription() {
    let redis = Redis::start(&[]).await;
    let server = Server::on(&redis).await;
    let games = join_all((0..50).map(|_| server.create(json!({})))).await;
    let streams = join_all(games.iter().map(Match::watch)).await;
    let channels = || redis.ask::<Vec<String>>(&["PUBSUB", "CHANNELS"]).len();
    eventually("a channel for each game", async || channels() == 50).await;
    let clients = || redis.ask::<String>(&["CLIENT", "LIST"]).lines().count();
    eventually("the replica's two connections and this one", async || clients() == 3).await;

    drop(streams);
    eventually("no channel", async || channels() == 0).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn asking_for_the_events_of_an_unknown_game_subscribes_to_nothing() {
    let redis = Redis::start(&[]).await;
    let server = Server::on(&redis).await;
    let (gone, live) = (server.create(json!({})).await, server.create(json!({})).await);
    gone.delete().await;
    for _ in 0..20 {
        server.get(&format!("{}/events", gone.path)).await.problem(404, "game_not_found");
    }
    let _events = live.watch().await;
    let commands = || redis.ask::<String>(&["INFO", "commandstats"]);
    eventually("one subscription", async || commands().contains("_subscribe:calls=1,")).await;
    assert!(!commands().contains("unsubscribe"));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_lost_notification_is_made_up_for_by_the_next_ping() {
    let (redis, one, two) = pair().await;
    let game = one.create(json!({})).await;
    let mut events = game.via(&two).watch().await;
    events.expect("game").await;
    let channels = || redis.ask::<Vec<String>>(&["PUBSUB", "CHANNELS"]);
    eventually("the subscription", async || channels() == [key(&game)]).await;

    redis.tell(&["ACL", "SETUSER", "default", "-publish"]);
    let played = game.play(1).await.ok();
    assert_eq!(events.expect("game").await, played);
    assert_eq!(events.expect("ping").await, json!({"version": 1}));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_stream_outlives_the_connection_that_notifies_it() {
    let (redis, one, two) = pair().await;
    let game = one.create(json!({})).await;
    let mut events = game.via(&two).watch().await;
    events.expect("game").await;
    let cut = || redis.ask::<u32>(&["CLIENT", "KILL", "TYPE", "pubsub"]);
    eventually("a subscriber to cut off", async || cut() == 1).await;
    for cell in [1, 2] {
        let played = game.play(cell).await.ok();
        assert_eq!(events.expect("game").await, played);
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_timely_move_is_not_timed_out_by_another_replica() {
    let redis = Redis::start(&[]).await;
    let playing = Server::start(&["--store", &redis.url(), "--search-threads", "1"]).await;
    crate::store::clock::assert_timely_move_stands(&playing, &*Server::on(&redis).await).await;
}
