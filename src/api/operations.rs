//! The routes for operators and their tools.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::wire::{self, Caching};
use super::{App, Problem, Reply, Shared};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/health", get(health))
        .route("/ready", get(ready))
        .route("/metrics", get(metrics))
        .route("/openapi.yaml", get(openapi))
}

pub async fn health() -> Response {
    wire::reply(r#"{"status":"ok"}"#, Caching::Never)
}

async fn ready(State(app): Shared) -> Reply {
    app.store.count().await?;
    Ok(health().await)
}

async fn metrics(State(app): Shared) -> Reply {
    const OPENMETRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

    let games = app.store.count().await.ok();
    let text = app.metrics.render(games, app.streams.open()).map_err(Problem::internal)?;
    Ok(([Caching::Never.header()], [(CONTENT_TYPE, OPENMETRICS)], text).into_response())
}

async fn openapi() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/yaml")], include_str!("../../openapi.yaml"))
}
