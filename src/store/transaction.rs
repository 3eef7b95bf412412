//! What a transaction reads, what it decides, and how it can fail.

use super::id::GameId;
use crate::game::{AiError, AiTurn, Game, Refusal, SetupError, Timestamp};
use crate::pool::PoolError;

/// A game as it stood when it was read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub game: Game,
    pub expires_at: Timestamp,
}

#[derive(Debug)]
pub enum StoreError {
    NotFound,
    UnknownInvite,
    BadSetup(SetupError),
    /// The rules said no, to the game as it stood then.
    Refused(Refusal, Box<StoredGame>),
    Full,
    /// A change may or may not have been applied.
    Unavailable,
    /// The record is there, but this release cannot read it, for this reason.
    Unreadable(String),
    Search(PoolError),
    Ai(AiError),
    Panicked,
}

/// What is to become of a stored game.
#[derive(Debug)]
pub enum Verdict {
    Keep,
    /// It is kept, and the change is tried again with the moves of this turn.
    AwaitSearch(Box<AiTurn>),
    Replace,
    Delete,
}

pub type Decision = Result<(StoredGame, Verdict), StoreError>;

/// What became of a new game.
#[derive(Debug, PartialEq, Eq)]
pub enum Insertion {
    Done,
    InviteTaken,
}
