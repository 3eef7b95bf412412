//! The one thread that touches the file. It commits all the changes that are waiting as one group,
//! so that they share one wait for the disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::file::OpenFile;
use crate::store::transaction::StoreError;

const QUEUE: usize = 16_384;
const MAX_GROUP: usize = 512;
/// For a disk that has hung.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// On a full disk some commits fail and others do not, so the log hears only this often.
const WARNING_EVERY: Duration = Duration::from_mins(1);

/// What a change runs on. `games` is rolled back with it.
pub struct Tables<'a> {
    pub connection: &'a Connection,
    pub games: usize,
}

/// Tells the asker, once the change is on disk. Dropping it tells them that it is not.
type Receipt = Box<dyn FnOnce()>;
type Change = Box<dyn FnOnce(&mut Tables<'_>) -> rusqlite::Result<Receipt> + Send>;
type Query = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;

enum Job {
    Read(Query),
    Write(Change),
}

pub struct Writer {
    jobs: Option<SyncSender<Job>>,
    games: Arc<AtomicUsize>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(file: OpenFile) -> std::io::Result<Self> {
        let ((jobs, queue), games) =
            (mpsc::sync_channel(QUEUE), Arc::new(AtomicUsize::new(file.games)));
        let count = Arc::clone(&games);
        let thread = std::thread::Builder::new().name("sqlite".to_owned());
        let thread = thread.spawn(move || work(&file, &queue, &count))?;
        Ok(Self { jobs: Some(jobs), games, thread: Some(thread) })
    }

    pub fn games(&self) -> usize {
        self.games.load(Relaxed)
    }

    /// It sees only what is on disk.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (sender, answer) = oneshot::channel();
        let job =
            move |connection: &Connection| query(connection).map(|found| _ = sender.send(found));
        self.ask(Job::Read(Box::new(job)), answer).await
    }

    /// `once_stored` is run even if the asker has left by then.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Tables<'_>) -> rusqlite::Result<T> + Send + 'static,
        once_stored: impl FnOnce() + Send + 'static,
    ) -> Result<T, StoreError> {
        let (sender, answer) = oneshot::channel();
        let job = move |tables: &mut Tables<'_>| {
            let outcome = change(tables)?;
            Ok(Box::new(move || {
                once_stored();
                _ = sender.send(outcome);
            }) as Receipt)
        };
        self.ask(Job::Write(Box::new(job)), answer).await
    }

    async fn ask<T>(&self, job: Job, answer: oneshot::Receiver<T>) -> Result<T, StoreError> {
        self.jobs
            .as_ref()
            .and_then(|jobs| jobs.try_send(job).ok())
            .ok_or(StoreError::Unavailable)?;
        timeout(TIME_LIMIT, answer).await.ok().and_then(Result::ok).ok_or(StoreError::Unavailable)
    }
}

/// Waits for the file to be closed, which folds its log in and lets another process open it.
impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn work(file: &OpenFile, queue: &Receiver<Job>, games: &AtomicUsize) {
    let mut last_warning = None::<Instant>;
    let mut report = |outcome: rusqlite::Result<()>| {
        if let Err(cause) = outcome
            && last_warning.is_none_or(|last| last.elapsed() >= WARNING_EVERY)
        {
            tracing::error!(%cause, remedy = "see that its disk has room", "the store is unavailable");
            last_warning = Some(Instant::now());
        }
    };
    while let Ok(first) = queue.recv() {
        let mut changes = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter()).take(MAX_GROUP) {
            match job {
                Job::Read(read) => report(read(&file.connection)),
                Job::Write(change) => changes.push(change),
            }
        }
        if !changes.is_empty() {
            report(commit(&file.connection, changes, games));
        }
    }
}

fn commit(
    connection: &Connection,
    changes: Vec<Change>,
    games: &AtomicUsize,
) -> rusqlite::Result<()> {
    let transaction = connection.unchecked_transaction()?;
    let mut tables = Tables { connection, games: games.load(Relaxed) };
    let receipts: Vec<Receipt> =
        changes.into_iter().map(|change| change(&mut tables)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    games.store(tables.games, Relaxed);
    for receipt in receipts {
        receipt();
    }
    Ok(())
}
