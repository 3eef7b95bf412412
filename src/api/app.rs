//! What the handlers share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use tokio_util::sync::CancellationToken;

use super::client::Client;
use super::metrics::Metrics;
use super::problem::Result;
use super::rate_limit::RateLimiter;
use super::streams::Streams;
use crate::config::Config;
use crate::engine::variants::{Position, Searcher};
use crate::game::{Answer, Question};
use crate::pool::{Pool, Purpose};
use crate::store::{OpenError, Store};

pub type AppState = axum::extract::State<Arc<App>>;

/// What a service that has been told to stop goes through.
#[derive(Clone, Copy)]
pub enum Phase {
    /// It serves on, but is not ready.
    Draining = 1,
    /// Each reply is its connection's last.
    Closing,
}

pub struct App {
    pub store: Arc<Store>,
    pub pool: Pool,
    pub streams: Streams,
    pub rate_limiter: Option<RateLimiter>,
    pub metrics: Metrics,
    pub access_log: bool,
    phase: AtomicU8,
}

impl App {
    pub fn new(config: &Config, closing: CancellationToken) -> Result<Self, OpenError> {
        let mut metrics = Metrics::new();
        let store = Store::open(
            &config.store,
            config.game_ttl,
            config.max_games,
            metrics.result_counter(),
        )?;
        Ok(Self {
            store: Arc::new(store),
            pool: Pool::start(config.search_threads(), &mut metrics.registry),
            streams: Streams::new(config.max_connections, closing),
            rate_limiter: config.rate_limit.0.map(RateLimiter::new),
            metrics,
            access_log: config.access_log,
            phase: AtomicU8::new(0),
        })
    }

    pub fn enter(&self, phase: Phase) {
        self.phase.store(phase as u8, Relaxed);
    }

    pub fn has_reached(&self, phase: Phase) -> bool {
        self.phase.load(Relaxed) >= phase as u8
    }

    /// Runs `work` on the pool, unless `position` is 3×3 or finished and so takes no search.
    pub async fn analyse<T: Send + 'static>(
        &self,
        position: &Position,
        work: impl FnOnce(&mut Searcher) -> T + Send + 'static,
    ) -> Result<T> {
        if position.variant().is_3x3() || position.turn().is_none() {
            return Ok(work(&mut Searcher::new()));
        }
        Ok(Box::pin(self.pool.run(Purpose::Analysis, work)).await?)
    }

    /// Boxed, so that the many requests which need no search carry no room for one.
    pub async fn answer(&self, question: Box<Question>) -> Result<Box<Answer>> {
        Ok(Box::pin(
            self.pool.run(Purpose::Game, move |searcher| Box::new(question.answer(searcher))),
        )
        .await?)
    }

    /// Takes one new game from the client's allowance, if there is a rate limit.
    pub fn charge(&self, client: Option<Client>) -> Result<()> {
        self.rate_limiter
            .as_ref()
            .zip(client)
            .map_or(Ok(()), |(limiter, client)| limiter.admit(client))
    }
}
