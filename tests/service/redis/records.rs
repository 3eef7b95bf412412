//! What is stored, and what is done with records that cannot be read.

use serde_json::{Value, json};

use super::key;
use crate::support::{Redis, Server};

#[tokio::test]
#[ignore = "needs redis-server"]
async fn every_sample_record_opens_whole_and_plays_on() {
    let redis = Redis::start(&[]).await;
    let server = Server::on(&redis).await;
    let samples = [
        include_str!("../../fixtures/records/format-1.json"),
        include_str!("../../fixtures/records/format-2.json"),
        include_str!("../../fixtures/records/1.1.0.json"),
        include_str!("../../fixtures/records/format-3.json"),
        include_str!("../../fixtures/records/1.2.0.json"),
        include_str!("../../fixtures/records/format-4.json"),
        include_str!("../../fixtures/records/2.0.0.json"),
    ]
    .map(|file| serde_json::from_str::<Vec<Value>>(file).unwrap());
    assert_eq!(samples.each_ref().map(Vec::len), [9, 8, 9, 5, 8, 3, 9]);
    for sample in samples.concat() {
        let game = server.handle(sample["game"].clone());
        redis.tell(&["SET", &key(&game), &sample["record"].to_string()]);
        server.resume(&sample).await;
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_game_is_one_key_with_a_ttl_and_no_token() {
    let redis = Redis::start(&[]).await;
    let server = Server::on(&redis).await;
    let game = server.create(json!({"protected": true})).await.seat("x");
    redis.tell(&["EXPIRE", &key(&game), "60"]);
    game.play(1).await.ok();
    assert_eq!(redis.ask::<Vec<String>>(&["KEYS", "*:*:*"]), [key(&game)]);
    assert!((86_300..=86_400).contains(&redis.ask::<u32>(&["TTL", &key(&game)])));
    assert!(!redis.ask::<String>(&["GET", &key(&game)]).contains(&game.token.unwrap()));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn an_invite_is_a_key_of_its_own_with_a_ttl() {
    let redis = Redis::start(&[]).await;
    Server::on(&redis).await.create(json!({"o": "open"})).await;
    let invites: Vec<String> = redis.ask(&["KEYS", "tictactoe:invite:*"]);
    assert!((86_300..=86_400).contains(&redis.ask::<u32>(&["TTL", &invites[0]])));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_newer_or_unreadable_record_is_a_clean_error_and_stays_as_it_is() {
    let redis = Redis::start(&[]).await;
    let server = Server::on(&redis).await;
    for (write, record) in
        [("SET", r#"{"format":5}"#), ("SET", "{\"form"), ("SET", ""), ("RPUSH", "x")]
    {
        let game = server.create(json!({})).await;
        redis.tell(&["DEL", &key(&game)]);
        redis.tell(&[write, &key(&game), record]);
        let stored = || redis.ask::<Vec<u8>>(&["DUMP", &key(&game)]);
        let before = stored();
        for reply in [game.read().await, game.play(1).await, game.delete().await] {
            reply.problem(500, "internal_error");
        }
        assert_eq!(stored(), before);
        assert!(!server.process.output().contains(game.id()));
    }
    server.process.line_with("it is in format 5").await;
    server.get("/ready").await.ok();
}
