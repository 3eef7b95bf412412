//! nginx, with the settings in `deploy/`.

use std::process::Command;

use reqwest::Method;
use tempfile::TempDir;

use super::{Client, Process, Server, eventually, free_port};

pub const SITE: &str = include_str!("../../../deploy/nginx.conf");

pub async fn status(request: reqwest::RequestBuilder) -> Option<u16> {
    Some(request.send().await.ok()?.status().as_u16())
}

/// Starts nginx with `site`, and returns the process and a client once it answers.
pub async fn nginx(site: &str, replicas: [&Server; 2], folder: &TempDir) -> (Process, Client) {
    let port = free_port();
    let site = site
        .replace("replica-1:8080", &replicas[0].address.to_string())
        .replace("replica-2:8080", &replicas[1].address.to_string())
        .replace("/var/log/nginx/", "")
        .replace("listen 8080", &format!("listen 127.0.0.1:{port}"));
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let whole = include_str!("../../../deploy/nginx-main.conf")
        .replace("include /etc/nginx/conf.d/*.conf;", &(scratch + &site));
    let whole = format!("daemon off; master_process off; pid pid; error_log stderr; {whole}");
    std::fs::write(folder.path().join("nginx.conf"), whole).unwrap();
    let mut command = Command::new("nginx");
    command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
    let (process, proxy) = (Process::spawn(command), Client::new(([127, 0, 0, 1], port).into()));
    eventually("nginx", async || status(proxy.request(Method::GET, "/")).await.is_some()).await;
    (process, proxy)
}
