//! The one thread that touches the file. It commits all the changes that are waiting as one group,
//! so that they share one wait for the disk.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::failure::Failure;
use super::file::{BUSY_LIMIT, OpenFile};
use crate::store::transaction::StoreError;

const FOLD: &str = "PRAGMA wal_checkpoint(TRUNCATE)";
const QUEUE: usize = 16_384;
const MAX_GROUP: usize = 512;
/// For a disk that has hung.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// After so long without a change, the log is folded into the file, which then holds every game.
const QUIET: Duration = Duration::from_secs(1);

/// What a change runs on. `games` is rolled back with it.
pub struct Tables<'a> {
    pub connection: &'a Connection,
    pub games: usize,
}

/// Tells the asker, once the change is on disk. Dropping the change tells them that it is not.
type Receipt = Box<dyn FnOnce()>;
/// It may be run again after a rollback.
type Edit = Box<dyn Fn(&mut Tables<'_>) -> rusqlite::Result<Receipt> + Send>;
type Query = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;

enum Errand {
    Read(Query),
    Write(Edit),
}

/// What the thread tells the rest.
struct Condition {
    games: AtomicUsize,
    /// From a failure until a [probe](Writer::check_ready) has passed.
    is_failing: AtomicBool,
}

pub struct Writer {
    jobs: Option<SyncSender<Errand>>,
    status: Arc<Condition>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(file: OpenFile) -> io::Result<Self> {
        let (jobs, queue) = sync_channel(QUEUE);
        let status = Arc::new(Condition { games: file.games.into(), is_failing: false.into() });
        let worker = Worker {
            file,
            status: Arc::clone(&status),
            remedy: "",
            changed_at: Some(Instant::now()),
        };
        let thread = std::thread::Builder::new().name("sqlite".to_owned());
        let thread = thread.spawn(move || worker.work(&queue))?;
        Ok(Self { jobs: Some(jobs), status, thread: Some(thread) })
    }

    pub fn games(&self) -> usize {
        self.status.games.load(Relaxed)
    }

    /// After a failure it passes only once a game's worth of new pages can be written.
    pub async fn check_ready(&self) -> Result<(), StoreError> {
        const PROBE: &str = "INSERT INTO games VALUES (x'', 0, hex(zeroblob(8192))); \
            DELETE FROM games WHERE id = x''";

        if !self.status.is_failing.load(Relaxed) {
            return self.read(|_| Ok(())).await;
        }
        self.write(|tables| tables.connection.execute_batch(PROBE), || ()).await?;
        if self.status.is_failing.swap(false, Relaxed) {
            tracing::info!("the store is available again");
        }
        Ok(())
    }

    /// It sees only what is on disk.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (sender, answer) = mpsc::channel(1);
        let job = move |connection: &Connection| {
            query(connection).map(|found| _ = sender.try_send(found))
        };
        self.ask(Errand::Read(Box::new(job)), answer).await
    }

    /// `once_stored` is run even if the asker has left by then.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Tables<'_>) -> rusqlite::Result<T> + Send + 'static,
        once_stored: impl FnOnce() + Clone + Send + 'static,
    ) -> Result<T, StoreError> {
        let (sender, answer) = mpsc::channel(1);
        let job = move |tables: &mut Tables<'_>| {
            let (outcome, sender, once_stored) =
                (change(tables)?, sender.clone(), once_stored.clone());
            Ok(Box::new(move || {
                once_stored();
                _ = sender.try_send(outcome);
            }) as Receipt)
        };
        self.ask(Errand::Write(Box::new(job)), answer).await
    }

    async fn ask<T>(&self, job: Errand, mut answer: mpsc::Receiver<T>) -> Result<T, StoreError> {
        self.jobs
            .as_ref()
            .and_then(|jobs| jobs.try_send(job).ok())
            .ok_or(StoreError::Unavailable)?;
        timeout(TIME_LIMIT, answer.recv()).await.ok().flatten().ok_or(StoreError::Unavailable)
    }
}

/// Waits for the file to be closed, which folds its log in and lets another process open it.
impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

struct Worker {
    file: OpenFile,
    status: Arc<Condition>,
    /// The remedy for the latest failure.
    remedy: &'static str,
    /// The time of the last change that is only in the log.
    changed_at: Option<Instant>,
}

impl Worker {
    fn work(mut self, queue: &Receiver<Errand>) {
        while let Ok(first) = queue.recv() {
            let mut changes = Vec::new();
            for job in std::iter::once(first).chain(queue.try_iter()).take(MAX_GROUP) {
                match job {
                    Errand::Read(read) => {
                        self.report(read(&self.file.connection).map_err(Failure::from));
                    }
                    Errand::Write(change) => changes.push(change),
                }
            }
            // The store's beat brings this thread here every second.
            self.fold_if_quiet();
            if changes.is_empty() {
                continue;
            }
            let changes_before = self.file.connection.total_changes();
            match self.commit(&changes) {
                // One by one, so that those which need no room are not refused with the rest.
                Err(failure) if failure.may_lack_room() => {
                    for change in changes.chunks(1) {
                        self.report(self.make_room().and_then(|()| self.commit(change)));
                    }
                }
                outcome => self.report(outcome),
            }
            if self.file.connection.total_changes() != changes_before {
                self.changed_at = Some(Instant::now());
            }
        }
    }

    /// It waits for no backup that is reading. Whatever it cannot fold now, it tries again later.
    fn fold_if_quiet(&mut self) {
        if self.changed_at.is_none_or(|moment| moment.elapsed() < QUIET) {
            return;
        }
        let connection = &self.file.connection;
        let is_folded = connection
            .busy_timeout(Duration::ZERO)
            .and_then(|()| connection.query_one(FOLD, [], |row| row.get::<_, bool>(0)))
            .is_ok_and(|was_busy| !was_busy);
        self.changed_at = (!is_folded).then(Instant::now);
        self.report(self.file.connection.busy_timeout(BUSY_LIMIT).map_err(Failure::from));
    }

    fn commit(&self, changes: &[Edit]) -> Result<(), Failure> {
        let connection = &self.file.connection;
        let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
        let mut tables = Tables { connection, games: self.status.games.load(Relaxed) };
        let size_before = self.size()?;
        let receipts: Vec<Receipt> =
            changes.iter().map(|change| change(&mut tables)).collect::<Result<_, _>>()?;
        let size = self.size()?;
        if size > size_before {
            self.file.reserve.cover(size)?;
        }
        transaction.commit()?;
        self.status.games.store(tables.games, Relaxed);
        for receipt in receipts {
            receipt();
        }
        Ok(())
    }

    /// In bytes, once the log is folded in.
    fn size(&self) -> rusqlite::Result<u64> {
        let number = |pragma| {
            self.file.connection.prepare_cached(pragma)?.query_one([], |row| row.get::<_, u32>(0))
        };
        Ok(u64::from(number("PRAGMA page_count")?) * u64::from(number("PRAGMA page_size")?))
    }

    /// Folds the log into the file, which the reserve has kept the room for, and empties it.
    fn make_room(&self) -> Result<(), Failure> {
        self.file.reserve.release()?;
        Ok(self.file.connection.query_one(FOLD, [], |_| Ok(()))?)
    }

    /// The log hears once of each outage.
    fn report(&mut self, outcome: Result<(), Failure>) {
        let Err(cause) = outcome else { return };
        let was_failing = self.status.is_failing.swap(true, Relaxed);
        if std::mem::replace(&mut self.remedy, cause.remedy()) != self.remedy || !was_failing {
            tracing::error!(%cause, remedy = self.remedy, "the store is unavailable");
        }
    }
}
