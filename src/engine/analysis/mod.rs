//! What the engine says of moves: their outcomes and estimates, the grades of a review, and the
//! sentences that explain them. A [`Searcher`](super::Searcher) works these out.

mod estimate;
pub(super) mod explanation;
mod rating;
mod review;

#[cfg(any(test, feature = "tuning"))]
pub(super) use self::estimate::logistic;
pub use self::estimate::{Estimate, Outcome};
pub use self::rating::{Rating, Reason};
pub(super) use self::review::NOTABLE_DROP;
pub use self::review::{Grade, Review, ReviewedMove};
use super::board::{Cell, CellSet};

/// What the engine makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The moves, best first. A solved board has every legal move, and a searched board the best
    /// few. A finished game has none.
    pub moves: Vec<Rating>,
    /// The play that is expected from here. On a solved board it runs to the end of the game.
    pub best_line: Vec<Cell>,
    /// A sentence or two in English about the best move, or about the result.
    pub explanation: String,
    /// On a searched board, how many plies deep the search went. If the result is proved, it is the
    /// length of `best_line`.
    pub depth: Option<u8>,
    /// The positions that the search visited, or 0 if none was needed.
    pub positions: u32,
    /// Whether the result of the game with best play is certain, so that no longer search can add to it.
    pub is_proved: bool,
    /// On a searched board, the line of each of `moves`.
    pub(super) lines: Vec<Vec<Cell>>,
    /// The moves that the expert's seed chooses among, if this analysis ran the expert's search.
    pub(super) expert_cells: CellSet,
}

impl Analysis {
    /// An analysis that needed no search.
    pub(super) const fn new(moves: Vec<Rating>, best_line: Vec<Cell>, explanation: String) -> Self {
        Self {
            moves,
            best_line,
            explanation,
            depth: None,
            positions: 0,
            is_proved: true,
            lines: Vec::new(),
            expert_cells: CellSet::EMPTY,
        }
    }

    /// On a searched board, the play that is expected from one of the [`moves`](Self::moves) on. The
    /// line of a proved move runs to the end of the game.
    #[must_use]
    pub fn line(&self, cell: Cell) -> Option<&[Cell]> {
        self.lines.iter().map(Vec::as_slice).find(|line| line.first() == Some(&cell))
    }

    /// The first of [`moves`](Self::moves), or `None` once the game is over.
    #[must_use]
    pub fn best_move(&self) -> Option<&Rating> {
        self.moves.first()
    }
}
