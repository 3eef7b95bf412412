//! What a match consists of, and what can be read off it.

use super::players::Players;
use super::seats::Seats;
use super::status::Status;
use crate::engine::Mark;
use crate::engine::variants::{History, Move, Position, Variant};

/// A match. No AI is ever left to move: it answers within the change that gave it the turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) history: History,
    pub(super) players: Players,
    pub(super) seed: u32,
    pub(super) version: u32,
    pub(super) last_change: Change,
    /// Boxed, so that only protected games pay for the hashes.
    pub(super) seats: Option<Box<Seats>>,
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

    pub fn variant(&self) -> Variant {
        self.history.variant()
    }

    pub fn start(&self) -> Position {
        self.history.start()
    }

    pub fn position(&self) -> Position {
        self.history.position()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.history.moves()
    }

    pub fn status(&self) -> Status {
        match self.last_change {
            Change::Resignation(loser) => Status::Resigned { loser },
            _ => Status::of(&self.position()),
        }
    }

    /// Whether `last`, the last of its moves, was made by an AI in the latest change.
    pub fn is_ai_reply(&self, last: Move) -> bool {
        matches!(self.last_change, Change::Creation | Change::Move)
            && !self.players.is_human(last.mark)
    }

    /// With the number of moves before it.
    pub(super) fn last_human_move(&self) -> Option<(usize, Move)> {
        self.moves().into_iter().enumerate().rfind(|(_, played)| self.players.is_human(played.mark))
    }
}
