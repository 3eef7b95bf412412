//! The m,n,k board as a [`Kind`], and as one that is [`Searchable`].

use super::grid::Grid;
use super::levels;
use super::search::{slowness, with_tree};
use super::solver::{SolvedMove, Solver};
use crate::engine::analysis::explanation::{self, OfLines};
use crate::engine::analysis::{Analysis, Rating, Reason, ReviewedMove};
use crate::engine::board::{Ai, Cell, CellSet, Level, Rules};
use crate::engine::search::{self, Appraisal, Budget, Choice, Searchable, TranspositionTable};
use crate::engine::search::{SearchTree, Worth};
use crate::engine::variants::kind::{Kind, review_solved};

impl Kind for Grid {
    fn levels(&self) -> &'static [Level] {
        use Level::{Easy, Expert, Hard, Medium, Perfect, Random};

        if self.variant.is_solved() {
            &[Random, Easy, Medium, Hard, Perfect]
        } else {
            &[Random, Easy, Medium, Hard, Expert]
        }
    }

    fn describe(&self, level: Level) -> &'static str {
        levels::description(level, self.variant.is_solved())
    }

    fn explain_ending(&self) -> String {
        explanation::of_result(self)
    }

    fn positions_like(&self, in_gomoku: u32) -> u32 {
        in_gomoku / slowness(self.variant.in_a_row())
    }

    fn choose(&self, ai: Ai, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<Choice> {
        if self.variant.is_solved() {
            levels::choose_on_solved_board(self, ai)
        } else {
            levels::choose_on_searched_board(self, ai, budget, table)
        }
    }

    fn analyse(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Analysis {
        if !self.variant.is_solved() {
            return search::analyse(self, budget, table);
        }
        let mut solver = Solver::new(self);
        let moves: Vec<_> = solver.moves().into_iter().map(|solved| self.rating(solved)).collect();
        let best_line = solver.best_line();
        let explanation = moves.first().map(|best| self.explain(best, &best_line, true));
        Analysis::new(moves, best_line, explanation.unwrap_or_default())
    }

    fn review(
        &self,
        cells: &[Cell],
        budget: Budget<'_>,
        table: &mut TranspositionTable,
    ) -> Vec<ReviewedMove> {
        let review = if self.variant.is_solved() { review_solved } else { search::review };
        review(self, cells, budget, table)
    }
}

impl Searchable for Grid {
    fn with_tree<T>(
        &self,
        seed: u64,
        budget: Budget<'_>,
        table: &mut TranspositionTable,
        work: impl FnOnce(&mut dyn SearchTree) -> T,
    ) -> T {
        with_tree(self, seed, budget, table, work)
    }

    fn solve(&self) -> Option<Vec<Appraisal>> {
        let mut solver = Solver::can_solve(self).then(|| Solver::new(self))?;
        let moves = solver.moves();
        let appraise = |SolvedMove { cell, outcome, plies, .. }| Appraisal {
            cell,
            worth: Worth::proved(outcome, plies),
            line: solver.line_from(cell),
        };
        Some(moves.into_iter().map(appraise).collect())
    }

    fn confidence(&self) -> f64 {
        0.9
    }

    fn safe_moves(&self) -> CellSet {
        let threats = self.winning_cells(self.mover.opponent());
        let blocks = match threats.size() {
            0 => self.free_cells(),
            1 => threats,
            _ => CellSet::EMPTY,
        };
        (blocks | self.winning_cells(self.mover)) & self.legal_moves()
    }

    fn reason(&self, cell: Cell) -> Reason {
        let (mover, opponent, after) = (self.mover, self.mover.opponent(), self.after(cell));
        let threats = after.winning_cells(mover);
        if self.completes(mover, cell) {
            Reason::Win
        } else if self.completes(opponent, cell) {
            Reason::Block
        } else if threats.size() >= 2 && after.winning_cells(opponent).is_empty() {
            Reason::Fork
        } else if (threats - self.winning_cells(mover)).is_empty() {
            Reason::Quiet
        } else {
            Reason::Threat
        }
    }

    fn explain(&self, best: &Rating, line: &[Cell], is_complete: bool) -> String {
        explanation::of_best_move(self, best, line, is_complete)
    }
}

impl Grid {
    /// The rating of a move on a solved board.
    fn rating(&self, SolvedMove { cell, outcome, plies, .. }: SolvedMove) -> Rating {
        let haste = self.variant.cell_count() + 1 - u16::from(plies);
        Rating {
            mark: self.mover,
            cell,
            outcome: Some(outcome),
            plies: Some(plies),
            score: i8::try_from(haste).ok().map(|haste| outcome.sign() * haste),
            win_rate_vs_random: None,
            estimate: None,
            reason: self.reason(cell),
        }
    }
}
