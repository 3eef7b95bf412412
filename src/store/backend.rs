//! The places where games can be, behind one set of operations. None of them knows a rule.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use super::clock;
use super::compare_and_swap::Records;
use super::feeds::Feeds;
use super::id::GameId;
use super::memory::MemoryStore;
use super::redis::{RedisStore, RedisUrl};
use super::room::Room;
use super::sqlite::{DESCRIPTION, FileError, SqliteStore};
use super::transaction::{Decision, Insertion, StoreError, StoredGame};
use super::uptime::{Pulse, Span, Uptime};
use crate::game::{Invite, Timestamp};

/// Where to keep games. It parses from `memory`, from `sqlite:PATH`, and from the URL of a Redis.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Location {
    /// In this process, until it ends.
    Memory,
    /// In a SQLite file, which is created if it is missing.
    Sqlite(PathBuf),
    /// In Redis or Valkey.
    Redis(Box<RedisUrl>),
}

impl FromStr for Location {
    /// It quotes nothing, since the text may hold a password.
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let location = match text.strip_prefix("sqlite:") {
            _ if text == "memory" => Some(Self::Memory),
            Some(path) => {
                // Some write it as a URL.
                let path = path.strip_prefix("//").unwrap_or(path);
                (!path.is_empty()).then(|| Self::Sqlite(path.into()))
            }
            None => RedisUrl::parse(text).map(|url| Self::Redis(Box::new(url))),
        };
        location.ok_or(
            "expected memory, sqlite:PATH, or a URL such as redis://:password@host:6379/0 with its \
             password percent-encoded",
        )
    }
}

/// The file that `--store` names cannot be used, and was left as it is. The message says why.
#[derive(Debug, thiserror::Error)]
#[error("cannot keep games in {}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: FileError,
}

pub enum Backend {
    Memory(Arc<MemoryStore>),
    Sqlite(Box<SqliteStore>),
    Redis(Box<RedisStore>),
}

// The futures of the outer stores are large, and every request would carry room for them unboxed.
impl Backend {
    /// Redis need not be up yet, and `max_games` does not bind there.
    pub fn open(location: &Location, max_games: usize) -> Result<(Self, Arc<Feeds>), OpenError> {
        let feeds = Arc::default();
        Ok(match location {
            Location::Memory => (Self::Memory(Arc::new(MemoryStore::new(max_games))), feeds),
            Location::Sqlite(path) => {
                let store = SqliteStore::open(path, max_games, Arc::clone(&feeds));
                let store = store.map_err(|cause| OpenError { path: path.clone(), cause })?;
                (Self::Sqlite(Box::new(store)), feeds)
            }
            Location::Redis(url) => {
                let (store, feeds) = RedisStore::new(url);
                (Self::Redis(Box::new(store)), Arc::new(feeds))
            }
        })
    }

    /// Where the games are kept, and what they survive.
    pub async fn describe(&self) -> String {
        match self {
            Self::Memory(_) => "games are kept in memory, and do not survive a restart".to_owned(),
            Self::Sqlite(_) => DESCRIPTION.to_owned(),
            Self::Redis(redis) => redis.describe().await,
        }
    }

    /// Once the store has answered, adds the span that `pulse` vouches for to the stored uptime. Games
    /// in memory do not outlive an outage, so they have none.
    pub async fn beat(&self, pulse: &Pulse, ttl: Duration) -> Result<(Span, Uptime), StoreError> {
        match self {
            Self::Memory(_) => Ok((pulse.span(clock::now()), Uptime::default())),
            Self::Sqlite(sqlite) => Box::pin(sqlite.beat(pulse)).await,
            Self::Redis(redis) => Box::pin(redis.beat(pulse, ttl)).await,
        }
    }

    pub fn room(&self) -> Room {
        match self {
            Self::Memory(memory) => memory.room(),
            Self::Sqlite(sqlite) => sqlite.room(),
            Self::Redis(redis) => redis.room(),
        }
    }

    pub async fn maintain(&self, ttl: Duration, feeds: &Feeds) {
        match self {
            Self::Memory(memory) => memory.sweep_forever(ttl).await,
            Self::Sqlite(sqlite) => sqlite.sweep_forever(ttl).await,
            Self::Redis(redis) => redis.maintain(feeds).await,
        }
    }

    /// Its invite, if it has one, lasts until the game's present expiry or its deletion.
    pub async fn insert(&self, stored: &StoredGame) -> Result<Insertion, StoreError> {
        match self {
            Self::Memory(memory) => memory.insert(stored),
            Self::Sqlite(sqlite) => Box::pin(sqlite.insert(stored)).await,
            Self::Redis(redis) => Box::pin(redis.insert(stored)).await,
        }
    }

    pub async fn find(&self, invite: Invite) -> Result<Option<GameId>, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.find(invite, clock::now())),
            Self::Sqlite(sqlite) => Box::pin(sqlite.find(invite)).await,
            Self::Redis(redis) => Box::pin(redis.find(invite)).await,
        }
    }

    pub async fn get(&self, id: GameId, now: Timestamp) -> Result<StoredGame, StoreError> {
        match self {
            Self::Memory(memory) => memory.get(id, now),
            Self::Sqlite(sqlite) => Box::pin(sqlite.get(id)).await,
            Self::Redis(redis) => Box::pin(redis.get(id)).await,
        }
    }

    /// Shows `decide` a copy of the game and carries out its verdict, with no change in between.
    pub async fn transact(
        &self,
        id: GameId,
        now: Timestamp,
        decide: impl Fn(StoredGame) -> Decision,
    ) -> Decision {
        match self {
            Self::Memory(memory) => memory.transact(id, now, decide),
            Self::Sqlite(sqlite) => Box::pin(sqlite.change(id, decide)).await,
            Self::Redis(redis) => Box::pin(redis.change(id, decide)).await,
        }
    }

    pub async fn check_ready(&self) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) => Ok(()),
            Self::Sqlite(sqlite) => Box::pin(sqlite.check_ready()).await,
            Self::Redis(redis) => Box::pin(redis.count()).await.map(drop),
        }
    }

    pub async fn count(&self) -> Result<usize, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.len()),
            Self::Sqlite(sqlite) => Ok(sqlite.count()),
            Self::Redis(redis) => Box::pin(redis.count()).await,
        }
    }
}
