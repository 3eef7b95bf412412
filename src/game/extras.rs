//! What a game may have beyond its board and its players.

use super::invite::Invite;
use super::players::Names;
use super::time::{MoveTime, Timestamp};
use crate::engine::{Mark, Strength};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extras {
    /// A game has one if it has ever had an open seat, and it is then refereed.
    pub invite: Option<Invite>,
    pub names: Names,
    /// The strength of the expert, if it has a seat.
    pub strength: Strength,
    pub opening: Option<Opening>,
    pub move_time: Option<MoveTime>,
    /// The time for each side's first move of a round, which is otherwise free.
    pub first_move_time: Option<MoveTime>,
    pub deadline: Option<Timestamp>,
    /// The results of the rounds before this one.
    pub earlier: Tally,
    /// Who asked first for a rematch. It is kept until the new round's first change, so that a
    /// retried request is recognised.
    pub offer: Option<Mark>,
    /// Whether this round has ended before, and an undo has reopened it.
    pub was_reopened: bool,
}

impl Extras {
    pub const NONE: Self = Self {
        invite: None,
        names: Names { x: None, o: None },
        strength: Strength::FULL,
        opening: None,
        move_time: None,
        first_move_time: None,
        deadline: None,
        earlier: Tally { x: 0, o: 0, draws: 0 },
        offer: None,
        was_reopened: false,
    };

    /// Only a game that has any pays for them.
    pub(super) fn boxed(self) -> Option<Box<Self>> {
        (self != Self::NONE).then(|| Box::new(self))
    }
}

/// The rounds that each side won, and those that neither did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

impl Tally {
    pub(super) const fn with(mut self, winner: Option<Mark>) -> Self {
        let count = match winner {
            Some(Mark::X) => &mut self.x,
            Some(Mark::O) => &mut self.o,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    pub(super) fn rounds(self) -> u64 {
        [self.x, self.o, self.draws].map(u64::from).iter().sum()
    }
}

/// Where a game's opening comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The same moves in every round.
    Listed,
    /// Balanced moves, new in each odd round.
    Balanced,
}
