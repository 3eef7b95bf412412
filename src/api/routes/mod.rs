//! The handlers, by resource.

mod analysis;
mod boards;
mod deepening;
mod games;
mod operations;
mod watching;

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::http::Uri;
use axum::routing::get;

use super::app::App;
use super::body;
use super::problem::{Code, Problem};
use crate::page;

pub fn all() -> Router<Arc<App>> {
    Router::new()
        .merge(watching::routes())
        .merge(games::routes())
        .merge(boards::routes())
        .merge(analysis::routes())
        .merge(deepening::routes())
        .merge(operations::routes())
        .merge(page::routes(route_not_found))
        .fallback(route_not_found)
        .method_not_allowed_fallback(method_not_allowed)
}

/// A full server is still up. Failing its liveness probe would restart it, and lose its games.
pub fn overloaded() -> Router<Arc<App>> {
    let refuse = async || Problem::at_capacity("connections");
    Router::new().route("/health", get(operations::health).fallback(refuse)).fallback(refuse)
}

/// A fault of the body outranks this one.
async fn route_not_found(uri: Uri, body: Body) -> Problem {
    match body::read(body).await {
        Ok(_) => Problem::new(
            Code::RouteNotFound,
            format!("there is no route {}; see /docs", uri.path()),
        ),
        Err(fault) => fault.into(),
    }
}

async fn method_not_allowed() -> Problem {
    let detail = "this route does not take that method; use one from the Allow header";
    Problem::new(Code::MethodNotAllowed, detail)
}
