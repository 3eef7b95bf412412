//! The service nested in another program's router.

use std::net::SocketAddr;

use axum::Router;
use axum::routing::get;
use reqwest::Method;
use serde_json::json;
use tictactoe::{Config, Service};
use tokio::sync::oneshot;

use crate::support::{Client, Events, Reply};

/// Serves under a prefix with a parameter, until the sender is dropped.
async fn host(config: &Config) -> (Client, oneshot::Sender<()>) {
    let (stop, stopped) = oneshot::channel();
    let games = Service::open(config).unwrap().into_router(async { _ = stopped.await });
    let app = Router::new().route("/", get(async || "home")).nest_service("/{club}/ttt", games);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = Client::new(listener.local_addr().unwrap());
    let app = app.into_make_service_with_connect_info::<SocketAddr>();
    tokio::spawn(axum::serve(listener, app).into_future());
    (client, stop)
}

/// The specification does not know the prefix, so the reply is not held to it.
async fn ask(client: &Client, method: Method, target: &str, body: &str) -> Reply {
    Reply::read(client.request(method, target).body(body.to_owned()).send().await.unwrap()).await
}

#[tokio::test]
async fn a_game_is_played_and_followed_under_the_prefix_until_the_shutdown() {
    let (client, stop) = host(&Config::default()).await;
    let created = ask(&client, Method::POST, "/chess/ttt/games", "").await;
    let game = created.header("location");
    assert_eq!(game, format!("/chess/ttt/games/{}", created.ok()["id"].as_str().unwrap()));
    let played = ask(&client, Method::POST, &format!("{game}/moves"), r#"{"cell": 1}"#).await;
    assert_eq!(played.ok()["board"], "X...O....");

    let stream = client.request(Method::GET, &format!("{game}/events")).send().await.unwrap();
    let mut events = Events::new(stream);
    assert_eq!(events.expect("game").await["version"], json!(1));
    drop(stop);
    assert_eq!(events.next().await, None);
}

#[tokio::test]
async fn the_page_is_found_with_its_files_and_the_hosts_own_routes_stay() {
    let (client, _stop) = host(&Config::default()).await;
    let page = client.request(Method::GET, "/chess/ttt").send().await.unwrap();
    assert_eq!((page.status().as_u16(), page.url().path()), (200, "/chess/ttt/"));
    for file in ["assets/main.js", "assets/swagger-ui.css", "docs", "metrics"] {
        assert_eq!(ask(&client, Method::GET, &format!("/chess/ttt/{file}"), "").await.status, 200);
    }
    ask(&client, Method::GET, "/chess/ttt/nothing", "").await.problem(404, "route_not_found");
    assert_eq!(ask(&client, Method::GET, "/", "").await.text, "home");
}

#[tokio::test]
async fn the_fields_of_the_config_apply() {
    let mut config = Config::default();
    config.rate_limit = "0.01".parse().unwrap();
    let (client, _stop) = host(&config).await;
    ask(&client, Method::POST, "/chess/ttt/games", "").await.ok();
    ask(&client, Method::POST, "/chess/ttt/games", "").await.problem(429, "rate_limited");
}
