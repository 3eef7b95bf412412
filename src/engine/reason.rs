//! What a move does, in a player's terms.

use super::view::View;
use super::{Cell, CellSet, Outcome};

/// What a move does: the first of these that applies. It does not say that the move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    Win,
    /// It takes a cell that the opponent would win on.
    Block,
    /// It leaves two or more cells to win on, and the opponent none.
    Fork,
    /// The opponent, were it to move now, has a fork, and this move does not lose.
    BlockFork,
    /// It makes two in an open line through its cell.
    Threat,
    /// It takes cell 5.
    Center,
    /// It takes cell 1, 3, 7 or 9.
    Corner,
    /// It takes cell 2, 4, 6 or 8.
    Edge,
}

impl Reason {
    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::BlockFork => "block_fork",
            Self::Threat => "threat",
            Self::Center => "center",
            Self::Corner => "corner",
            Self::Edge => "edge",
        }
    }

    pub(super) fn of(view: View, cell: Cell, outcome: Outcome) -> Self {
        if view.wins().contains(cell) {
            Self::Win
        } else if view.blocks().contains(cell) {
            Self::Block
        } else if view.forks().contains(cell) {
            Self::Fork
        } else if outcome != Outcome::Loss && !view.passed().forks().is_empty() {
            Self::BlockFork
        } else if !view.threats_through(cell).is_empty() {
            Self::Threat
        } else if CellSet::CENTER.contains(cell) {
            Self::Center
        } else if CellSet::CORNERS.contains(cell) {
            Self::Corner
        } else {
            Self::Edge
        }
    }
}
