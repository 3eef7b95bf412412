//! What is known of one move.

use super::estimate::{Estimate, Outcome};
use crate::engine::board::{Cell, Mark};

/// A legal move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// Who moves.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// How the game ends for the mover, with best play by both. It is `None` unless it is proved.
    pub outcome: Option<Outcome>,
    /// The moves to that end, this one included. On a searched board it is an upper bound.
    pub plies: Option<u8>,
    /// On a solved board: cells + 1 − `plies` for a win, 0 for a draw, the negative for a loss.
    pub score: Option<i8>,
    /// On 3×3: the mover's chance of winning as `perfect` against `random`.
    pub win_rate_vs_random: Option<f64>,
    /// On a searched board: the result that the mover can expect.
    pub estimate: Option<Estimate>,
    /// What the move does.
    pub reason: Reason,
}

/// What a move does: the first of these that applies. It does not say that the move is good.
///
/// `BlockFork`, `Center`, `Corner` and `Edge` are for the classic game alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It wins the game.
    Win,
    /// It takes a cell that the opponent would win on.
    Block,
    /// It leaves two or more cells to win on, and the opponent none.
    Fork,
    /// The opponent, were it to move now, has a fork, and this move does not lose.
    BlockFork,
    /// It makes a new cell to win on.
    Threat,
    /// It takes cell 5.
    Center,
    /// It takes cell 1, 3, 7 or 9.
    Corner,
    /// It takes cell 2, 4, 6 or 8.
    Edge,
    /// In misère, it completes a line and so loses.
    OwnLine,
    /// It does none of these. The classic game names the kind of cell instead.
    Quiet,
    /// In ultimate, it takes a small board.
    SmallBoard,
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
            Self::OwnLine => "own_line",
            Self::Quiet => "quiet",
            Self::SmallBoard => "small_board",
        }
    }
}
