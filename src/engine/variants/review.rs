//! Grading a move on a solved board.

use super::position::Position;
use super::searcher::Searcher;
use crate::engine::grade::Grade;
use crate::engine::rating::Rating;

/// A move that was played, beside what could have been.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move and what it leads to.
    pub played: Rating,
    /// All cells of the best score in that position, ascending.
    pub best_cells: Vec<u8>,
    /// The verdict.
    pub grade: Grade,
}

impl Searcher {
    /// Grades the move `cell` in `position`, if it is legal and the variant is solved.
    pub fn review(&mut self, position: &Position, cell: u8) -> Option<ReviewedMove> {
        let moves = position.variant().is_solved().then(|| self.analyse(position))?.moves;
        let (played, best) =
            (*moves.iter().find(|rated| rated.cell == cell)?, moves.first()?.score);
        let mut best_cells: Vec<u8> =
            moves.iter().filter(|rated| rated.score == best).map(|rated| rated.cell).collect();
        best_cells.sort_unstable();
        let grade = Grade::of(played.score?, best?, moves.last()?.score?);
        Some(ReviewedMove { played, best_cells, grade })
    }
}
