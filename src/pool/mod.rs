//! The threads that search, and the queues before them.
//!
//! Clients take turns in each [`queue`]. The [`schedule`] puts games' moves before analyses, but
//! leaves those a quarter of the time. A long search pauses whenever a more urgent one waits, and its
//! [`worker`] runs that one in the pause. `spawn_blocking` would not do: it refuses nothing, and its
//! work goes on when nobody waits.

mod queue;
mod schedule;
mod worker;

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::registry::Registry;
use tokio::sync::oneshot;
use tokio::time::timeout;

pub use self::schedule::Purpose;
use self::worker::{Job, Shared};
use crate::engine::variants::Cost;
use crate::engine::{Limits, Searcher};

#[derive(Debug, PartialEq, Eq)]
pub enum PoolError {
    /// The search never started.
    Busy,
    Panicked,
}

pub struct Pool {
    shared: Arc<Shared>,
    ended: Family<[(&'static str, &'static str); 2], Counter>,
}

impl Pool {
    pub fn start(threads: usize, registry: &mut Registry) -> Self {
        let (shared, ended) = (Arc::new(Shared::new(threads)), Family::default());
        registry.register("searches", "Searches, by how they ended", ended.clone());
        registry.register("search_duration_seconds", "Time on a thread", shared.duration.clone());
        registry.register("searches_waiting", "Searches in the queue", shared.waiting.clone());
        registry.register("searches_running", "Searches under way", shared.running.clone());
        for _ in 0..threads {
            let shared = Arc::clone(&shared);
            // There is room on the stack for four searches, each in the pause of another.
            let thread = std::thread::Builder::new().name("search".to_owned()).stack_size(16 << 20);
            if let Err(cause) = thread.spawn(move || shared.work()) {
                tracing::error!(%cause, "cannot start a search thread");
            }
        }
        Self { shared, ended }
    }

    /// Dropping the future takes the search out of the queue, or sets the stop flag of its limits.
    pub async fn run<T: Send + 'static>(
        &self,
        purpose: Purpose,
        client: IpAddr,
        search: impl FnOnce(&mut Searcher, Limits<'_>) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let (sender, mut result) = oneshot::channel();
        let is_abandoned = Arc::default();
        let mut ticket = Ticket { pool: self, purpose, client, is_abandoned, ending: "abandoned" };
        let job = Job {
            purpose,
            is_abandoned: Arc::clone(&ticket.is_abandoned),
            work: Box::new(move |searcher, limits| {
                let answer = search(searcher, limits);
                // Sending fails only when nobody waits any more.
                Box::new(move || drop(sender.send(answer)))
            }),
        };
        let outcome = if self.enqueue(client, job) {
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
        client: IpAddr,
        work: impl FnOnce(&mut Searcher, Limits<'_>) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        match cost {
            Cost::Lookup => Ok(work(&mut Searcher::new(), Limits::default())),
            Cost::Solve | Cost::Search => self.run(Purpose::Analysis, client, work).await,
            Cost::DeepSearch => self.run(Purpose::Deep, client, work).await,
        }
    }

    fn enqueue(&self, client: IpAddr, job: Job) -> bool {
        let mut schedule = self.shared.schedule();
        let is_admitted = schedule.admits(job.purpose, client);
        if is_admitted {
            schedule.queue(job.purpose).push(client, job);
            self.shared.note_new_job();
        }
        is_admitted
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.close();
    }
}

/// A request's hold on its search.
struct Ticket<'a> {
    pool: &'a Pool,
    purpose: Purpose,
    client: IpAddr,
    is_abandoned: Arc<AtomicBool>,
    ending: &'static str,
}

impl Ticket<'_> {
    /// Whether the search was still waiting.
    fn withdraw(&self) -> bool {
        let is_ours = |job: &Job| Arc::ptr_eq(&job.is_abandoned, &self.is_abandoned);
        let job = self.pool.shared.schedule().queue(self.purpose).remove(self.client, is_ours);
        job.inspect(|_| _ = self.pool.shared.waiting.dec()).is_some()
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.is_abandoned.store(true, Relaxed);
        self.withdraw();
        let labels = [("purpose", self.purpose.name()), ("result", self.ending)];
        self.pool.ended.get_or_create(&labels).inc();
    }
}

#[cfg(test)]
mod tests;
