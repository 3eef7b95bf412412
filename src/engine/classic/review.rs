//! A review of a classic game, in the types of the 3×3 board.

use super::cell::{Cell, CellSet};
use super::evaluation::Evaluation;
use super::kind::Classic;
use super::position::{IllegalMove, Position};
use crate::engine::grade::Grade;
use crate::engine::review;
use crate::engine::variant::Goal;

/// A move that was played, beside what could have been.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move and what it leads to.
    pub played: Evaluation,
    /// All cells of the best score in that position.
    pub best_cells: CellSet,
    /// The verdict.
    pub grade: Grade,
}

impl ReviewedMove {
    /// There is none for an illegal move.
    fn of(position: Position, cell: Cell) -> Option<Self> {
        let general = review::ReviewedMove::among(&Classic::from(position).ratings(), cell.into())?;
        Some(Self {
            played: Evaluation::of(Goal::MakeLine, position, cell),
            best_cells: general.best_cells.into_iter().filter_map(Cell::new).collect(),
            grade: general.grade,
        })
    }
}

impl From<ReviewedMove> for review::ReviewedMove {
    fn from(ReviewedMove { played, best_cells, grade }: ReviewedMove) -> Self {
        let best_cells = best_cells.iter().map(u8::from).collect();
        Self { played: played.into(), best_cells, best_estimate: None, grade }
    }
}

/// A game with every move graded.
///
/// ```
/// use tictactoe::engine::{Cell, Grade, Position, Review};
///
/// let cells = [1, 2].into_iter().filter_map(Cell::new);
/// let review = Review::of(Position::default(), cells)?;
/// assert_eq!(review.moves[1].grade, Grade::Blunder);
/// # Ok::<(), tictactoe::engine::ReviewError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The position before the first move.
    pub start: Position,
    /// The moves in the order of play.
    pub moves: Vec<ReviewedMove>,
    /// The position after the last.
    pub end: Position,
}

/// The first illegal move in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move at index {index} is illegal: {cause}")]
#[non_exhaustive]
pub struct ReviewError {
    /// Its place in the list, from 0.
    pub index: usize,
    /// What is wrong with it.
    pub cause: IllegalMove,
}

impl Review {
    /// Plays `cells` from `start` and grades each.
    ///
    /// # Errors
    ///
    /// At the first illegal move.
    pub fn of(start: Position, cells: impl IntoIterator<Item = Cell>) -> Result<Self, ReviewError> {
        let mut moves = Vec::new();
        let mut end = start;
        for (index, cell) in cells.into_iter().enumerate() {
            let next = end.play(cell).map_err(|cause| ReviewError { index, cause })?;
            moves.extend(ReviewedMove::of(end, cell));
            end = next;
        }
        Ok(Self { start, moves, end })
    }
}
