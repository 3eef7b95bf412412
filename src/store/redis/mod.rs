//! Games in Redis or Valkey, shared by any number of replicas. `docs/redis.md` has the layout.

mod link;
mod record;
mod relay;
mod url;

use std::time::Duration;

use redis::{Script, cmd};

use self::link::Link;
use self::relay::Relay;
pub use self::url::RedisUrl;
use super::{Decision, GameId, Snapshot, StoreError, Verdict, Watchers};

const KEY_PREFIX: &str = "tictactoe:game:";

/// An attempt fails only when another change won, so this many mean a storm on one game.
const MAX_ATTEMPTS: usize = 32;

const PROBE_PAUSE: Duration = Duration::from_secs(2);

/// A game's key, which also names the channel that announces its changes.
fn key(id: GameId) -> String {
    format!("{KEY_PREFIX}{id}")
}

pub struct RedisStore {
    link: Link,
    relay: Relay,
    compare_and_set: Script,
    ttl_millis: u128,
}

impl RedisStore {
    pub fn new(url: &RedisUrl, ttl: Duration) -> (Self, Watchers) {
        if url.uses_tls() {
            // Fails only where the embedding program has chosen a provider, which will do as well.
            let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        }
        let (relay, watchers) = Relay::new(url.client());
        let store = Self {
            link: Link::new(url.client()),
            relay,
            compare_and_set: Script::new(include_str!("compare_and_set.lua")),
            ttl_millis: ttl.as_millis(),
        };
        (store, watchers)
    }

    pub async fn maintain(&self, watchers: &Watchers) {
        tokio::join!(self.relay.run(watchers), self.probe_forever());
    }

    /// Requests cannot be relied on to find a dead connection: their clients may give up first.
    async fn probe_forever(&self) {
        loop {
            let _ = self.count().await;
            tokio::time::sleep(PROBE_PAUSE).await;
        }
    }

    pub async fn insert(&self, snapshot: &Snapshot) -> Result<(), StoreError> {
        let mut set = cmd("SET");
        set.arg(key(snapshot.id)).arg(record::encode(snapshot)?).arg("PX").arg(self.ttl_millis);
        self.link.operation().repeatable(&set).await
    }

    pub async fn get(&self, id: GameId) -> Result<Snapshot, StoreError> {
        let record: Option<Vec<u8>> = self.link.operation().repeatable(&read(&key(id))).await?;
        record::decode(id, &record.ok_or(StoreError::NotFound)?)
    }

    pub async fn count(&self) -> Result<usize, StoreError> {
        let operation = self.link.operation();
        operation.repeatable::<()>(&read(KEY_PREFIX)).await?;
        operation.repeatable(&cmd("DBSIZE")).await
    }

    pub async fn transact(&self, id: GameId, decide: impl Fn(Snapshot) -> Decision) -> Decision {
        let (key, operation) = (key(id), self.link.operation());
        for _ in 0..MAX_ATTEMPTS {
            let before: Option<Vec<u8>> = operation.repeatable(&read(&key)).await?;
            let before = before.ok_or(StoreError::NotFound)?;
            let (snapshot, verdict) = decide(record::decode(id, &before)?)?;
            let after = match verdict {
                Verdict::Keep(_) => return Ok((snapshot, verdict)),
                Verdict::Replace => record::encode(&snapshot)?,
                Verdict::Delete => Vec::new(),
            };
            let mut write = self.compare_and_set.key(&key);
            if operation.once(write.arg(before).arg(after).arg(self.ttl_millis)).await? {
                return Ok((snapshot, verdict));
            }
        }
        Err(StoreError::Unavailable)
    }
}

/// `GETEX` with no option reads as `GET` does, but counts as a write. So a read-only server, whose
/// copy may be stale, refuses it.
fn read(key: &str) -> redis::Cmd {
    let mut command = cmd("GETEX");
    command.arg(key);
    command
}
