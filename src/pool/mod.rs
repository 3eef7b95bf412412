//! The threads that search, and the queue before them.
//!
//! `spawn_blocking` would not do: it refuses nothing, and its work goes on when nobody waits.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::engine::variants::Cost;
use crate::engine::{Limits, Searcher};

const MAX_WAIT: Duration = Duration::from_secs(5);
/// A deep search runs for longer, so it may wait for less before its client gives up.
const MAX_DEEP_WAIT: Duration = Duration::from_secs(3);
/// For each thread, and for each purpose apart, so that analyses cannot crowd games out.
const QUEUE_PER_THREAD: usize = 256;
const DURATION_BUCKETS: [f64; 8] = [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5];

/// What a search is for, in the order in which they are served.
#[derive(Clone, Copy)]
pub enum Purpose {
    Game,
    Analysis,
    /// A deep analysis, or a review that searches.
    Deep,
}

impl Purpose {
    const fn max_wait(self) -> Duration {
        match self {
            Self::Game | Self::Analysis => MAX_WAIT,
            Self::Deep => MAX_DEEP_WAIT,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Analysis => "analysis",
            Self::Deep => "deep",
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum PoolError {
    /// The search never started.
    Busy,
    Panicked,
}

pub struct Pool {
    shared: Arc<Shared>,
    queue_limit: usize,
}

struct Shared {
    queues: Mutex<Queues>,
    has_work: Condvar,
    ended: Family<[(&'static str, &'static str); 2], Counter>,
    duration: Histogram,
    waiting: Gauge,
    running: Gauge,
}

#[derive(Default)]
struct Queues {
    by_purpose: [VecDeque<Job>; 3],
    is_closed: bool,
}

struct Job {
    is_abandoned: Arc<AtomicBool>,
    work: Work,
}

type Work = Box<dyn FnOnce(&mut Searcher, Limits<'_>) -> Delivery + Send>;

/// Sends a result. That comes last, so that whoever has it finds the metrics up to date.
type Delivery = Box<dyn FnOnce()>;

impl Pool {
    pub fn start(threads: usize, registry: &mut Registry) -> Self {
        let shared = Arc::new(Shared {
            queues: Mutex::default(),
            has_work: Condvar::new(),
            ended: Family::default(),
            duration: Histogram::new(DURATION_BUCKETS),
            waiting: Gauge::default(),
            running: Gauge::default(),
        });
        registry.register("searches", "Searches, by how they ended", shared.ended.clone());
        registry.register("search_duration_seconds", "Time on a thread", shared.duration.clone());
        registry.register("searches_waiting", "Searches in the queue", shared.waiting.clone());
        registry.register("searches_running", "Searches on a thread", shared.running.clone());
        for _ in 0..threads {
            let shared = Arc::clone(&shared);
            let thread = std::thread::Builder::new().name("search".to_owned());
            if let Err(cause) = thread.spawn(move || shared.work()) {
                tracing::error!(%cause, "cannot start a search thread");
            }
        }
        Self { shared, queue_limit: threads * QUEUE_PER_THREAD }
    }

    /// Dropping the future takes the search out of the queue, or sets the stop flag of its limits.
    pub async fn run<T: Send + 'static>(
        &self,
        purpose: Purpose,
        search: impl FnOnce(&mut Searcher, Limits<'_>) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let (sender, mut result) = oneshot::channel();
        let mut ticket = Ticket {
            shared: &self.shared,
            purpose,
            is_abandoned: Arc::default(),
            ending: "abandoned",
        };
        let job = Job {
            is_abandoned: Arc::clone(&ticket.is_abandoned),
            work: Box::new(move |searcher, limits| {
                let answer = search(searcher, limits);
                // Sending fails only when nobody waits any more.
                Box::new(move || drop(sender.send(answer)))
            }),
        };
        let outcome = if self.enqueue(purpose, job) {
            match timeout(purpose.max_wait(), &mut result).await {
                Ok(answer) => answer.map_err(|_| PoolError::Panicked),
                Err(_) if ticket.withdraw() => Err(PoolError::Busy),
                Err(_) => result.await.map_err(|_| PoolError::Panicked),
            }
        } else {
            Err(PoolError::Busy)
        };
        ticket.ending = match outcome {
            Ok(_) => "done",
            Err(PoolError::Busy) => "refused",
            Err(PoolError::Panicked) => "failed",
        };
        outcome
    }

    /// As [`run`](Self::run), but what takes only microseconds is done on the spot.
    pub async fn analyse<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce(&mut Searcher, Limits<'_>) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        match cost {
            Cost::Lookup => Ok(work(&mut Searcher::new(), Limits::default())),
            Cost::Solve | Cost::Search => self.run(Purpose::Analysis, work).await,
            Cost::DeepSearch => self.run(Purpose::Deep, work).await,
        }
    }

    fn enqueue(&self, purpose: Purpose, job: Job) -> bool {
        let queue = &mut self.shared.queues().by_purpose[purpose as usize];
        let has_room = queue.len() < self.queue_limit;
        if has_room {
            queue.push_back(job);
            self.shared.waiting.inc();
            self.shared.has_work.notify_one();
        }
        has_room
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.queues().is_closed = true;
        self.shared.has_work.notify_all();
    }
}

impl Shared {
    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        // Where cores are short, requests go first. Only on Linux does this affect one thread alone.
        #[cfg(target_os = "linux")]
        if let Err(cause) = rustix::process::nice(10) {
            tracing::warn!(%cause, "searches cannot give way to requests");
        }
        let mut searcher = Searcher::new();
        while let Some(Job { is_abandoned, work }) = self.next_job() {
            let started = Instant::now();
            self.running.inc();
            let limits = Limits { stop: Some(&is_abandoned), ..Limits::default() };
            // The request learns of a panic by its channel, and a searcher starts each search anew.
            let delivery = catch_unwind(AssertUnwindSafe(|| work(&mut searcher, limits)));
            self.running.dec();
            self.duration.observe(started.elapsed().as_secs_f64());
            if let Ok(deliver) = delivery {
                deliver();
            }
        }
    }

    fn next_job(&self) -> Option<Job> {
        let is_idle = |queues: &mut Queues| {
            !queues.is_closed && queues.by_purpose.iter().all(VecDeque::is_empty)
        };
        let mut queues = self
            .has_work
            .wait_while(self.queues(), is_idle)
            .unwrap_or_else(PoisonError::into_inner);
        let job = queues.by_purpose.iter_mut().find_map(VecDeque::pop_front)?;
        self.waiting.dec();
        Some(job)
    }
}

/// A request's hold on its search.
struct Ticket<'a> {
    shared: &'a Shared,
    purpose: Purpose,
    is_abandoned: Arc<AtomicBool>,
    ending: &'static str,
}

impl Ticket<'_> {
    /// Whether the search was still waiting.
    fn withdraw(&self) -> bool {
        let queue = &mut self.shared.queues().by_purpose[self.purpose as usize];
        let place = queue.iter().position(|job| Arc::ptr_eq(&job.is_abandoned, &self.is_abandoned));
        place
            .and_then(|place| queue.remove(place))
            .inspect(|_| _ = self.shared.waiting.dec())
            .is_some()
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.is_abandoned.store(true, Relaxed);
        self.withdraw();
        let labels = [("purpose", self.purpose.name()), ("result", self.ending)];
        self.shared.ended.get_or_create(&labels).inc();
    }
}

#[cfg(test)]
mod tests;
