//! The ultimate board as a [`Kind`], and as one that is [`Searchable`].

use super::network::SHIPPED;
use super::rules::{Square, Ultimate};
use super::search::Search;
use super::{explanation, levels, solver};
use crate::engine::analysis::{Analysis, Rating, Reason, ReviewedMove};
use crate::engine::board::{Ai, Cell, CellSet, Ending, Level, Rules, Tiebreak};
use crate::engine::search::{
    self, Appraisal, Budget, Choice, SearchTree, Searchable, TranspositionTable,
};
use crate::engine::variants::kind::Kind;

/// It visits so many positions in the time that gomoku's search takes for one.
const SWIFTNESS: u32 = 12;

impl Kind for Ultimate {
    fn levels(&self) -> &'static [Level] {
        &[Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Expert]
    }

    fn describe(&self, level: Level) -> &'static str {
        levels::description(level)
    }

    fn explain_ending(&self) -> String {
        explanation::of_result(self)
    }

    fn positions_like(&self, in_gomoku: u32) -> u32 {
        in_gomoku.saturating_mul(SWIFTNESS)
    }

    fn choose(&self, ai: Ai, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<Choice> {
        levels::choose(self, ai, budget, table)
    }

    fn analyse(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Analysis {
        search::analyse(self, budget, table)
    }

    fn review(
        &self,
        cells: &[Cell],
        budget: Budget<'_>,
        table: &mut TranspositionTable,
    ) -> Vec<ReviewedMove> {
        search::review(self, cells, budget, table)
    }
}

impl Searchable for Ultimate {
    fn with_tree<T>(
        &self,
        seed: u64,
        budget: Budget<'_>,
        table: &mut TranspositionTable,
        work: impl FnOnce(&mut dyn SearchTree) -> T,
    ) -> T {
        work(&mut Search::new(self, &SHIPPED, seed, budget, table))
    }

    fn solve(&self) -> Option<Vec<Appraisal>> {
        solver::solve(self)
    }

    fn confidence(&self) -> f64 {
        match self.tiebreak {
            Tiebreak::Draw => 1.3,
            Tiebreak::Majority => 1.9,
        }
    }

    fn safe_moves(&self) -> CellSet {
        let is_safe = |&square: &Square| match self.play(square) {
            next if next.ending().is_none() => !next.can_win(),
            end => end.ending() != Some(Ending::Won(end.mover)),
        };
        self.moves().filter(is_safe).map(Square::cell).collect()
    }

    fn reason(&self, cell: Cell) -> Reason {
        if self.winning_moves().contains(cell) {
            Reason::Win
        } else if self.takes(Square::of_cell(cell)) {
            Reason::SmallBoard
        } else {
            Reason::Quiet
        }
    }

    fn explain(&self, best: &Rating, line: &[Cell], is_complete: bool) -> String {
        explanation::of_best_move(self, best, line, is_complete)
    }
}
