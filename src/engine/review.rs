//! The moves that were played, beside what could have been.

use super::analysis::Rating;
use super::estimate::Estimate;
use super::grade::Grade;
use super::kind::Kind;
use super::mark::Mark;
use super::search::{Budget, TranspositionTable};

/// A move that was played, beside what could have been.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move and what it leads to.
    pub played: Rating,
    /// All cells of the best score in that position, ascending. On a searched board, at least one
    /// of the best estimate.
    pub best_cells: Vec<u8>,
    /// On a searched board: that of the best move. It is never lower than that of the one played.
    pub best_estimate: Option<Estimate>,
    /// The verdict.
    pub grade: Grade,
}

impl ReviewedMove {
    /// Grades `cell` among the scored `moves` of its position, which are best first.
    pub(super) fn among(moves: &[Rating], cell: u8) -> Option<Self> {
        let played = *moves.iter().find(|rated| rated.cell == cell)?;
        let (best, worst) = (moves.first()?.score?, moves.last()?.score?);
        let equals = moves.iter().filter(|rated| rated.score == Some(best));
        let mut best_cells: Vec<u8> = equals.map(|rated| rated.cell).collect();
        best_cells.sort_unstable();
        let grade = Grade::by_scores(played.score?, best, worst);
        Some(Self { played, best_cells, best_estimate: None, grade })
    }

    fn estimate_drop(&self) -> Option<u16> {
        Some(self.played.estimate?.short_of(self.best_estimate?))
    }
}

/// A game with every move graded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The index in `moves` of `loser`'s first blunder, or else of the move whose estimate fell
    /// furthest below the best. There is none if `loser` never moved.
    #[must_use]
    pub fn turning_point(&self, loser: Mark) -> Option<usize> {
        let own = self.moves.iter().enumerate().filter(|(_, it)| it.played.mark == loser);
        let first_blunder = own.clone().find(|(_, it)| it.grade == Grade::Blunder);
        // Of equal drops this finds the last, which going backwards is the earliest.
        let largest_drop = own.rev().max_by_key(|(_, it)| it.estimate_drop());
        first_blunder.or(largest_drop).map(|(index, _)| index)
    }
}

/// The review of a board whose analyses score every move.
pub(super) fn solved(
    start: &impl Kind,
    cells: &[u8],
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Vec<ReviewedMove> {
    let moves = cells.iter().zip(start.along(cells));
    moves
        .filter_map(|(&cell, at)| ReviewedMove::among(&at.analyse(budget, table).moves, cell))
        .collect()
}
