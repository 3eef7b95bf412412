//! Rating the moves of an unfinished position, by whichever search suits it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::exact::Solver;
use super::grid::Grid;
use super::search::{self, Limits, Table};
use crate::engine::explanation;
use crate::engine::outcome::Outcome;
use crate::engine::rating::{Analysis, Rating};
use crate::engine::rules::Rules;

/// With no more free cells than this, a large board is solved too.
const ENDGAME: u8 = 12;
const MAX_CANDIDATES: usize = 10;

/// What one thread's searches reuse. None of it carries a result from one to the next.
pub struct Workspace {
    /// The positions that an analysis may visit.
    pub budget: u32,
    pub stop: Option<Arc<AtomicBool>>,
    table: Table,
}

impl Workspace {
    pub const fn new(budget: u32) -> Self {
        Self { budget, stop: None, table: Table::new() }
    }

    /// `salt` breaks the search's ties.
    pub fn analyse(&mut self, grid: &Grid, salt: u64) -> Analysis {
        let variant = grid.variant();
        let rating = |cell, proof: Option<(Outcome, u8)>| Rating {
            mark: grid.next(),
            cell,
            outcome: proof.map(|(outcome, _)| outcome),
            plies: proof.map(|(_, plies)| plies),
            score: (proof.filter(|_| variant.is_solved())).map(|(outcome, plies)| {
                outcome.sign() * (variant.cells() + 1 - plies).cast_signed()
            }),
            win_rate_vs_random: None,
            reason: grid.reason(cell),
        };
        let shown = if variant.is_solved() { usize::MAX } else { MAX_CANDIDATES };
        let (moves, best_line, is_complete): (Vec<_>, _, _) = if is_within_reach(grid) {
            let mut solver = Solver::new(grid);
            let moves = solver.moves().into_iter().take(shown);
            let moves =
                moves.map(|solved| rating(solved.cell, Some((solved.outcome, solved.plies))));
            (moves.collect(), solver.best_line(), true)
        } else {
            let found = self.search(grid, salt, self.budget_on(grid), true);
            let moves =
                found.moves.into_iter().take(shown).map(|(cell, proof)| rating(cell, proof));
            (moves.collect(), found.best_line, found.is_complete)
        };
        let explain = |best| explanation::of_best_move(grid, best, &best_line, is_complete);
        Analysis { explanation: moves.first().map(explain).unwrap_or_default(), moves, best_line }
    }

    /// What takes no longer than the whole budget does in gomoku.
    pub(super) fn budget_on(&self, grid: &Grid) -> u32 {
        self.budget / search::slowness(grid.variant().in_a_row())
    }

    pub(super) fn search(
        &mut self,
        grid: &Grid,
        salt: u64,
        budget: u32,
        is_analysis: bool,
    ) -> search::Findings {
        let limits = Limits { budget, stop: self.stop.as_deref(), is_analysis };
        search::run(grid, salt, &mut self.table, limits)
    }
}

pub(super) fn is_within_reach(grid: &Grid) -> bool {
    grid.variant().is_solved() || grid.free().size() <= ENDGAME
}
