//! One match: who plays it, what has happened, and which changes it allows.
//!
//! This is a plain state machine. Every rule lives here, so the stores cannot disagree about one.

mod command;
mod players;
mod seats;
mod setup;
mod status;

pub use command::{Action, Applied, Command, Refusal};
pub use players::{BySide, Player, Players};
pub use seats::{Seats, Token, TokenHash, Tokens};
pub use setup::{Setup, SetupError};
pub use status::Status;

use crate::engine::{History, Mark, Move, Position};

/// A match. No AI is ever left to move: it answers within the change that gave it the turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    history: History,
    players: Players,
    seed: u32,
    version: u32,
    last_change: Change,
    /// Boxed, so that only protected games pay for the hashes.
    seats: Option<Box<Seats>>,
}

/// What made the current version. With the history, it is enough to recognise a retry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Creation,
    Move,
    Undo,
    /// By this mark. It is final, so it is also the only record of the resignation.
    Resignation(Mark),
}

impl Game {
    pub const fn players(&self) -> Players {
        self.players
    }

    pub const fn seed(&self) -> u32 {
        self.seed
    }

    pub const fn version(&self) -> u32 {
        self.version
    }

    pub const fn last_change(&self) -> Change {
        self.last_change
    }

    pub fn seats(&self) -> Option<&Seats> {
        self.seats.as_deref()
    }

    pub fn start(&self) -> Position {
        self.history.start()
    }

    pub fn position(&self) -> Position {
        self.history.position()
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + Clone + use<> {
        self.history.moves()
    }

    pub fn status(&self) -> Status {
        match self.last_change {
            Change::Resignation(loser) => Status::Resigned { loser },
            _ => Status::of(self.position()),
        }
    }

    /// The last move that an AI made in the latest change.
    pub fn ai_move(&self) -> Option<Move> {
        match self.last_change {
            Change::Creation | Change::Move => {
                self.moves().next_back().filter(|last| !self.players.is_human(last.mark))
            }
            Change::Undo | Change::Resignation(_) => None,
        }
    }

    fn last_human_move(&self) -> Option<Move> {
        self.moves().rfind(|played| self.players.is_human(played.mark))
    }

    /// Lets the AIs move on from `position`, the current one, until a human's turn or the end.
    fn let_ais_move(&mut self, mut position: Position) {
        while let Some(turn) = position.turn()
            && let Player::Ai(level) = self.players[turn]
            && let Some(cell) = level.choose(position, self.seed)
            && let Ok(next) = self.history.push(cell)
        {
            position = next;
        }
    }
}
