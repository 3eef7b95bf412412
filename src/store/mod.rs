//! Keeping matches: each change is applied atomically, and readers can watch for the next.

mod id;
mod memory;
mod redis;
mod time;
mod watch;
mod watchers;

use std::sync::Arc;
use std::time::Duration;

pub use self::id::GameId;
use self::memory::MemoryStore;
use self::redis::RedisStore;
pub use self::redis::RedisUrl;
pub use self::time::Timestamp;
pub use self::watch::{Update, Watch};
use self::watchers::Watchers;
use crate::game::{Answer, Applied, Command, Game, Refusal, TokenHash};

/// A game as it stood when it was read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub id: GameId,
    pub game: Game,
    pub expires_at: Timestamp,
}

#[derive(Debug)]
pub enum StoreError {
    NotFound,
    /// The rules said no, to the game as it stood then.
    Refused(Refusal, Snapshot),
    Full,
    /// A change may or may not have been applied.
    Unavailable,
    /// The record is there, but this release cannot read it, for this reason.
    Unreadable(String),
}

/// Where to keep games.
#[derive(Clone, Debug)]
pub enum Location {
    Memory,
    Redis(Box<RedisUrl>),
}

pub struct Store {
    backend: Backend,
    watchers: Arc<Watchers>,
    ttl: Duration,
}

enum Backend {
    Memory(Arc<MemoryStore>),
    Redis(Box<RedisStore>),
}

// The Redis futures are large and every request would carry room for them, so they are boxed.
impl Store {
    /// Opens at once, even while Redis is down. `max_games` binds only in memory.
    pub fn open(location: &Location, ttl: Duration, max_games: usize) -> Self {
        let (backend, watchers) = match location {
            Location::Memory => {
                (Backend::Memory(Arc::new(MemoryStore::new(max_games))), Watchers::default())
            }
            Location::Redis(url) => {
                let (store, watchers) = RedisStore::new(url, ttl);
                (Backend::Redis(Box::new(store)), watchers)
            }
        };
        Self { backend, watchers: Arc::new(watchers), ttl }
    }

    /// The store's background work, which never ends.
    pub async fn maintain(&self) {
        match &self.backend {
            Backend::Memory(memory) => memory.sweep_forever(self.ttl).await,
            Backend::Redis(redis) => redis.maintain(&self.watchers).await,
        }
    }

    pub async fn create(&self, game: Game) -> Result<Snapshot, StoreError> {
        let snapshot = Snapshot {
            id: GameId::random(game.variant()),
            game,
            expires_at: Timestamp::now() + self.ttl,
        };
        match &self.backend {
            Backend::Memory(memory) => memory.insert(&snapshot)?,
            Backend::Redis(redis) => Box::pin(redis.insert(&snapshot)).await?,
        }
        Ok(snapshot)
    }

    pub async fn get(&self, id: GameId) -> Result<Snapshot, StoreError> {
        match &self.backend {
            Backend::Memory(memory) => memory.get(id, Timestamp::now()),
            Backend::Redis(redis) => Box::pin(redis.get(id)).await,
        }
    }

    pub async fn apply(
        &self,
        id: GameId,
        command: Command,
        answer: Option<&Answer>,
    ) -> Result<(Snapshot, Applied), StoreError> {
        let rule = |game: &mut Game| match game.apply(command, answer)? {
            Applied::Changed => Ok(Verdict::Replace),
            unchanged => Ok(Verdict::Keep(unchanged)),
        };
        Ok(match self.transact(id, rule).await? {
            (snapshot, Verdict::Keep(why)) => (snapshot, why),
            (snapshot, _) => (snapshot, Applied::Changed),
        })
    }

    pub async fn delete(&self, id: GameId, token: Option<TokenHash>) -> Result<(), StoreError> {
        self.transact(id, |game| game.check_control(token).map(|()| Verdict::Delete)).await?;
        Ok(())
    }

    /// How many games there are, which also shows that the store answers and takes writes.
    pub async fn count(&self) -> Result<usize, StoreError> {
        match &self.backend {
            Backend::Memory(memory) => Ok(memory.len()),
            Backend::Redis(redis) => Box::pin(redis.count()).await,
        }
    }

    /// Shows `rule` a copy of the game and carries out its verdict, with no change in between.
    async fn transact(
        &self,
        id: GameId,
        rule: impl Fn(&mut Game) -> Result<Verdict, Refusal>,
    ) -> Result<(Snapshot, Verdict), StoreError> {
        let now = Timestamp::now();
        let decide = |mut snapshot: Snapshot| match rule(&mut snapshot.game) {
            Ok(Verdict::Replace) => {
                Ok((Snapshot { expires_at: now + self.ttl, ..snapshot }, Verdict::Replace))
            }
            Ok(verdict) => Ok((snapshot, verdict)),
            Err(refusal) => Err(StoreError::Refused(refusal, snapshot)),
        };
        let (snapshot, verdict) = match &self.backend {
            Backend::Memory(memory) => memory.transact(id, now, decide)?,
            Backend::Redis(redis) => Box::pin(redis.transact(id, decide)).await?,
        };
        if !matches!(verdict, Verdict::Keep(_)) {
            self.watchers.nudge(id);
        }
        Ok((snapshot, verdict))
    }
}

/// What is to become of a stored game.
#[derive(Debug)]
enum Verdict {
    Keep(Applied),
    Replace,
    Delete,
}

type Decision = Result<(Snapshot, Verdict), StoreError>;
