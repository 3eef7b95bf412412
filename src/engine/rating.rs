//! What is known of the moves of a position, on a board of any size.

use super::mark::Mark;
use super::outcome::Outcome;
use super::reason::Reason;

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
    /// What the move does.
    pub reason: Reason,
}

/// What the engine makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first: every legal move on a solved board, else up to ten. A finished game has none.
    pub moves: Vec<Rating>,
    /// The play that is expected from here. On a solved board it runs to the end.
    pub best_line: Vec<u8>,
    /// One English sentence about the best move, or about the result.
    pub explanation: String,
}
