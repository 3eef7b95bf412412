//! Changing a record that is kept outside this process: read it, decide, and write it back only if
//! it is still the same.

use std::hash::{BuildHasher, RandomState};

use tokio::sync::{Mutex, MutexGuard};

use super::id::GameId;
use super::record;
use super::transaction::{Decision, StoreError, StoredGame, Verdict};

/// So many that two games seldom share one.
const LOCKS: usize = 4096;

pub trait Records {
    async fn read(&self, id: GameId) -> Result<Option<Vec<u8>>, StoreError>;

    /// Says whether the record was still `before`. With no `after` it is deleted.
    async fn swap(
        &self,
        game: &StoredGame,
        before: Vec<u8>,
        after: Option<Vec<u8>>,
    ) -> Result<bool, StoreError>;

    async fn get(&self, id: GameId) -> Result<StoredGame, StoreError> {
        record::decode(id, &self.read(id).await?.ok_or(StoreError::NotFound)?)
    }

    /// It starts again only when another change has won, so some change always gets through.
    async fn transact(&self, id: GameId, decide: impl Fn(StoredGame) -> Decision) -> Decision {
        loop {
            let before = self.read(id).await?.ok_or(StoreError::NotFound)?;
            let (stored, verdict) = decide(record::decode(id, &before)?)?;
            let after = match verdict {
                Verdict::Keep | Verdict::AwaitSearch(_) => return Ok((stored, verdict)),
                Verdict::Replace => Some(record::encode(&stored)?),
                Verdict::Delete => None,
            };
            if self.swap(&stored, before, after).await? {
                return Ok((stored, verdict));
            }
        }
    }
}

/// Lines up this process's changes to one game, which would otherwise keep undoing each other's work.
pub struct GameLocks {
    locks: Box<[Mutex<()>]>,
    hasher: RandomState,
}

impl GameLocks {
    pub fn new() -> Self {
        Self { locks: (0..LOCKS).map(|_| Mutex::new(())).collect(), hasher: RandomState::new() }
    }

    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    pub async fn lock(&self, id: GameId) -> MutexGuard<'_, ()> {
        self.locks[self.hasher.hash_one(id) as usize % LOCKS].lock().await
    }
}
