//! How long an answer takes, so that a server can decide which thread works it out.

use super::position::Position;
use crate::engine::board::Level;
use crate::engine::search::Effort;

/// How long a [`Searcher`](super::Searcher) takes to answer, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// Microseconds, which is quick enough for the thread of an async runtime.
    Lookup,
    /// Up to some milliseconds, to solve a small board.
    Solve,
    /// Up to as long as a [`Normal`](Effort::Normal) analysis.
    Search,
    /// Up to as long as a [`Deep`](Effort::Deep) analysis.
    DeepSearch,
}

impl Cost {
    /// The cost of the move of `level`.
    #[must_use]
    pub fn of_move(position: &Position, level: Level) -> Self {
        let on_searched_board = if level == Level::Random { Self::Lookup } else { Self::Search };
        on_searched_board.min(Self::ceiling(position))
    }

    /// The cost of an analysis.
    #[must_use]
    pub fn of_analysis(position: &Position, effort: Effort) -> Self {
        let on_searched_board =
            if effort == Effort::Deep { Self::DeepSearch } else { Self::Search };
        on_searched_board.min(Self::ceiling(position))
    }

    /// The cost of reviewing a game that began at `start`.
    #[must_use]
    pub fn of_review(start: &Position) -> Self {
        Self::ceiling(start)
    }

    /// The most that any question about `position` can cost.
    fn ceiling(position: &Position) -> Self {
        if position.variant().is_3x3() || position.turn().is_none() {
            Self::Lookup
        } else if position.variant().is_solved() {
            Self::Solve
        } else {
            Self::DeepSearch
        }
    }
}
