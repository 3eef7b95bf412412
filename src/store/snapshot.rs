//! What every store takes and gives.

use super::id::GameId;
use crate::game::{Applied, Game, Refusal, Timestamp};

/// A game as it stood when it was read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub id: GameId,
    pub game: Game,
    pub expires_at: Timestamp,
}

#[derive(Debug)]
pub enum StoreError {
    NotFound,
    /// The rules said no, to the game as it stood then.
    Refused(Refusal, Snapshot),
    Full,
    /// A change may or may not have been applied.
    Unavailable,
    /// The record is there, but this release cannot read it, for this reason.
    Unreadable(String),
}

/// What is to become of a stored game.
#[derive(Debug)]
pub enum Verdict {
    Keep(Applied),
    Replace,
    Delete,
}

pub type Decision = Result<(Snapshot, Verdict), StoreError>;

/// What became of a new game.
#[derive(Debug, PartialEq, Eq)]
pub enum Insertion {
    Done,
    InviteTaken,
}
