//! Games in one SQLite file, for one process. `docs/stores.md` has the layout.

mod backup;
mod beside;
mod failure;
mod file;
mod reserve;
mod sweep;
mod uptime_file;
mod writer;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{OptionalExtension, params};

pub use self::backup::{Restored, backup, restore};
pub use self::file::{DESCRIPTION, FileError};
use self::sweep::millis;
use self::uptime_file::UptimeFile;
use self::writer::{Tables, Writer};
use super::compare_and_swap::{GameLocks, Records};
use super::feeds::Feeds;
use super::id::GameId;
use super::room::Room;
use super::transaction::{Decision, Insertion, StoreError, StoredGame};
use super::uptime::{Pulse, Span, Uptime};
use super::{clock, record};
use crate::game::Invite;

pub struct SqliteStore {
    writer: Writer,
    locks: GameLocks,
    feeds: Arc<Feeds>,
    capacity: usize,
    uptime: Arc<Mutex<UptimeFile>>,
}

impl SqliteStore {
    pub fn open(path: &Path, capacity: usize, feeds: Arc<Feeds>) -> Result<Self, FileError> {
        let file = file::open(path)?;
        let uptime = UptimeFile::open(&path.canonicalize()?)?;
        Ok(Self {
            writer: Writer::start(file)?,
            uptime: Arc::new(Mutex::new(uptime)),
            locks: GameLocks::new(),
            feeds,
            capacity,
        })
    }

    pub async fn sweep_forever(&self, ttl: Duration) {
        sweep::forever(&self.writer, ttl).await;
    }

    pub fn count(&self) -> usize {
        self.writer.games()
    }

    pub fn room(&self) -> Room {
        Room::of(self.count(), self.capacity)
    }

    pub async fn beat(&self, pulse: &Pulse) -> Result<(Span, Uptime), StoreError> {
        let (is_ready, file) = (self.check_ready().await.is_ok(), Arc::clone(&self.uptime));
        let span = pulse.span(clock::now());
        let note = move |_: &_| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            Ok((span, file.note(span, is_ready)))
        };
        self.writer.read(note).await
    }

    pub async fn check_ready(&self) -> Result<(), StoreError> {
        self.writer.check_ready().await
    }

    pub async fn insert(&self, stored: &StoredGame) -> Result<Insertion, StoreError> {
        let (id, expiry, capacity) = (stored.id.bytes(), millis(stored.expires_at), self.capacity);
        let (record, invite) = (record::encode(stored)?, stored.game.extras().invite);
        let insert = move |Tables { connection, games }: &mut Tables<'_>| {
            if *games >= capacity {
                return Ok(None);
            }
            if let Some(invite) = invite {
                let mut claim =
                    connection.prepare_cached("INSERT OR IGNORE INTO invites VALUES (?, ?, ?)")?;
                if claim.execute(params![invite.reveal(), expiry, id])? == 0 {
                    return Ok(Some(Insertion::InviteTaken));
                }
            }
            let mut insert =
                connection.prepare_cached("INSERT INTO games VALUES (?, ?, CAST(? AS TEXT))")?;
            *games += insert.execute(params![id, expiry, record])?;
            Ok(Some(Insertion::Done))
        };
        self.writer.write(insert, || ()).await?.ok_or(StoreError::Full)
    }

    pub async fn find(&self, invite: Invite) -> Result<Option<GameId>, StoreError> {
        const FIND: &str = "SELECT game FROM invites WHERE code = ? AND expires_at_ms > ?";

        let key = (invite.reveal(), millis(clock::now()));
        let found = self
            .writer
            .read(|file| file.prepare_cached(FIND)?.query_row(key, |row| row.get(0)).optional());
        Ok(found.await?.map(GameId::from_bytes))
    }

    pub async fn change(&self, id: GameId, decide: impl Fn(StoredGame) -> Decision) -> Decision {
        let _lock = self.locks.lock(id).await;
        self.transact(id, decide).await
    }
}

impl Records for SqliteStore {
    async fn read(&self, id: GameId) -> Result<Option<Vec<u8>>, StoreError> {
        const READ: &str =
            "SELECT CAST(record AS BLOB) FROM games WHERE id = ? AND expires_at_ms > ?";

        let key = (id.bytes(), millis(clock::now()));
        self.writer
            .read(move |file| {
                file.prepare_cached(READ)?.query_row(key, |row| row.get(0)).optional()
            })
            .await
    }

    async fn swap(
        &self,
        game: &StoredGame,
        before: Vec<u8>,
        after: Option<Vec<u8>>,
    ) -> Result<bool, StoreError> {
        const UPDATE: &str = "UPDATE games SET expires_at_ms = ?, record = CAST(? AS TEXT) \
            WHERE id = ? AND record = CAST(? AS TEXT)";
        const DELETE: &str = "DELETE FROM games WHERE id = ? AND record = CAST(? AS TEXT)";

        let (id, expiry, invite) = (game.id, millis(game.expires_at), game.game.extras().invite);
        let swap = move |Tables { connection, games }: &mut Tables<'_>| {
            if let Some(after) = &after {
                let update = params![expiry, after, id.bytes(), before];
                return Ok(connection.prepare_cached(UPDATE)?.execute(update)? == 1);
            }
            let deleted =
                connection.prepare_cached(DELETE)?.execute(params![id.bytes(), before])?;
            *games = games.saturating_sub(deleted);
            if let (1, Some(invite)) = (deleted, invite) {
                connection.execute("DELETE FROM invites WHERE code = ?", [invite.reveal()])?;
            }
            Ok(deleted == 1)
        };
        let feeds = Arc::clone(&self.feeds);
        self.writer.write(swap, move || feeds.notify(id)).await
    }
}
