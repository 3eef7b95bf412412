//! Games in this process's memory.

use std::hash::BuildHasherDefault;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use dashmap::DashMap;

use super::clock;
use super::id::{ById, GameId};
use super::room::Room;
use super::transaction::{Decision, Insertion, StoreError, StoredGame, Verdict};
use crate::game::{Invite, Packed, Timestamp};

/// Growing or sweeping locks one shard at a time, so no request waits long for either.
const SHARDS: usize = 256;

const MIN_SWEEP_PAUSE: Duration = Duration::from_millis(100);
/// Bounds how late a sweep is after the wall clock has jumped.
const MAX_SWEEP_PAUSE: Duration = Duration::from_mins(1);
/// A sweep is followed by a rest this many times as long.
const REST_PER_SWEEP: u32 = 100;

pub struct MemoryStore {
    games: ById<Kept>,
    /// Each goes with its game at the latest, so they are no more than the games.
    invites: DashMap<Invite, (GameId, Timestamp)>,
    /// Counted apart, since the map would have to lock every shard to tell.
    len: AtomicUsize,
    capacity: usize,
}

struct Kept {
    game: Packed,
    expires_at: Timestamp,
}

// A million games leave the map's tables half empty, so each byte here costs two.
const _: () = assert!(size_of::<(GameId, Kept)>() <= 48);

impl Kept {
    fn of(stored: &StoredGame) -> Self {
        Self { game: Packed::of(&stored.game), expires_at: stored.expires_at }
    }

    /// An expired game is gone at once, whenever the sweep comes.
    fn unpack(&self, id: GameId, now: Timestamp) -> Result<StoredGame, StoreError> {
        if self.expires_at <= now {
            return Err(StoreError::NotFound);
        }
        let unreadable = || StoreError::Unreadable("a game in memory does not unpack".to_owned());
        Ok(StoredGame {
            id,
            game: self.game.unpack().ok_or_else(unreadable)?,
            expires_at: self.expires_at,
        })
    }
}

impl MemoryStore {
    pub fn new(capacity: usize) -> Self {
        let (games, invites) = (
            ById::with_hasher_and_shard_amount(BuildHasherDefault::new(), SHARDS),
            DashMap::with_shard_amount(SHARDS),
        );
        Self { games, invites, len: AtomicUsize::new(0), capacity }
    }

    pub fn len(&self) -> usize {
        self.len.load(Relaxed)
    }

    pub fn room(&self) -> Room {
        Room::of(self.len(), self.capacity)
    }

    pub fn insert(&self, stored: &StoredGame) -> Result<Insertion, StoreError> {
        self.len
            .fetch_update(Relaxed, Relaxed, |len| (len < self.capacity).then(|| len + 1))
            .map_err(|_| StoreError::Full)?;
        if let Some(invite) = stored.game.extras().invite
            && self.invites.entry(invite).or_insert((stored.id, stored.expires_at)).0 != stored.id
        {
            self.len.fetch_sub(1, Relaxed);
            return Ok(Insertion::InviteTaken);
        }
        self.games.insert(stored.id, Kept::of(stored));
        Ok(Insertion::Done)
    }

    pub fn find(&self, invite: Invite, now: Timestamp) -> Option<GameId> {
        let (id, expires_at) = *self.invites.get(&invite)?;
        (expires_at > now).then_some(id)
    }

    pub fn get(&self, id: GameId, now: Timestamp) -> Result<StoredGame, StoreError> {
        self.games.get(&id).ok_or(StoreError::NotFound)?.unpack(id, now)
    }

    pub fn transact(
        &self,
        id: GameId,
        now: Timestamp,
        decide: impl FnOnce(StoredGame) -> Decision,
    ) -> Decision {
        let mut decision = Err(StoreError::NotFound);
        let removed = self.games.remove_if_mut(&id, |_, entry| {
            decision = entry.unpack(id, now).and_then(decide);
            if let Ok((stored, Verdict::Replace)) = &decision {
                *entry = Kept::of(stored);
            }
            matches!(decision, Ok((_, Verdict::Delete)))
        });
        if let (Some(_), Ok((deleted, _))) = (removed, &decision) {
            self.len.fetch_sub(1, Relaxed);
            deleted.game.extras().invite.inspect(|invite| _ = self.invites.remove(invite));
        }
        decision
    }

    /// Frees expired games, waking only when one can have expired.
    pub async fn sweep_forever(self: &Arc<Self>, ttl: Duration) {
        loop {
            let (store, started, now) = (Arc::clone(self), Instant::now(), clock::now());
            let oldest = tokio::task::spawn_blocking(move || store.sweep(now)).await.ok().flatten();
            let due = oldest.unwrap_or(now + ttl).min(now + ttl);
            let pause = clock::until(due).max(started.elapsed() * REST_PER_SWEEP);
            tokio::time::sleep(pause.clamp(MIN_SWEEP_PAUSE, MAX_SWEEP_PAUSE)).await;
        }
    }

    /// Returns when the first of the remaining games and invites expires.
    fn sweep(&self, now: Timestamp) -> Option<Timestamp> {
        let mut earliest = None::<Timestamp>;
        let mut lives_on = |expires_at: Timestamp| {
            if expires_at > now {
                earliest = Some(earliest.map_or(expires_at, |other| other.min(expires_at)));
            }
            expires_at > now
        };
        self.invites.retain(|_, &mut (_, expires_at)| lives_on(expires_at));
        self.games.retain(|_, entry| {
            let is_kept = lives_on(entry.expires_at);
            if !is_kept {
                self.len.fetch_sub(1, Relaxed);
            }
            is_kept
        });
        if self.invites.len() < self.invites.capacity() / 4 {
            self.invites.shrink_to_fit();
        }
        if self.len() < self.games.capacity() / 4 {
            self.games.shrink_to_fit();
        }
        earliest
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;
    use crate::engine::{History, Position};
    use crate::game::{Attempt, Extras, Game, Player, Players, Setup};

    fn add(store: &MemoryStore, expires_at: u64) -> StoredGame {
        let players = Players::with_defaults(None, Some(Player::Open));
        let setup = Setup {
            opening: None,
            players,
            strength: None,
            history: History::new(Position::default()),
            seed: 0,
            is_seed_chosen: false,
            protected: None,
            names: Extras::NONE.names,
            move_time: None,
            first_move_time: None,
        };
        let Ok(Attempt::Done((game, _))) = Game::create(&setup, None, clock::now()) else {
            panic!("no game")
        };
        let stored = StoredGame {
            id: GameId::random(),
            game,
            expires_at: Timestamp::from_millis(expires_at),
        };
        store.insert(&stored).unwrap();
        stored
    }

    #[test]
    fn a_game_is_gone_from_the_millisecond_of_its_expiry() {
        let store = MemoryStore::new(1);
        let id = add(&store, 1000).id;
        assert!(store.get(id, Timestamp::from_millis(999)).is_ok());
        assert!(matches!(store.get(id, Timestamp::from_millis(1000)), Err(StoreError::NotFound)));
    }

    #[test]
    fn a_sweep_frees_the_expired_games_and_their_room() {
        let store = MemoryStore::new(usize::MAX);
        for _ in 0..20_000 {
            add(&store, 1000);
        }
        let survivor = add(&store, 2000);
        let now = Timestamp::from_millis(1000);
        assert_eq!(store.sweep(now), Some(survivor.expires_at));
        assert_eq!((store.len(), store.games.len()), (1, 1));
        assert!(store.games.capacity() < 10 && (1..10).contains(&store.invites.capacity()));
        assert_eq!(store.get(survivor.id, now).unwrap(), survivor);
    }

    #[test]
    fn an_invite_is_one_games_until_it_expires_or_that_is_deleted() {
        let (store, at) = (MemoryStore::new(2), Timestamp::from_millis);
        let first = add(&store, 1000);
        let invite = first.game.extras().invite.unwrap();
        let twin = StoredGame { id: GameId::random(), ..first.clone() };
        assert_eq!((store.insert(&twin).unwrap(), store.len()), (Insertion::InviteTaken, 1));
        assert_eq!(store.find(invite, at(999)).unwrap(), first.id);
        assert!(store.find(invite, at(1000)).is_none());

        store.transact(first.id, at(0), |game| Ok((game, Verdict::Delete))).unwrap();
        assert!(store.invites.is_empty());
    }

    #[test]
    fn a_panic_under_the_lock_poisons_nothing() {
        let store = MemoryStore::new(1);
        let (stored, now) = (add(&store, 1000), Timestamp::from_millis(0));
        let faulty = AssertUnwindSafe(|| store.transact(stored.id, now, |_| panic!("a bug")));
        assert!(catch_unwind(faulty).is_err());
        assert_eq!(store.get(stored.id, now).unwrap(), stored);
    }
}
