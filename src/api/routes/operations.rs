//! The routes for operators and their tools.

use std::sync::Arc;

use axum::extract::{OriginalUri, State};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use serde::Serialize;

use crate::api::app::{App, Phase};
use crate::api::problem::{Code, Problem, Result};
use crate::page::text_or;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/health", get(health))
        .route("/ready", get(ready))
        .route("/metrics", get(metrics))
}

#[derive(Serialize)]
pub struct HealthView {
    status: &'static str,
}

pub async fn health() -> Json<HealthView> {
    Json(HealthView { status: "ok" })
}

async fn ready(State(app): State<Arc<App>>) -> Result<Json<HealthView>> {
    if app.has_reached(Phase::Draining) {
        let detail = "this replica is stopping; send requests to another";
        return Err(Problem::new(Code::AtCapacity, detail).retry_after(1));
    }
    app.store.check_ready().await?;
    Ok(health().await)
}

async fn metrics(
    State(app): State<Arc<App>>,
    OriginalUri(uri): OriginalUri,
    request: HeaderMap,
) -> Result<impl IntoResponse> {
    const OPENMETRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

    // A proxy's rule that hides this path must not be got around by a slash.
    if uri.path() != "/metrics" {
        return Err(Problem::new(Code::RouteNotFound, "there is no such route; ask for /metrics"));
    }
    let games = app.store.count().await.ok();
    let text = app.metrics.render(games, app.streams.open()).map_err(Problem::internal)?;
    Ok(([(CONTENT_TYPE, text_or(OPENMETRICS, &request))], text))
}
