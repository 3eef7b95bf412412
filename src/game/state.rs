//! What a match consists of, and what can be read off it.

use super::extras::Extras;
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
    pub(super) extras: Option<Box<Extras>>,
}

/// What made the current version, unless an [offer](Game::offer) did. With the history, it is enough
/// to recognise a retry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Creation,
    Move,
    Undo,
    /// By this mark. It is final, so it is also the only record of the resignation.
    Resignation(Mark),
    /// Of the side to move. It is likewise the only record.
    Timeout,
    Join,
    Rematch,
}

impl Game {
    pub const fn players(&self) -> Players {
        self.players
    }

    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// A refereed AI's seed is a secret while it could be used to foresee a move.
    pub fn public_seed(&self) -> Option<u32> {
        let is_secret = self.is_refereed() && self.players.ais() > 0 && !self.status().is_over();
        (!is_secret).then_some(self.seed)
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

    pub fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(const { &Extras::NONE })
    }

    pub(super) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_with(|| Box::new(Extras::NONE))
    }

    /// Whether it is a classic game with no extras.
    pub fn is_plain(&self) -> bool {
        self.extras.is_none() && self.variant() == Variant::CLASSIC
    }

    pub fn is_refereed(&self) -> bool {
        self.extras().invite.is_some()
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.players.first_open().is_some()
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
        match (self.last_change, Status::of(&self.position())) {
            _ if self.is_waiting() => Status::Waiting,
            (Change::Resignation(loser), _) => Status::Resigned { loser },
            (Change::Timeout, Status::InProgress { turn }) => Status::Timeout { loser: turn },
            (_, status) => status,
        }
    }

    /// Whether the latest change ended a round.
    pub fn has_just_ended(&self) -> bool {
        self.status().is_over() && self.offer().is_none()
    }

    /// Whether `last`, the last of its moves, was made by an AI in the latest change.
    pub fn is_ai_reply(&self, last: Move) -> bool {
        matches!(self.last_change, Change::Creation | Change::Move | Change::Join | Change::Rematch)
            && !self.players.is_human(last.mark)
    }

    /// With the number of moves before it.
    pub(super) fn last_human_move(&self) -> Option<(usize, Move)> {
        self.moves().into_iter().enumerate().rfind(|(_, played)| self.players.is_human(played.mark))
    }
}
