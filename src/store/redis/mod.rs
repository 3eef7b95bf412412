//! Games in Redis or Valkey, shared by any number of replicas. `docs/redis.md` has the layout.

mod health;
mod keys;
mod link;
mod relay;
mod url;

use std::sync::LazyLock;
use std::time::Duration;

use redis::{Script, cmd};

use self::link::{Link, Operation};
use self::relay::Relay;
pub use self::url::RedisUrl;
use super::id::GameId;
use super::snapshot::{Decision, Insertion, Snapshot, StoreError};
use super::swap::{Records, Turns};
use super::watchers::Watchers;
use super::{clock, record};
use crate::game::Invite;

const PROBE_PAUSE: Duration = Duration::from_secs(2);

static COMPARE_AND_SET: LazyLock<Script> =
    LazyLock::new(|| Script::new(include_str!("compare_and_set.lua")));
static PROBE: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("probe.lua")));

pub struct RedisStore {
    link: Link,
    relay: Relay,
    turns: Turns,
}

impl RedisStore {
    pub fn new(url: &RedisUrl) -> (Self, Watchers) {
        if url.uses_tls() {
            // Fails only where the embedding program has chosen a provider, which will do as well.
            let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        }
        let (relay, watchers) = Relay::new(url.client());
        let store = Self { link: Link::new(url.client()), relay, turns: Turns::new() };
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
        self.link.operation().get(id).await
    }

    /// It succeeds only if a move would.
    pub async fn count(&self) -> Result<usize, StoreError> {
        let operation = self.link.operation();
        operation.repeatable::<()>(&read(keys::GAME_PREFIX)).await?;
        operation.once(PROBE.key(keys::GAME_PREFIX).key(keys::INVITE_PREFIX)).await?;
        let count = operation.repeatable(&cmd("DBSIZE")).await?;
        self.link.health.note_recovery();
        Ok(count)
    }

    pub async fn change(&self, id: GameId, decide: impl Fn(Snapshot) -> Decision) -> Decision {
        let from_arrival = self.link.operation();
        let _turn = self.turns.wait(id).await;
        // The wait for a turn counts towards the time limit only in an outage.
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
        game: &Snapshot,
        before: Vec<u8>,
        after: Option<Vec<u8>>,
    ) -> Result<bool, StoreError> {
        let mut write = COMPARE_AND_SET.key(keys::game(game.id));
        write.key(game.game.extras().invite.map(keys::invite));
        self.once(write.arg(before).arg(after.unwrap_or_default()).arg(millis_left(game))).await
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
