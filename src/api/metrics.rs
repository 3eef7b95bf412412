//! What `/metrics` reports. Every label comes from a fixed list, whatever clients send.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::engine::{Mark, Outcome};
use crate::game::Game;

const LATENCY_BUCKETS: [f64; 9] = [1e-5, 1e-4, 5e-4, 0.001, 0.005, 0.025, 0.1, 0.5, 2.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: String,
    status: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct ResultLabels {
    level: &'static str,
    result: &'static str,
}

pub type Count = Box<dyn Fn() -> usize + Send + Sync>;

pub struct Metrics {
    pub registry: Registry,
    requests: Family<RequestLabels, Counter>,
    latency: Family<RequestLabels, Histogram, fn() -> Histogram>,
    results: Family<ResultLabels, Counter>,
    games: Gauge,
    streams: Gauge,
    dropped_lines: Counter,
    dropped_lines_source: RwLock<Count>,
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("tictactoe"),
            requests: Family::default(),
            latency: Family::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS)),
            results: Family::default(),
            games: Gauge::default(),
            streams: Gauge::default(),
            dropped_lines: Counter::default(),
            dropped_lines_source: RwLock::new(Box::new(|| 0)),
        };
        let Self { registry, requests, latency, results, games, streams, dropped_lines, .. } =
            &mut metrics;
        registry.register("http_requests", "Requests answered", requests.clone());
        registry.register("http_request_duration_seconds", "Time to a reply", latency.clone());
        registry.register("results", "Endings of games, once for each side", results.clone());
        registry.register("live_games", "Games in the store", games.clone());
        registry.register("open_streams", "Event streams being served", streams.clone());
        registry.register("dropped_log_lines", "Lines that found no room", dropped_lines.clone());
        metrics
    }

    pub fn count_dropped_log_lines(&self, count: Count) {
        *self.dropped_lines_source.write().unwrap_or_else(PoisonError::into_inner) = count;
    }

    pub fn count_request(&self, route: &str, status: u16, took: Duration) {
        let labels = RequestLabels { route: route.to_owned(), status };
        self.requests.get_or_create(&labels).inc();
        self.latency.get_or_create(&labels).observe(took.as_secs_f64());
    }

    /// What counts a game whose round has ended.
    pub fn result_counter(&self) -> impl Fn(&Game) + use<> {
        let results = self.results.clone();
        move |game| {
            let winner = game.status().winner();
            for mark in Mark::BOTH {
                let outcome = match winner {
                    None => Outcome::Draw,
                    Some(winner) if winner == mark => Outcome::Win,
                    Some(_) => Outcome::Loss,
                };
                let labels =
                    ResultLabels { level: game.players()[mark].name(), result: outcome.name() };
                results.get_or_create(&labels).inc();
            }
        }
    }

    /// While the store cannot count its games, the last count stands.
    pub fn render(&self, games: Option<usize>, streams: usize) -> Result<String, fmt::Error> {
        let saturated = |count: usize| count.try_into().unwrap_or(i64::MAX);
        if let Some(games) = games {
            self.games.set(saturated(games));
        }
        self.streams.set(saturated(streams));
        let dropped = self.dropped_lines_source.read().unwrap_or_else(PoisonError::into_inner)();
        self.dropped_lines.inner().fetch_max(dropped as u64, Relaxed);
        let mut page = String::new();
        text::encode(&mut page, &self.registry)?;
        Ok(page)
    }
}
