//! Games in Redis or Valkey, shared by any number of replicas. `docs/stores.md` has the layout.

mod health;
mod keys;
mod link;
mod memory;
mod relay;
mod url;

use std::sync::LazyLock;
use std::time::Duration;

use redis::{Script, cmd};

use self::link::{Link, Operation};
use self::memory::{Gauge, field};
use self::relay::Relay;
pub use self::url::RedisUrl;
use super::compare_and_swap::{GameLocks, Records};
use super::feeds::Feeds;
use super::id::GameId;
use super::room::Room;
use super::transaction::{Decision, Insertion, StoreError, StoredGame};
use super::uptime::{Pulse, Span, Uptime};
use super::{clock, record};
use crate::game::Invite;

const LONGEST_CLOCK: Duration = Duration::from_hours(24);
const PROBE_PAUSE: Duration = Duration::from_secs(2);

static COMPARE_AND_SWAP: LazyLock<Script> =
    LazyLock::new(|| Script::new(include_str!("compare_and_swap.lua")));
static PROBE: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("probe.lua")));
static INFO: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("info.lua")));
static UPTIME: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("uptime.lua")));

pub struct RedisStore {
    link: Link,
    relay: Relay,
    locks: GameLocks,
    memory: Gauge,
}

impl RedisStore {
    pub fn new(url: &RedisUrl) -> (Self, Feeds) {
        if url.uses_tls() {
            // Fails only where the embedding program has chosen a provider, which will do as well.
            #[allow(deprecated, reason = "aws-lc-rs adds a minute to every first build")]
            let _ = rustls::crypto::ring::default_provider().install_default();
        }
        let (relay, feeds) = Relay::new(url.client());
        let store = Self {
            link: Link::new(url.client()),
            relay,
            locks: GameLocks::new(),
            memory: Gauge::new(),
        };
        (store, feeds)
    }

    pub async fn maintain(&self, feeds: &Feeds) {
        tokio::join!(self.relay.run(feeds), self.probe_forever());
    }

    /// Requests cannot be relied on to find a dead connection: their clients may give up first.
    async fn probe_forever(&self) {
        loop {
            if self.count().await.is_ok() {
                _ = self.look_at_memory(&self.link.operation()).await;
            }
            tokio::time::sleep(PROBE_PAUSE).await;
        }
    }

    pub async fn describe(&self) -> String {
        let info = self.link.operation().unreported::<String>(&INFO.arg("persistence")).await;
        let durability = match field(&info.unwrap_or_default(), "aof_enabled") {
            Some("1") => "which has an append-only file",
            Some(_) => "which has no append-only file and so may lose them if it stops",
            None => "which has not said whether it has an append-only file",
        };
        format!("games survive a restart of this server, and are kept in Redis, {durability}")
    }

    pub fn room(&self) -> Room {
        self.memory.room()
    }

    async fn look_at_memory(&self, operation: &Operation<'_>) -> Result<(), StoreError> {
        self.memory.update(&operation.once::<String>(&INFO.arg("memory")).await?);
        Ok(())
    }

    /// The uptime lasts as long as a game with the longest clock can, given `ttl`.
    pub async fn beat(&self, pulse: &Pulse, ttl: Duration) -> Result<(Span, Uptime), StoreError> {
        let (operation, lasts) =
            (self.link.operation(), ttl.saturating_add(LONGEST_CLOCK).as_millis());
        loop {
            let before: Option<Vec<u8>> = operation.repeatable(&read(keys::UPTIME)).await?;
            let (before, span) = (before.unwrap_or_default(), pulse.span(clock::now()));
            let uptime = Uptime::decode(&before).with(span);
            let mut write = UPTIME.key(keys::UPTIME);
            match operation.once(write.arg(before).arg(uptime.encode()).arg(lasts)).await {
                Ok(false) => {}
                // A full Redis still takes moves.
                Ok(true) | Err(StoreError::Full) => return Ok((span, uptime)),
                Err(failure) => return Err(failure),
            }
        }
    }

    pub async fn insert(&self, stored: &StoredGame) -> Result<Insertion, StoreError> {
        let operation = self.link.operation();
        if !self.memory.take() {
            // A connection that died while it was idle is found out here, and replaced.
            operation.repeatable::<()>(&read(keys::GAME_PREFIX)).await?;
            self.look_at_memory(&operation).await?;
        }
        if self.room() == Room::None {
            return Err(StoreError::Full);
        }
        let set = |key, value: &[u8]| {
            let mut command = cmd("SET");
            command.arg(key).arg(value).arg("PX").arg(millis_left(stored));
            command
        };
        if let Some(invite) = stored.game.extras().invite {
            let mut claim = set(keys::invite(invite), stored.id.to_string().as_bytes());
            if !operation.repeatable::<bool>(claim.arg("NX")).await? {
                return Ok(Insertion::InviteTaken);
            }
        }
        let store = set(keys::game(stored.id), &record::encode(stored)?);
        operation.repeatable(&store).await.map(|()| Insertion::Done)
    }

    pub async fn find(&self, invite: Invite) -> Result<Option<GameId>, StoreError> {
        let id: Option<String> =
            self.link.operation().repeatable(&read(&keys::invite(invite))).await?;
        let unreadable = |_| StoreError::Unreadable("an invite's key holds no id".to_owned());
        id.map(|id| id.parse().map_err(unreadable)).transpose()
    }

    pub async fn get(&self, id: GameId) -> Result<StoredGame, StoreError> {
        self.link.operation().get(id).await
    }

    /// It succeeds only if a move would.
    pub async fn count(&self) -> Result<usize, StoreError> {
        let operation = self.link.operation();
        let uptime: Option<Vec<u8>> = operation.repeatable(&read(keys::UPTIME)).await?;
        operation.once::<()>(PROBE.key(keys::GAME_PREFIX).key(keys::INVITE_PREFIX)).await?;
        let keys: usize = operation.repeatable(&cmd("DBSIZE")).await?;
        self.link.health.note_recovery();
        Ok(keys.saturating_sub(uptime.iter().len()))
    }

    pub async fn change(&self, id: GameId, decide: impl Fn(StoredGame) -> Decision) -> Decision {
        let from_arrival = self.link.operation();
        let _lock = self.locks.lock(id).await;
        // The wait for the lock counts towards the time limit only in an outage.
        let operation =
            if self.link.health.is_down() { from_arrival } else { self.link.operation() };
        operation.transact(id, decide).await
    }
}

impl Records for Operation<'_> {
    async fn read(&self, id: GameId) -> Result<Option<Vec<u8>>, StoreError> {
        self.repeatable(&read(&keys::game(id))).await
    }

    async fn swap(
        &self,
        game: &StoredGame,
        before: Vec<u8>,
        after: Option<Vec<u8>>,
    ) -> Result<bool, StoreError> {
        let mut write = COMPARE_AND_SWAP.key(keys::game(game.id));
        write.key(game.game.extras().invite.map(keys::invite));
        self.once(write.arg(before).arg(after.unwrap_or_default()).arg(millis_left(game))).await
    }
}

fn millis_left(stored: &StoredGame) -> u128 {
    clock::until(stored.expires_at).as_millis().max(1)
}

/// `GETEX` with no option reads as `GET` does, but counts as a write. So a read-only server, whose
/// copy may be stale, refuses it.
fn read(key: &str) -> redis::Cmd {
    let mut command = cmd("GETEX");
    command.arg(key);
    command
}
