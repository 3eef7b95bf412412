//! The HTTP interface, as `openapi.yaml` describes it.
//!
//! A request passes the [`edge`], is parsed once by [`input`] into domain types, is applied once by
//! a handler, and is rendered once by [`wire`]. Whatever goes wrong becomes a [`Problem`].

mod analysis;
mod client;
mod cors;
mod edge;
mod events;
mod games;
pub mod input;
mod metrics;
mod operations;
mod problem;
mod rate_limit;
mod wire;

use std::sync::Arc;

use axum::Router;
use axum::http::{Method, Uri};
use axum::routing::get;
use tokio_util::sync::CancellationToken;

pub use self::cors::AllowedOrigin;
pub use self::edge::Api;
use self::events::Streams;
use self::metrics::Metrics;
use self::problem::{Code, Problem};
pub use self::rate_limit::Rate;
use self::rate_limit::RateLimiter;
use crate::config::Config;
use crate::page;
use crate::store::Store;

/// What the handlers share.
struct App {
    store: Arc<Store>,
    streams: Streams,
    rate_limiter: Option<RateLimiter>,
    metrics: Metrics,
}

type Shared = axum::extract::State<Arc<App>>;
type Reply = Result<axum::response::Response, Problem>;

impl App {
    fn new(config: &Config, store: Arc<Store>, closing: CancellationToken) -> Self {
        Self {
            store,
            streams: Streams::new(config.max_connections, closing),
            rate_limiter: config.rate_limit.0.map(RateLimiter::new),
            metrics: Metrics::new(),
        }
    }
}

fn router(app: Arc<App>) -> Router {
    Router::new()
        .merge(games::routes())
        .merge(events::routes())
        .merge(analysis::routes())
        .merge(operations::routes())
        .merge(page::routes())
        .fallback(route_not_found)
        .method_not_allowed_fallback(method_not_allowed)
        .with_state(app)
}

/// A full server is still up. Failing its liveness probe would restart it, and lose its games.
fn overloaded_router() -> Router {
    let refuse = async || Problem::at_capacity("connections");
    Router::new().route("/health", get(operations::health).fallback(refuse)).fallback(refuse)
}

/// The body is read only because its faults outrank this one.
async fn route_not_found(uri: Uri, _: input::Payload) -> Problem {
    Problem::new(Code::RouteNotFound, format!("there is no route {}; see /docs", uri.path()))
}

async fn method_not_allowed(method: Method) -> Problem {
    let detail = format!("this route does not take {method}; use a method from the Allow header");
    Problem::new(Code::MethodNotAllowed, detail)
}
