//! Where a game stands.

use crate::engine::{Ending, Mark, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting,
    InProgress { turn: Mark },
    Won { winner: Mark },
    Draw,
    Resigned { loser: Mark },
    Timeout { loser: Mark },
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
            Self::Waiting => "waiting",
            Self::InProgress { .. } => "in_progress",
            Self::Won { .. } => "won",
            Self::Draw => "draw",
            Self::Resigned { .. } => "resigned",
            Self::Timeout { .. } => "timeout",
        }
    }

    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Waiting | Self::InProgress { .. })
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
            Self::Resigned { loser } | Self::Timeout { loser } => Some(loser.opponent()),
            Self::Waiting | Self::InProgress { .. } | Self::Draw => None,
        }
    }
}
