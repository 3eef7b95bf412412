//! The name of a stored game.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use serde_with::DeserializeFromStr;
use uuid::Uuid;
use uuid::fmt::Hyphenated;

/// A random UUID. It cannot be guessed, so knowing it is the right to see the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeFromStr)]
pub struct GameId(Uuid);

impl GameId {
    pub fn random() -> Self {
        Self(uuid::Builder::from_random_bytes(rand::random::<u128>().to_le_bytes()).into_uuid())
    }

    /// As it displays, but at a third of the cost.
    pub fn spell(self, buffer: &mut [u8; Hyphenated::LENGTH]) -> &str {
        self.0.hyphenated().encode_lower(buffer)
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
