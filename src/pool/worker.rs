//! What a search thread does.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;

use super::schedule::{Purpose, Schedule};
use crate::engine::search::Pause;
use crate::engine::{Limits, Searcher};

const DURATION_BUCKETS: [f64; 8] = [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5];

pub struct Job {
    pub purpose: Purpose,
    pub is_abandoned: Arc<AtomicBool>,
    pub work: Work,
}

pub type Work = Box<dyn FnOnce(&mut Searcher, Limits<'_>) -> Delivery + Send>;

/// Sends a result. That comes last, so that whoever has it finds the metrics up to date.
type Delivery = Box<dyn FnOnce()>;

/// What the threads share with each other, and with the requests.
pub struct Shared {
    schedule: Mutex<Schedule<Job>>,
    has_work: Condvar,
    idle_threads: AtomicUsize,
    is_closed: AtomicBool,
    pub duration: Histogram,
    pub waiting: Gauge,
    pub running: Gauge,
}

/// What a long search has given to others.
struct Interludes {
    /// Until then it does not give way again.
    slice_ends: Instant,
    /// How long it has been held up.
    total: Duration,
}

impl Shared {
    pub fn new(threads: usize) -> Self {
        Self {
            schedule: Mutex::new(Schedule::new(threads)),
            has_work: Condvar::new(),
            idle_threads: AtomicUsize::new(0),
            is_closed: AtomicBool::new(false),
            duration: Histogram::new(DURATION_BUCKETS),
            waiting: Gauge::default(),
            running: Gauge::default(),
        }
    }

    pub fn schedule(&self) -> MutexGuard<'_, Schedule<Job>> {
        lock(&self.schedule)
    }

    pub fn note_new_job(&self) {
        self.waiting.inc();
        self.has_work.notify_one();
    }

    pub fn close(&self) {
        // Under the lock, so that no thread is between its look at the flag and its wait.
        let _schedule = self.schedule();
        self.is_closed.store(true, Relaxed);
        self.has_work.notify_all();
    }

    pub fn work(&self) {
        // Where cores are short, requests go first. Only on Linux does this affect one thread alone.
        #[cfg(target_os = "linux")]
        if let Err(cause) = rustix::process::nice(10) {
            tracing::warn!(%cause, "searches cannot give way to requests");
        }
        let for_short = Mutex::new(Searcher::new());
        while let Some(job) = self.next_job() {
            self.run(job, &for_short);
        }
    }

    fn next_job(&self) -> Option<Job> {
        let mut schedule = self.schedule();
        while !self.is_closed.load(Relaxed) {
            if let Some(job) = schedule.next() {
                self.waiting.dec();
                return Some(job);
            }
            self.idle_threads.fetch_add(1, Relaxed);
            schedule = self.has_work.wait(schedule).unwrap_or_else(PoisonError::into_inner);
            self.idle_threads.fetch_sub(1, Relaxed);
        }
        None
    }

    /// Returns how long it took. A long search has a searcher of its own, whose memory goes with it.
    fn run(&self, job: Job, for_short: &Mutex<Searcher>) -> Duration {
        let purpose = job.purpose;
        if purpose < Purpose::Deep {
            return self.search(job, &mut lock(for_short), None, || Duration::ZERO);
        }
        let interludes =
            Mutex::new(Interludes { slice_ends: Instant::now(), total: Duration::ZERO });
        let give_way = || self.give_way(purpose, &mut lock(&interludes), for_short);
        self.search(job, &mut Searcher::new(), Some(Pause(&give_way)), || lock(&interludes).total)
    }

    fn give_way(&self, running: Purpose, interludes: &mut Interludes, for_short: &Mutex<Searcher>) {
        let is_needed = self.waiting.get() > 0 && self.idle_threads.load(Relaxed) == 0;
        if !is_needed || Instant::now() < interludes.slice_ends {
            return;
        }
        let Some(job) = self.schedule().next_before(running) else { return };
        self.waiting.dec();
        let other = job.purpose;
        let took = self.run(job, for_short);
        interludes.total += took;
        interludes.slice_ends = Instant::now() + running.slice_after(other, took);
    }

    /// Returns how long it took. `paused` tells afterwards how much of that went to other searches.
    fn search(
        &self,
        Job { purpose, is_abandoned, work }: Job,
        searcher: &mut Searcher,
        pause: Option<Pause<'_>>,
        paused: impl FnOnce() -> Duration,
    ) -> Duration {
        let started = Instant::now();
        self.running.inc();
        let limits = Limits { stop: Some(&is_abandoned), pause, ..Limits::default() };
        // The request learns of a panic by its channel, and a searcher starts each search anew.
        let delivery = catch_unwind(AssertUnwindSafe(|| work(searcher, limits)));
        let took = started.elapsed();
        self.running.dec();
        self.duration.observe(took.saturating_sub(paused()).as_secs_f64());
        self.schedule().note_end(purpose, took);
        if let Ok(deliver) = delivery {
            deliver();
        }
        took
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
