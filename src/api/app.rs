//! What the handlers share.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::metrics::Metrics;
use super::rate_limit::RateLimiter;
use super::streams::Streams;
use crate::config::Config;
use crate::store::Store;

pub type AppState = axum::extract::State<Arc<App>>;

pub struct App {
    pub store: Arc<Store>,
    pub streams: Streams,
    pub rate_limiter: Option<RateLimiter>,
    pub metrics: Metrics,
    pub access_log: bool,
}

impl App {
    pub fn new(config: &Config, store: Arc<Store>, closing: CancellationToken) -> Self {
        Self {
            store,
            streams: Streams::new(config.max_connections, closing),
            rate_limiter: config.rate_limit.0.map(RateLimiter::new),
            metrics: Metrics::new(),
            access_log: config.access_log,
        }
    }
}
