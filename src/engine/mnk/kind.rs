//! The m,n,k board as a [`Kind`].

use super::grid::Grid;
use super::solver::Solver;
use super::{levels, search};
use crate::engine::analysis::{Analysis, Outcome, Rating};
use crate::engine::bits::Bits;
use crate::engine::explanation;
use crate::engine::kind::{Cost, Kind, Task};
use crate::engine::level::Level;
use crate::engine::mark::Mark;
use crate::engine::rules::{Ending, Marks};
use crate::engine::search::{Budget, TranspositionTable};
use crate::engine::variant::Variant;

/// The most moves that an analysis of a searched board lists.
const MAX_LISTED: usize = 10;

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
        self.free()
    }

    fn after(&self, cell: u8) -> Self {
        self.after(cell)
    }

    fn winning_cells(&self, mark: Mark) -> Bits {
        self.winning_cells(mark)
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
        match task {
            Task::Move(Level::Random) => Cost::Lookup,
            _ if self.variant.is_solved() => Cost::Solve,
            _ => Cost::Search,
        }
    }

    fn choose(
        &self,
        level: Level,
        seed: u32,
        budget: Budget<'_>,
        table: &mut TranspositionTable,
    ) -> Option<u8> {
        levels::choose(self, level, seed, self.share_of(budget), table)
    }

    fn analyse(&self, seed: u32, budget: Budget<'_>, table: &mut TranspositionTable) -> Analysis {
        let listed = if self.variant.is_solved() { usize::MAX } else { MAX_LISTED };
        let (moves, best_line, is_complete) = if Solver::can_solve(self) {
            let mut solver = Solver::new(self);
            let moves =
                solver.moves().into_iter().map(|it| (it.cell, Some((it.outcome, it.plies))));
            (moves.collect(), solver.best_line(), true)
        } else {
            let found = search::analyse(self, seed.into(), self.share_of(budget), table);
            (found.moves, found.best_line, found.is_complete)
        };
        let moves: Vec<_> =
            moves.into_iter().take(listed).map(|(cell, proof)| self.rating(cell, proof)).collect();
        let explain = |best| explanation::of_best_move(self, best, &best_line, is_complete);
        Analysis { explanation: moves.first().map(explain).unwrap_or_default(), moves, best_line }
    }
}

impl Grid {
    /// What takes no longer than the whole budget does in gomoku.
    fn share_of<'a>(&self, budget: Budget<'a>) -> Budget<'a> {
        budget.with_nodes(budget.nodes / search::slowness(self.variant.in_a_row()))
    }

    fn rating(&self, cell: u8, proof: Option<(Outcome, u8)>) -> Rating {
        let score = |(outcome, plies): (Outcome, u8)| {
            outcome.sign() * (self.variant.cells() + 1 - plies).cast_signed()
        };
        Rating {
            mark: self.next,
            cell,
            outcome: proof.map(|(outcome, _)| outcome),
            plies: proof.map(|(_, plies)| plies),
            score: proof.filter(|_| self.variant.is_solved()).map(score),
            win_rate_vs_random: None,
            reason: self.reason(cell),
        }
    }
}
