//! The name of a stored game.

use std::fmt;

use serde::Serialize;
use uuid::Uuid;
use uuid::fmt::Hyphenated;

/// A random UUID. It cannot be guessed, so knowing it is the right to see the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct GameId(Uuid);

impl GameId {
    pub fn random() -> Self {
        Self(uuid::Builder::from_random_bytes(rand::random::<u128>().to_le_bytes()).into_uuid())
    }

    /// Reads the hyphenated form, the only one that is given out.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Hyphenated::into_uuid).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
