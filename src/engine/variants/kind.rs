//! What a kind of board must have besides its rules: its levels, its analysis and its review.

use crate::engine::analysis::{Analysis, ReviewedMove};
use crate::engine::board::{Ai, Cell, Level, Rules};
use crate::engine::search::{Budget, Choice, TranspositionTable};

/// A position on one kind of board. Except for [`explain_ending`](Self::explain_ending), the game
/// must not be over.
pub trait Kind: Rules {
    /// The levels that play it, from weakest to strongest, and then `corner` if it plays here.
    fn levels(&self) -> &'static [Level];

    /// How `level` plays here, in English.
    fn describe(&self, level: Level) -> &'static str;

    /// Why a finished game ended as it did, in English.
    fn explain_ending(&self) -> String;

    /// How many positions its search visits while gomoku's search visits `in_gomoku`.
    fn positions_like(&self, in_gomoku: u32) -> u32 {
        in_gomoku
    }

    /// The move of one of its [`levels`](Self::levels). Only `corner` can be without one.
    fn choose(&self, ai: Ai, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<Choice>;

    fn analyse(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Analysis;

    /// Grades the legal moves `cells`, played from here. `budget` is the budget of one analysis.
    fn review(
        &self,
        cells: &[Cell],
        budget: Budget<'_>,
        table: &mut TranspositionTable,
    ) -> Vec<ReviewedMove> {
        review_solved(self, cells, budget, table)
    }
}

/// The review of a board whose analyses score every move.
pub fn review_solved(
    start: &impl Kind,
    cells: &[Cell],
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Vec<ReviewedMove> {
    let moves = cells.iter().zip(start.along(cells));
    moves
        .filter_map(|(&cell, at)| ReviewedMove::among(&at.analyse(budget, table).moves, cell))
        .collect()
}
