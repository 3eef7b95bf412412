//! Where a match stands.

use crate::engine::variants::Position;
use crate::engine::{Ending, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    InProgress { turn: Mark },
    Won { winner: Mark },
    Draw,
    Resigned { loser: Mark },
}

impl Status {
    /// What the board alone says.
    pub fn of(position: &Position) -> Self {
        match (position.turn(), position.ending()) {
            (Some(turn), _) => Self::InProgress { turn },
            (None, Some(Ending::Won(winner))) => Self::Won { winner },
            (None, _) => Self::Draw,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::InProgress { .. } => "in_progress",
            Self::Won { .. } => "won",
            Self::Draw => "draw",
            Self::Resigned { .. } => "resigned",
        }
    }

    pub const fn turn(self) -> Option<Mark> {
        match self {
            Self::InProgress { turn } => Some(turn),
            _ => None,
        }
    }

    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Won { winner } => Some(winner),
            Self::Resigned { loser } => Some(loser.opponent()),
            Self::InProgress { .. } | Self::Draw => None,
        }
    }
}
