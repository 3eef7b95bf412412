//! The name of a stored game.

use std::fmt;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::str::FromStr;

use serde::Serialize;
use uuid::Uuid;
use uuid::fmt::Hyphenated;

/// A random UUID. It cannot be guessed, so knowing it is the right to see the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct GameId(Uuid);

impl GameId {
    pub fn random() -> Self {
        Self(uuid::Builder::from_random_bytes(rand::random()).into_uuid())
    }

    pub const fn bytes(self) -> [u8; 16] {
        self.0.into_bytes()
    }

    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(Uuid::from_bytes(bytes))
    }
}

impl Hash for GameId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Each half has fixed bits where the other has random ones.
        let (high, low) = self.0.as_u64_pair();
        state.write_u64(high ^ low);
    }
}

/// Only this service draws the ids that go in a map, so they are their own hashes.
pub type ById<T> = dashmap::DashMap<GameId, T, BuildHasherDefault<IdentityHasher>>;

#[derive(Default)]
pub struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().map_or(0, |&word| u64::from_ne_bytes(word));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl FromStr for GameId {
    type Err = uuid::Error;

    /// Reads the hyphenated form, the only one that is given out.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Hyphenated::into_uuid).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
