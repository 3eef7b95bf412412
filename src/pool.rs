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

use crate::engine::variants::{Cost, Searcher};

const MAX_WAIT: Duration = Duration::from_secs(5);
/// For each thread, and for each purpose apart, so that analyses cannot crowd games out.
const QUEUE_PER_THREAD: usize = 256;
const DURATION_BUCKETS: [f64; 8] = [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5];

/// In the order in which they are served.
#[derive(Clone, Copy)]
pub enum Purpose {
    Game,
    Analysis,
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
    by_purpose: [VecDeque<Job>; 2],
    is_closed: bool,
}

struct Job {
    is_abandoned: Arc<AtomicBool>,
    work: Box<dyn FnOnce(&mut Searcher) + Send>,
}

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

    /// Dropping the future takes the search out of the queue, or stops it.
    pub async fn run<T: Send + 'static>(
        &self,
        purpose: Purpose,
        search: impl FnOnce(&mut Searcher) -> T + Send + 'static,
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
            // Sending fails only when nobody waits any more.
            work: Box::new(move |searcher| drop(sender.send(search(searcher)))),
        };
        let outcome = if self.enqueue(purpose, job) {
            match timeout(MAX_WAIT, &mut result).await {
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
        work: impl FnOnce(&mut Searcher) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        match cost {
            Cost::Lookup => Ok(work(&mut Searcher::new())),
            Cost::Solve | Cost::Search => self.run(Purpose::Analysis, work).await,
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
            searcher.stop_when(is_abandoned);
            // The request learns of a panic by its channel, and a searcher starts each search anew.
            drop(catch_unwind(AssertUnwindSafe(|| work(&mut searcher))));
            self.running.dec();
            self.duration.observe(started.elapsed().as_secs_f64());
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
        let purpose = match self.purpose {
            Purpose::Game => "game",
            Purpose::Analysis => "analysis",
        };
        self.shared.ended.get_or_create(&[("purpose", purpose), ("result", self.ending)]).inc();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;
    use crate::engine::Mark;
    use crate::engine::variants::{Position, Variant};

    /// A pool whose one thread is busy until the sender goes, and the search that keeps it so.
    fn held(pool: &Pool) -> (mpsc::Sender<()>, impl Future<Output = Result<(), PoolError>>) {
        let ((release, released), (report, started)) = (mpsc::channel(), mpsc::channel());
        let mut search = Box::pin(pool.run(Purpose::Analysis, move |_| {
            report.send(()).unwrap();
            released.recv().unwrap_err();
        }));
        assert!((&mut search).now_or_never().is_none());
        started.recv().unwrap();
        (release, search)
    }

    fn pool() -> Pool {
        Pool::start(1, &mut Registry::default())
    }

    #[tokio::test]
    async fn games_go_before_analyses_and_a_search_that_nobody_awaits_never_runs() {
        let (pool, (sender, order)) = (pool(), mpsc::channel());
        let (release, _held) = held(&pool);
        let note = |purpose, name| {
            let sender = sender.clone();
            pool.run(purpose, move |_| sender.send(name).unwrap())
        };
        assert!(note(Purpose::Game, "abandoned").now_or_never().is_none());
        assert_eq!(pool.shared.waiting.get(), 0);
        let all = join_all([
            note(Purpose::Analysis, "analysis"),
            note(Purpose::Game, "first"),
            note(Purpose::Game, "second"),
        ]);
        tokio::join!(all, async { drop(release) });
        assert_eq!(order.try_iter().collect::<Vec<_>>(), ["first", "second", "analysis"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_queue_refuses_at_once_and_waiting_ends_but_a_started_search_may_finish() {
        let (pool, started) = (pool(), tokio::time::Instant::now());
        let (release, held) = held(&pool);
        let ask = async |purpose| (pool.run(purpose, |_| ()).await.unwrap_err(), started.elapsed());
        let purposes = [Purpose::Analysis; QUEUE_PER_THREAD + 1].into_iter().chain([Purpose::Game]);
        let refusals = join_all(purposes.map(ask)).await;
        let at_once: Vec<_> =
            (0..refusals.len()).filter(|&i| refusals[i] != (PoolError::Busy, MAX_WAIT)).collect();
        assert_eq!(at_once, [QUEUE_PER_THREAD]);
        assert_eq!(refusals[QUEUE_PER_THREAD], (PoolError::Busy, Duration::ZERO));
        assert_eq!(tokio::join!(held, async { drop(release) }).0, Ok(()));

        let manual = include_str!("../docs/operations.md");
        assert!(manual.contains(&format!("for a thread | {} s |", MAX_WAIT.as_secs())));
        assert!(manual.contains(&format!("for each thread | {QUEUE_PER_THREAD} |")));
    }

    #[tokio::test]
    async fn a_running_search_stops_when_its_request_goes() {
        let (pool, (sender, receiver)) = (pool(), mpsc::channel());
        let (go_on, told) = mpsc::channel::<()>();
        let position = Position::empty(Variant::GOMOKU, Mark::X).play(113).unwrap();
        let mut search = Box::pin(pool.run(Purpose::Game, move |searcher| {
            sender.send(None).unwrap();
            told.recv().unwrap_err();
            sender.send(Some(searcher.analyse(&position))).unwrap();
        }));
        assert!((&mut search).now_or_never().is_none());
        receiver.recv().unwrap();
        drop((search, go_on));
        assert_eq!(receiver.recv().unwrap(), Some(Searcher::with_budget(0).analyse(&position)));
        let next = pool.run(Purpose::Game, move |searcher| searcher.analyse(&position)).await;
        assert!(next.unwrap().best_line.len() > 1);
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_search_alone() {
        let pool = pool();
        assert_eq!(
            pool.run::<()>(Purpose::Game, |_| panic!("a bug")).await,
            Err(PoolError::Panicked)
        );
        assert_eq!(pool.run(Purpose::Game, |_| 7).await, Ok(7));
    }
}
