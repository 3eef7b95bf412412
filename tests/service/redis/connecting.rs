//! Passwords, databases, TLS, and starting before Redis does.

use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Process, Redis, Server, binary, eventually, free_port};

fn documented_acl() -> Vec<&'static str> {
    let line =
        include_str!("../../../docs/stores.md").lines().find(|line| line.starts_with("ACL "));
    line.unwrap()
        .split(' ')
        .map(|word| if word == ">password" { ">hunter/2" } else { word })
        .collect()
}

async fn assert_unfit(url: &str, remedy: &str) {
    let server = Server::start(&["--store", url]).await;
    for _ in 0..10 {
        server.post("/games", r#"{"o": "open"}"#).await;
        server.get("/ready").await.problem(503, "store_unavailable");
    }
    server.process.line_with(remedy).await;
    let log = server.process.output();
    assert!(log.matches("ERROR").count() == 1 && !log.contains("available again"), "{log}");
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_server_that_cannot_take_a_move_is_not_ready_and_one_line_says_what_to_do() {
    let redis = Redis::start(&[]).await;
    for lacking in ["-evalsha", "-pexpire", "-set", "-del", "-get"] {
        redis.tell(&[documented_acl(), vec![lacking]].concat());
        assert_unfit(&format!("valkey://games:hunter%2F2@127.0.0.1:{}", redis.port), "the ACL")
            .await;
    }

    assert_unfit(&format!("{}/16", redis.url()), "the database number").await;
    redis.tell(&["CONFIG", "SET", "min-replicas-to-write", "1"]);
    assert_unfit(&redis.url(), "replicas back").await;

    let node = Redis::start(&["--cluster-enabled", "yes"]).await;
    let slots: Vec<String> = (0..16_384).map(|slot| slot.to_string()).collect();
    node.tell(
        &["CLUSTER", "ADDSLOTS"]
            .into_iter()
            .chain(slots.iter().map(String::as_str))
            .collect::<Vec<_>>(),
    );
    eventually("a cluster", async || node.ask::<String>(&["CLUSTER", "INFO"]).contains("state:ok"))
        .await;
    assert_unfit(&node.url(), "Cluster is not supported").await;
    assert_unfit(&format!("{}/1", node.url()), "Cluster is not supported").await;

    let (folder, port) = (TempDir::new().unwrap(), free_port());
    let settings = folder.path().join("sentinel.conf");
    std::fs::write(&settings, format!("bind 127.0.0.1\nport {port}\n")).unwrap();
    let mut command = Redis::program();
    command.arg(settings).arg("--sentinel");
    let sentinel = Process::spawn(command);
    sentinel.line_with("Sentinel ID").await;
    assert_unfit(&format!("redis://127.0.0.1:{port}"), "a Sentinel").await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn the_url_gives_a_user_a_password_and_a_database_and_no_password_is_logged() {
    let redis = Redis::start(&[]).await;
    redis.tell(&documented_acl());
    let url = |password| format!("redis://games:{password}@localhost:{}/3", redis.port);

    let server = Server::start(&["--store", &url("hunter%2F2")]).await;
    server.create(json!({})).await.play(1).await.ok();
    server.strangers(json!({})).await;
    server.create(json!({"o": "open"})).await.seat("x").delete().await;
    server.get("/ready").await.ok();
    // Two games, an invite and the uptime.
    assert!(redis.ask::<String>(&["INFO", "keyspace"]).contains("db3:keys=4"));
    assert_eq!(redis.ask::<Vec<redis::Value>>(&["ACL", "LOG"]), []);

    let locked_out = Server::start(&["--store", &url("hunter3")]).await;
    locked_out.process.line_with("the store is unavailable").await;
    locked_out.get("/ready").await.problem(503, "store_unavailable");
    assert!(!(server.process.output() + &locked_out.process.output()).contains("hunter"));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_password_that_redis_echoes_is_not_logged() {
    let redis =
        Redis::start(&["--rename-command", "HELLO", "", "--rename-command", "AUTH", ""]).await;
    for query in ["", "?protocol=resp3"] {
        let url = format!("redis://:hunter2@127.0.0.1:{}/{query}", redis.port);
        let server = Server::start(&["--store", &url]).await;
        assert!(!server.process.line_with("the store is unavailable").await.contains("hunter2"));
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn the_server_starts_before_its_store_does() {
    let mut redis = Redis::start(&[]).await;
    redis.process.kill();
    let server = Server::on(&redis).await;
    server.get("/ready").await.problem(503, "store_unavailable");
    redis.restart().await;
    eventually("readiness", async || server.get("/ready").await.status == 200).await;
}

#[tokio::test]
#[ignore = "needs redis-server and openssl"]
async fn tls_works_with_a_trusted_certificate_and_with_no_other() {
    let folder = TempDir::new().unwrap();
    let file = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (certificate, key) = (file("certificate.pem"), file("key.pem"));
    let mut openssl = Command::new("openssl");
    openssl.args("req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost".split(' '));
    openssl
        .args("-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE".split(' '));
    openssl.args(["-out", &certificate, "-keyout", &key]);
    assert!(Process::spawn(openssl).exit().await.success());

    let port = free_port().to_string();
    let files = ["--tls-cert-file", &certificate, "--tls-key-file", &key];
    let _redis =
        Redis::start(&[files, ["--tls-port", &port, "--tls-auth-clients", "no"]].concat()).await;
    let url = format!("rediss://localhost:{port}");
    let trusting = || {
        let mut command = binary();
        command.args(["--port", "0", "--store", &url]).env("SSL_CERT_FILE", &certificate);
        Server::run(command)
    };

    let (one, two) = (trusting().await, trusting().await);
    let game = one.create(json!({})).await;
    let mut events = game.via(&two).watch().await;
    events.expect("game").await;
    let played = game.play(1).await.ok();
    assert_eq!(events.expect("game").await, played);

    let wary = Server::start(&["--store", &url]).await;
    game.via(&wary).read().await.problem(503, "store_unavailable");
}
