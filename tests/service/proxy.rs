//! `deploy/nginx.conf`, in front of two replicas.

use std::process::Command;

use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Client, Process, Redis, Server, eventually, free_port};

fn nginx(port: u16, replicas: [&Server; 2], folder: &TempDir) -> Process {
    let site = include_str!("../../deploy/nginx.conf")
        .replace("replica-1:8080", &replicas[0].address.to_string())
        .replace("replica-2:8080", &replicas[1].address.to_string())
        .replace("listen 8080", &format!("listen 127.0.0.1:{port}"));
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let main = "daemon off; master_process off; pid pid; error_log stderr; events {}";
    let whole = format!("{main} http {{ access_log off; {scratch} {site} }}");
    std::fs::write(folder.path().join("nginx.conf"), whole).unwrap();
    let mut command = Command::new("nginx");
    command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
    Process::spawn(command)
}

#[tokio::test]
#[ignore = "needs nginx and redis-server"]
async fn the_proxy_passes_events_hides_metrics_and_outlives_a_replica() {
    let redis = Redis::start(&[]).await;
    let flags = ["--store", &redis.url(), "--client-ip-header", "X-Forwarded-For", "--access-log"];
    let (mut one, mut two) = (Server::start(&flags).await, Server::start(&flags).await);
    let (port, folder) = (free_port(), TempDir::new().unwrap());
    let _nginx = nginx(port, [&one, &two], &folder);
    let proxy = Client::new(([127, 0, 0, 1], port).into());
    let status =
        async |request: reqwest::RequestBuilder| Some(request.send().await.ok()?.status().as_u16());
    eventually("nginx", async || status(proxy.request(Method::GET, "/ready")).await == Some(200))
        .await;

    // A buffering proxy would hold these few bytes back for good.
    let game = proxy.create(json!({})).await;
    let mut events = game.watch().await;
    events.expect("game").await;
    let played = game.play(1).await.ok();
    assert_eq!(events.expect("game").await, played);

    assert_eq!(status(proxy.request(Method::GET, "/metrics")).await, Some(404));
    one.process.kill();
    game.play_all(&[2, 7]).await;

    let disguised = proxy.request(Method::GET, "/levels").header("x-forwarded-for", "192.0.2.1");
    proxy.send(disguised).await.ok();
    assert!(two.process.line_with("/levels").await.contains("client=127.0.0.1"));

    two.process.kill();
    game.read().await.problem(503, "at_capacity");
}
