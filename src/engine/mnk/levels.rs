//! How each AI plays beyond 3×3.

use super::analysis::{Workspace, is_within_reach};
use super::exact::Solver;
use super::grid::Grid;
use super::search::{self, Taste};
use crate::engine::bits::Bits;
use crate::engine::level::Level;
use crate::engine::luck::mix;
use crate::engine::mark::Mark;
use crate::engine::rules::Rules;

/// The positions that `hard` visits on a searched board.
const HARD_BUDGET: u32 = 300;

/// `easy` minds its own lines, and often plays the second or the fifth best move for them.
const EASY: Taste = Taste { defence: 0, whim: 400 };
const MEDIUM: Taste = Taste { defence: 100, whim: 60 };

/// How `level` plays, where that differs from the classic game.
pub const fn description(level: Level, is_solved: bool) -> Option<&'static str> {
    match level {
        Level::Perfect => Some("Plays a best move, the one that lies on the most open lines."),
        _ if is_solved => None,
        Level::Easy => {
            Some("Wins if it can, else builds its own lines and ignores the opponent's.")
        }
        Level::Medium => {
            Some("Wins if it can, else blocks, else weighs both sides' lines without a search.")
        }
        Level::Hard => Some("Searches a few moves ahead."),
        _ => None,
    }
}

/// It is the same in every release, and needs no search.
pub fn random_move(grid: &Grid, seed: u32) -> Option<u8> {
    any(grid.free(), luck(grid, Level::Random, seed))
}

impl Workspace {
    /// The move of one of the variant's levels, in an unfinished position.
    pub fn choose(&mut self, grid: &Grid, level: Level, seed: u32) -> Option<u8> {
        let luck = luck(grid, level, seed);
        let wins = grid.winning_cells(grid.next());
        let urgent = match level {
            Level::Easy => wins,
            _ => wins.or(grid.winning_cells(grid.next().opponent())),
        };
        match (level, grid.variant().is_solved()) {
            (Level::Random, _) => random_move(grid, seed),
            (Level::Easy | Level::Medium, true) => any(urgent.or(grid.free()), luck),
            (Level::Hard, true) if mix(luck).is_multiple_of(4) => any(urgent.or(grid.free()), luck),
            (_, true) => any(perfect_moves(grid), luck),
            (Level::Easy | Level::Medium, false) => {
                let taste = if level == Level::Easy { EASY } else { MEDIUM };
                any(urgent, luck).or_else(|| search::at_a_glance(grid, taste, luck))
            }
            (Level::Hard, false) => self.search(grid, luck, HARD_BUDGET, false).best_cell(),
            _ if is_within_reach(grid) => Solver::new(grid).moves().first().map(|best| best.cell),
            _ => self.search(grid, seed.into(), self.budget_on(grid), false).best_cell(),
        }
    }
}

/// Of the moves with the best result, the most promising.
fn perfect_moves(grid: &Grid) -> Bits {
    let moves = Solver::new(grid).moves();
    let mut ranks =
        moves.chunk_by(|a, b| (a.outcome, a.plies, a.promise) == (b.outcome, b.plies, b.promise));
    ranks.next().unwrap_or_default().iter().map(|solved| solved.cell).collect()
}

fn any(mut cells: Bits, luck: u64) -> Option<u8> {
    cells.nth(luck.checked_rem(cells.size().into())?.try_into().ok()?)
}

/// A fixed hash of the level, the position and the seed.
fn luck(grid: &Grid, level: Level, seed: u32) -> u64 {
    let start = u64::from(seed) | u64::from(grid.next() == Mark::O) << 32 | (level as u64) << 40;
    let words = Mark::BOTH.into_iter().flat_map(|mark| grid.marks().of(mark).0);
    words.fold(mix(start), |hash, word| mix(hash ^ word))
}
