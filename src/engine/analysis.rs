//! What is known of the moves of a position, on any kind of board.

use super::bits::Bits;
use super::estimate::Estimate;
use super::mark::Mark;

/// How the game ends for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That side wins.
    Win,
    /// Nobody does.
    Draw,
    /// Its opponent does.
    Loss,
}

impl Outcome {
    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }

    pub(super) const fn of(score: i8) -> Self {
        match score {
            1.. => Self::Win,
            0 => Self::Draw,
            _ => Self::Loss,
        }
    }

    pub(super) const fn opposite(self) -> Self {
        Self::of(-self.sign())
    }

    pub(super) const fn sign(self) -> i8 {
        match self {
            Self::Win => 1,
            Self::Draw => 0,
            Self::Loss => -1,
        }
    }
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

/// A legal move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// Who moves.
    pub mark: Mark,
    /// The number of the cell.
    pub cell: u8,
    /// For the mover, with best play by both. It is `None` unless it is proved.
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

/// What the engine makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first: every legal move on a solved board, else up to ten, sorted by their
    /// estimates. A finished game has none.
    pub moves: Vec<Rating>,
    /// The play that is expected from here. On a solved board it runs to the end.
    pub best_line: Vec<u8>,
    /// A sentence or two in English about the best move, or about the result.
    pub explanation: String,
    /// After a search, those that the expert's seed chooses among.
    pub(super) expert_cells: Bits,
}

impl Analysis {
    pub(super) const fn new(moves: Vec<Rating>, best_line: Vec<u8>, explanation: String) -> Self {
        Self { moves, best_line, explanation, expert_cells: Bits::EMPTY }
    }
}
