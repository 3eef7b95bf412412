//! The m,n,k board as a [`Kind`], and as one that is [`Searched`].

use super::grid::Grid;
use super::solver::{Solved, Solver};
use super::{levels, search};
use crate::engine::analysis::{Analysis, Rating, Reason};
use crate::engine::bits::Bits;
use crate::engine::estimate::Estimate;
use crate::engine::explanation::{self, OfLines};
use crate::engine::kind::{Cost, Kind, Task};
use crate::engine::level::{Ai, Level};
use crate::engine::mark::Mark;
use crate::engine::review::{self, ReviewedMove};
use crate::engine::rules::{Ban, Ending, IllegalMove, Marks};
use crate::engine::search::{Budget, Score, TranspositionTable, Tree};
use crate::engine::searched::{self, Searched, Solution, Value};
use crate::engine::variant::Variant;

/// What the network's odds are raised to, so that they fit the expert's games and not the quick
/// ones that it learned from.
const CONFIDENCE: f64 = 0.9;

impl OfLines for Grid {
    fn winning_cells(&self, mark: Mark) -> Bits {
        self.winning_cells(mark)
    }

    fn ban(&self, cell: u8) -> Option<Ban> {
        self.ban(cell)
    }
}

impl Kind for Grid {
    fn variant(&self) -> Variant {
        self.variant
    }

    fn marks(&self) -> Marks {
        self.marks
    }

    fn next(&self) -> Mark {
        self.next
    }

    fn ending(&self) -> Option<Ending> {
        self.ending()
    }

    fn explain_ending(&self) -> String {
        explanation::of_result(self)
    }

    fn winning_lines(&self) -> Vec<Vec<u8>> {
        self.winning_lines()
    }

    fn legal_moves(&self) -> Bits {
        self.legal_moves()
    }

    fn refusal(&self, cell: u8) -> IllegalMove {
        let ban = self.free().contains(cell).then(|| self.ban(cell)).flatten();
        ban.map_or(IllegalMove::Occupied(cell), |ban| IllegalMove::Forbidden { cell, ban })
    }

    fn after(&self, cell: u8) -> Self {
        self.after(cell)
    }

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

    fn cost(&self, task: Task) -> Cost {
        let cost = task.cost_of_search();
        if self.variant.is_solved() { cost.min(Cost::Solve) } else { cost }
    }

    fn choose(&self, ai: Ai, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<u8> {
        levels::choose(self, ai, self.share_of(budget), table)
    }

    fn best_move(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<u8> {
        searched::best_move(self, 0, self.share_of(budget), table)
    }

    fn analyse(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Analysis {
        if !self.variant.is_solved() {
            return searched::analyse(self, self.share_of(budget), table);
        }
        let mut solver = Solver::new(self);
        let moves: Vec<_> = solver.moves().into_iter().map(|solved| self.rating(solved)).collect();
        let best_line = solver.best_line();
        let explanation = moves.first().map(|best| self.explain(best, &best_line, true));
        Analysis::new(moves, best_line, explanation.unwrap_or_default())
    }

    fn review(
        &self,
        cells: &[u8],
        budget: Budget<'_>,
        table: &mut TranspositionTable,
    ) -> Vec<ReviewedMove> {
        let review = if self.variant.is_solved() { review::solved } else { searched::review };
        review(self, cells, self.share_of(budget), table)
    }
}

impl Searched for Grid {
    fn with_tree<T>(
        &self,
        seed: u64,
        budget: Budget<'_>,
        table: &mut TranspositionTable,
        work: impl FnOnce(&mut dyn Tree) -> T,
    ) -> T {
        search::with_tree(self, seed, budget, table, work)
    }

    fn solve(&self) -> Option<Solution> {
        let mut solver = Solver::can_solve(self).then(|| Solver::new(self))?;
        let value = |it: Solved| (it.cell, Value::proved(it.outcome, it.plies));
        Some(Solution {
            moves: solver.moves().into_iter().map(value).collect(),
            best_line: solver.best_line(),
        })
    }

    fn estimate(&self, score: Score) -> Estimate {
        Estimate::from_log_odds(CONFIDENCE * f64::from(score) / f64::from(search::SCORE_SCALE))
    }

    fn safe_moves(&self) -> Bits {
        let threats = self.winning_cells(self.next.opponent());
        let blocks = match threats.size() {
            0 => self.free(),
            1 => threats,
            _ => Bits::EMPTY,
        };
        (blocks | self.winning_cells(self.next)) & self.legal_moves()
    }

    fn reason(&self, cell: u8) -> Reason {
        self.reason(cell)
    }

    fn explain(&self, best: &Rating, line: &[u8], is_complete: bool) -> String {
        explanation::of_best_move(self, best, line, is_complete)
    }
}

impl Grid {
    /// What takes no longer than the whole budget does in gomoku.
    fn share_of<'a>(&self, budget: Budget<'a>) -> Budget<'a> {
        budget.with_nodes(budget.nodes / search::slowness(self.variant.in_a_row()))
    }

    /// On a solved board.
    fn rating(&self, Solved { cell, outcome, plies, .. }: Solved) -> Rating {
        Rating {
            mark: self.next,
            cell,
            outcome: Some(outcome),
            plies: Some(plies),
            score: Some(outcome.sign() * (self.variant.cells() + 1 - plies).cast_signed()),
            win_rate_vs_random: None,
            estimate: None,
            reason: self.reason(cell),
        }
    }
}
