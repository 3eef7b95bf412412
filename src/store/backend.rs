//! The places where games can be, behind one set of operations. None of them knows a rule.

use std::sync::Arc;
use std::time::Duration;

use super::clock;
use super::id::GameId;
use super::memory::MemoryStore;
use super::redis::{RedisStore, RedisUrl};
use super::snapshot::{Decision, Insertion, Snapshot, StoreError};
use super::watchers::Watchers;
use crate::game::{Invite, Timestamp};

/// Where to keep games.
#[derive(Clone, Debug)]
pub enum Location {
    Memory,
    Redis(Box<RedisUrl>),
}

pub enum Backend {
    Memory(Arc<MemoryStore>),
    Redis(Box<RedisStore>),
}

// The Redis futures are large and every request would carry room for them, so they are boxed.
impl Backend {
    /// Opens at once, even while Redis is down. `max_games` does not bind there.
    pub fn open(location: &Location, max_games: usize) -> (Self, Watchers) {
        match location {
            Location::Memory => {
                (Self::Memory(Arc::new(MemoryStore::new(max_games))), Watchers::default())
            }
            Location::Redis(url) => {
                let (store, watchers) = RedisStore::new(url);
                (Self::Redis(Box::new(store)), watchers)
            }
        }
    }

    pub async fn maintain(&self, ttl: Duration, watchers: &Watchers) {
        match self {
            Self::Memory(memory) => memory.sweep_forever(ttl).await,
            Self::Redis(redis) => redis.maintain(watchers).await,
        }
    }

    /// Its invite, if it has one, lasts until the game's present expiry or its deletion.
    pub async fn insert(&self, snapshot: &Snapshot) -> Result<Insertion, StoreError> {
        match self {
            Self::Memory(memory) => memory.insert(snapshot),
            Self::Redis(redis) => Box::pin(redis.insert(snapshot)).await,
        }
    }

    pub async fn find(&self, invite: Invite) -> Result<GameId, StoreError> {
        match self {
            Self::Memory(memory) => memory.find(invite, clock::now()),
            Self::Redis(redis) => Box::pin(redis.find(invite)).await,
        }
    }

    pub async fn get(&self, id: GameId, now: Timestamp) -> Result<Snapshot, StoreError> {
        match self {
            Self::Memory(memory) => memory.get(id, now),
            Self::Redis(redis) => Box::pin(redis.get(id)).await,
        }
    }

    /// Shows `decide` a copy of the game and carries out its verdict, with no change in between.
    pub async fn transact(
        &self,
        id: GameId,
        now: Timestamp,
        decide: impl Fn(Snapshot) -> Decision,
    ) -> Decision {
        match self {
            Self::Memory(memory) => memory.transact(id, now, decide),
            Self::Redis(redis) => Box::pin(redis.transact(id, decide)).await,
        }
    }

    pub async fn count(&self) -> Result<usize, StoreError> {
        match self {
            Self::Memory(memory) => Ok(memory.len()),
            Self::Redis(redis) => Box::pin(redis.count()).await,
        }
    }
}
