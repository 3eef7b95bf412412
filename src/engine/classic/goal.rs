//! What tells the two 3×3 games apart.

use super::position::Position;
use super::score::Score;
use crate::engine::rules::Ending;
use crate::engine::variant::Variant;

/// In both games the first line is the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    MakeLine,
    AvoidLine,
}

impl Goal {
    pub const fn of(variant: Variant) -> Self {
        if variant.is_misere() { Self::AvoidLine } else { Self::MakeLine }
    }

    /// The score of the side whose opponent has just made a line, with `stake` for the winner.
    pub const fn facing_a_line(self, stake: Score) -> Score {
        match self {
            Self::MakeLine => -stake,
            Self::AvoidLine => stake,
        }
    }

    pub fn ending(self, position: Position) -> Option<Ending> {
        match (self, position.ending()?) {
            (Self::AvoidLine, Ending::Won(maker)) => Some(Ending::Won(maker.opponent())),
            (_, ending) => Some(ending),
        }
    }
}
