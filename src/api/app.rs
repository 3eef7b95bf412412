//! What the handlers share.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::thread::available_parallelism;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::cache::Cache;
use super::client::Client;
use super::metrics::Metrics;
use super::problem::Result;
use super::rate_limit::RateLimiter;
use super::streams::Streams;
use crate::config::{Config, Quota};
use crate::engine::variants::Cost;
use crate::engine::{Effort, Limits, Searcher};
use crate::pool::Pool;
use crate::store::{OpenError, Room, Store};

/// Ten at once, and then one a second.
const RATION: Quota = Quota { interval: Duration::from_secs(1), spare: 9 };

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
    pub pool: Arc<Pool>,
    pub cache: Cache,
    pub streams: Streams,
    /// A turn to draw a PNG. Each takes a core and some megabytes, so there is one for each core.
    pub painters: Arc<Semaphore>,
    pub rate_limiter: Option<RateLimiter>,
    /// For new games, while the store is nearly full.
    pub rations: RateLimiter,
    pub metrics: Metrics,
    pub access_log: bool,
    phase: AtomicU8,
}

impl App {
    pub fn new(config: &Config, closing: CancellationToken) -> Result<Self, OpenError> {
        let mut metrics = Metrics::new();
        let pool = Arc::new(Pool::start(config.search_thread_count(), &mut metrics.registry));
        let store = Store::open(
            &config.store,
            config.game_ttl,
            config.max_games,
            Arc::clone(&pool),
            metrics.result_counter(),
        )?;
        Ok(Self {
            store: Arc::new(store),
            pool,
            cache: Cache::default(),
            streams: Streams::new(config.max_connections, closing),
            painters: Arc::new(Semaphore::new(available_parallelism().map_or(1, NonZero::get))),
            rate_limiter: config.rate_limit.0.map(|quota| {
                RateLimiter::new(
                    quota,
                    "this address is asking for games, searches or pictures too fast",
                )
            }),
            rations: RateLimiter::new(
                RATION,
                "the server is nearly full, and this address is creating games too fast",
            ),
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

    /// Does the engine's `work` for `client`, whose allowance pays for any search.
    pub async fn think<T: Send + 'static>(
        &self,
        client: Client,
        cost: Cost,
        work: impl FnOnce(&mut Searcher, Limits<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        self.charge_for(client, cost)?;
        Ok(self.pool.analyse(cost, client.network(), work).await?)
    }

    pub fn charge_for(&self, client: Client, cost: Cost) -> Result<()> {
        let requests = match cost {
            Cost::Lookup | Cost::Solve => 0,
            Cost::Search => 1,
            Cost::DeepSearch => Effort::Deep.scale(1),
        };
        self.charge(client, requests)
    }

    /// Keeps the last of the store's room from going to one client.
    pub fn ration(&self, client: Client) -> Result<()> {
        if self.store.room() == Room::Scarce { self.rations.admit(client, 1) } else { Ok(()) }
    }

    /// Takes so many `requests` from the client's allowance, if there is a rate limit.
    pub fn charge(&self, client: Client, requests: u32) -> Result<()> {
        let limiter = self.rate_limiter.as_ref().filter(|_| requests > 0);
        limiter.map_or(Ok(()), |limiter| limiter.admit(client, requests))
    }
}
