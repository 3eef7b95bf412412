//! `deploy/nginx.conf`, in front of two replicas.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;

use crate::support::nginx::{SITE, nginx, status};
use crate::support::{Redis, Server, Socket, binary, eventually, free_port};

#[tokio::test]
#[ignore = "needs nginx and redis-server"]
async fn the_proxy_passes_events_hides_metrics_and_outlives_a_replica() {
    let redis = Redis::start(&[]).await;
    let flags = ["--store", &redis.url(), "--client-ip-header", "X-Forwarded-For", "--access-log"];
    let (mut one, mut two) = (Server::start(&flags).await, Server::start(&flags).await);
    let folder = TempDir::new().unwrap();
    let (nginx, proxy) = nginx(SITE, [&one, &two], &folder).await;

    // A buffering proxy would hold these few bytes back for good.
    let game = proxy.create(json!({})).await;
    let mut events = game.watch().await;
    events.expect("game").await;
    let played = game.play(1).await.ok();
    assert_eq!(events.expect("game").await, played);

    for hidden in ["/metrics", "/metrics/", "/metrics?after=/games/"] {
        assert_eq!(status(proxy.request(Method::GET, hidden)).await, Some(404));
    }
    one.process.kill();
    for _ in 0..4 {
        assert_eq!(two.create(json!({})).await.via(&proxy).delete().await.status, 204);
    }
    game.play_all(&[2, 7]).await;
    proxy.get(&format!("/best-move?board=.........&_={}", "x".repeat(15_000))).await.ok();
    for size in [70_000, 2_000_000] {
        let mut socket = Socket::open(&proxy).await;
        socket
            .send(&format!("POST /games HTTP/1.1\r\nHost: test\r\nContent-Length: {size}\r\n\r\n"))
            .await;
        socket.reply_to(Method::POST, "/games").await.problem(413, "body_too_large");
    }

    let disguised = proxy.request(Method::GET, "/levels").header("x-forwarded-for", "192.0.2.1");
    proxy.send(disguised).await.ok();
    assert!(two.process.line_with("/levels").await.contains("client=127.0.0.1"));

    two.process.kill();
    game.read().await.problem(503, "at_capacity");
    game.delete().await.problem(503, "at_capacity");
    let log = || std::fs::read_to_string(folder.path().join("access.log")).unwrap();
    eventually("a line in the log", async || log().contains("DELETE 503")).await;
    assert!(!(log() + &nginx.output()).contains(game.id()));
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn a_deletion_that_may_have_arrived_is_not_sent_again() {
    let (replicas, folder) =
        ([Server::start(&[]).await, Server::start(&[]).await], TempDir::new().unwrap());
    let site = SITE.replace("proxy_read_timeout 7s", "proxy_read_timeout 1s");
    let (_nginx, proxy) = nginx(&site, replicas.each_ref(), &folder).await;
    let game = replicas[0].create(json!({})).await.via(&proxy);
    for replica in &replicas {
        replica.process.signal("STOP");
    }
    game.delete().await.problem(503, "at_capacity");
    for replica in &replicas {
        replica.process.signal("CONT");
    }

    let log = || std::fs::read_to_string(folder.path().join("access.log")).unwrap();
    eventually("a line in the log", async || log().contains("DELETE")).await;
    assert!(log().trim_end().ends_with("upstream_status=504"), "{}", log());
}

#[tokio::test]
#[ignore = "needs nginx and redis-server"]
async fn replicas_restart_in_turn_with_no_failed_request_and_a_hung_one_is_passed_over() {
    let redis = Redis::start(&[]).await;
    let launch = |port: u16| {
        let mut command = binary();
        command.args(["--port", &port.to_string(), "--store", &redis.url(), "--drain-delay", "3s"]);
        Server::run(command)
    };
    let (mut replicas, folder) =
        ([launch(free_port()).await, launch(free_port()).await], TempDir::new().unwrap());
    let (_nginx, proxy) = nginx(SITE, replicas.each_ref(), &folder).await;

    let is_done = Cell::new(false);
    let play = async |_| {
        while !is_done.get() {
            proxy.create(json!({})).await.play(1).await.ok();
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let restart = async {
        for replica in &mut replicas {
            replica.process.signal("TERM");
            replica.process.exit().await;
            *replica = launch(replica.address.port()).await;
        }
        // Until nginx has taken the last one back.
        tokio::time::sleep(Duration::from_secs(3)).await;
        is_done.set(true);
    };
    tokio::join!(join_all((0..8).map(play)), restart);

    let game = proxy.create(json!({})).await;
    replicas[0].process.signal("STOP");
    for reply in join_all((0..8).map(|_| game.read())).await {
        reply.ok();
    }
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn the_proxy_holds_more_streams_than_nginx_would_by_default_and_lets_a_wait_last() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let (server, folder) = (Server::start(&[]).await, TempDir::new().unwrap());
    // They all come from one address here.
    let site = SITE.replace("tictactoe_clients 100", "tictactoe_clients 1000");
    let (_nginx, proxy) = nginx(&site, [&server, &server], &folder).await;
    let (game, mut streams) = (proxy.create(json!({})).await, Vec::new());
    for _ in 0..600 {
        let mut socket = Socket::open(&proxy).await;
        assert_eq!(socket.get(&format!("{}/events", game.path)).await.status, 200);
        streams.push(socket);
    }
    let (heard, played) = tokio::join!(game.wait_after(&game.created["version"]), async {
        tokio::time::sleep(Duration::from_secs(15)).await;
        game.play(1).await
    });
    assert_eq!(heard.ok(), played.ok());
}
