//! Keeping new games out of a Redis that is about to be full. Under most eviction policies it would
//! make room for them by dropping others.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::store::room::Room;

/// Room that is left for games to grow in: a twentieth of `maxmemory`, and at least this.
const LEAST_MARGIN: u64 = 256 * 1024;
/// Between two looks, a replica adds one game for so many free bytes. That is far more than a game
/// takes, since other replicas add theirs too.
const FREE_BYTES_PER_GAME: u64 = 16 * 1024;

pub struct Gauge(Mutex<Level>);

struct Level {
    room: Room,
    games_until_next_look: u64,
    is_hidden: bool,
}

impl Gauge {
    pub const fn new() -> Self {
        Self(Mutex::new(Level { room: Room::Plenty, games_until_next_look: 0, is_hidden: false }))
    }

    pub fn room(&self) -> Room {
        self.level().room
    }

    /// Counts one new game, unless it is time to look at Redis's memory again.
    pub fn take(&self) -> bool {
        let left = &mut self.level().games_until_next_look;
        left.checked_sub(1).inspect(|&fewer| *left = fewer).is_some()
    }

    /// Takes in the reply to `INFO memory`.
    pub fn update(&self, info: &str) {
        let bytes = |name| field(info, name).and_then(|number| number.parse::<u64>().ok());
        let (room, free) = match bytes("used_memory").zip(bytes("maxmemory")) {
            None | Some((_, 0)) => (Room::Plenty, u64::MAX),
            Some((used, most)) => {
                let used = used.saturating_sub(bytes("mem_not_counted_for_evict").unwrap_or(0));
                let margin = (most / 20).max(LEAST_MARGIN);
                match most.saturating_sub(used).saturating_sub(margin) {
                    0 => (Room::None, 0),
                    free => (if free <= margin { Room::Scarce } else { Room::Plenty }, free),
                }
            }
        };
        let (is_hidden, games_until_next_look) = (info.is_empty(), free / FREE_BYTES_PER_GAME);
        let before =
            std::mem::replace(&mut *self.level(), Level { room, games_until_next_look, is_hidden });
        if is_hidden && !before.is_hidden {
            let remedy = "give its user the right +info";
            tracing::warn!(remedy, "Redis hides its memory, so when it is full it may drop games");
        }
    }

    fn level(&self) -> MutexGuard<'_, Level> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The value of `name` in a reply to `INFO`.
pub fn field<'a>(info: &'a str, name: &str) -> Option<&'a str> {
    info.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))
}
