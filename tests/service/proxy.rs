//! `deploy/nginx.conf`, in front of two replicas.

use std::process::Command;

use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;

use crate::page::browser::Browser;
use crate::support::{Client, Process, Redis, Server, eventually, free_port};

const SITE: &str = include_str!("../../deploy/nginx.conf");

async fn status(request: reqwest::RequestBuilder) -> Option<u16> {
    Some(request.send().await.ok()?.status().as_u16())
}

/// Once it answers: the process, and a client of it.
async fn nginx(site: &str, replicas: [&Server; 2], folder: &TempDir) -> (Process, Client) {
    let port = free_port();
    let site = site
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
    let (process, proxy) = (Process::spawn(command), Client::new(([127, 0, 0, 1], port).into()));
    eventually("nginx", async || status(proxy.request(Method::GET, "/")).await.is_some()).await;
    (process, proxy)
}

#[tokio::test]
#[ignore = "needs nginx and redis-server"]
async fn the_proxy_passes_events_hides_metrics_and_outlives_a_replica() {
    let redis = Redis::start(&[]).await;
    let flags = ["--store", &redis.url(), "--client-ip-header", "X-Forwarded-For", "--access-log"];
    let (mut one, mut two) = (Server::start(&flags).await, Server::start(&flags).await);
    let folder = TempDir::new().unwrap();
    let (_nginx, proxy) = nginx(SITE, [&one, &two], &folder).await;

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

#[tokio::test]
#[ignore = "needs nginx, chromium and chromedriver"]
async fn the_page_and_the_reference_work_under_a_prefix() {
    let (server, folder) = (Server::start(&[]).await, TempDir::new().unwrap());
    let site = (SITE.replace("location / {", "location /ttt/ {")).replace(
        "proxy_pass http://tictactoe;",
        "proxy_pass http://tictactoe/; proxy_redirect / /ttt/;",
    );
    let (_nginx, proxy) = nginx(&site, [&server, &server], &folder).await;
    let created = proxy.request(Method::POST, "/ttt/games").send().await.unwrap();
    assert!(created.headers()["location"].to_str().unwrap().contains("/ttt/games/"));

    let page = Browser::open(&proxy.url("/ttt")).await;
    page.start(&[("level", "perfect")]).await;
    page.play(&[1]).await;
    page.shows("X...O....").await;
    for address in ["/ttt/docs", "/ttt/docs/"] {
        page.window.goto(&proxy.url(address)).await.unwrap();
        page.click("#operations-games-createGame .opblock-summary-control").await;
        page.click(".execute").await;
        page.reads(".request-url", &proxy.url("/ttt/games")).await;
        page.reads(".live-responses-table", "in_progress").await;
    }
    page.close().await;
}
