//! Games in Redis or Valkey, shared by any number of replicas. `docs/redis.md` has the layout.

mod keys;
mod link;
mod relay;
mod url;

use std::time::Duration;

use redis::{Script, cmd};

use self::link::Link;
use self::relay::Relay;
pub use self::url::RedisUrl;
use super::id::GameId;
use super::snapshot::{Decision, Insertion, Snapshot, StoreError, Verdict};
use super::watchers::Watchers;
use super::{clock, record};
use crate::game::Invite;

/// An attempt fails only when another change won, so this many mean a storm on one game.
const MAX_ATTEMPTS: usize = 32;

const PROBE_PAUSE: Duration = Duration::from_secs(2);

pub struct RedisStore {
    link: Link,
    relay: Relay,
    compare_and_set: Script,
}

impl RedisStore {
    pub fn new(url: &RedisUrl) -> (Self, Watchers) {
        if url.uses_tls() {
            // Fails only where the embedding program has chosen a provider, which will do as well.
            let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        }
        let (relay, watchers) = Relay::new(url.client());
        let store = Self {
            link: Link::new(url.client()),
            relay,
            compare_and_set: Script::new(include_str!("compare_and_set.lua")),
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

    pub async fn insert(&self, snapshot: &Snapshot) -> Result<Insertion, StoreError> {
        let operation = self.link.operation();
        let set = |key, value: &[u8]| {
            let mut command = cmd("SET");
            command.arg(key).arg(value).arg("PX").arg(millis_left(snapshot));
            command
        };
        if let Some(invite) = snapshot.game.extras().invite {
            let mut claim = set(keys::invite(invite), snapshot.id.to_string().as_bytes());
            if !operation.repeatable::<bool>(claim.arg("NX")).await? {
                return Ok(Insertion::InviteTaken);
            }
        }
        let store = set(keys::game(snapshot.id), &record::encode(snapshot)?);
        operation.repeatable(&store).await.map(|()| Insertion::Done)
    }

    pub async fn find(&self, invite: Invite) -> Result<GameId, StoreError> {
        let id: Option<String> =
            self.link.operation().repeatable(&read(&keys::invite(invite))).await?;
        let unreadable = |_| StoreError::Unreadable("an invite's key holds no id".to_owned());
        id.ok_or(StoreError::NotFound)?.parse().map_err(unreadable)
    }

    pub async fn get(&self, id: GameId) -> Result<Snapshot, StoreError> {
        let record: Option<Vec<u8>> =
            self.link.operation().repeatable(&read(&keys::game(id))).await?;
        record::decode(id, &record.ok_or(StoreError::NotFound)?)
    }

    pub async fn count(&self) -> Result<usize, StoreError> {
        let operation = self.link.operation();
        operation.repeatable::<()>(&read(keys::GAME_PREFIX)).await?;
        operation.repeatable(&cmd("DBSIZE")).await
    }

    pub async fn transact(&self, id: GameId, decide: impl Fn(Snapshot) -> Decision) -> Decision {
        let (key, operation) = (keys::game(id), self.link.operation());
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
            write.key(snapshot.game.extras().invite.map(keys::invite));
            if operation.once(write.arg(before).arg(after).arg(millis_left(&snapshot))).await? {
                return Ok((snapshot, verdict));
            }
        }
        Err(StoreError::Unavailable)
    }
}

fn millis_left(snapshot: &Snapshot) -> u128 {
    clock::until(snapshot.expires_at).as_millis().max(1)
}

/// `GETEX` with no option reads as `GET` does, but counts as a write. So a read-only server, whose
/// copy may be stale, refuses it.
fn read(key: &str) -> redis::Cmd {
    let mut command = cmd("GETEX");
    command.arg(key);
    command
}
