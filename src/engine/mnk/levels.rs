//! How each AI plays beyond 3×3.

use super::grid::Grid;
use super::search::{self, Style};
use super::solver::Solver;
use crate::engine::bits::Bits;
use crate::engine::level::Level;
use crate::engine::luck::mix;
use crate::engine::mark::Mark;
use crate::engine::search::{Budget, TranspositionTable};

/// The positions that `hard` visits on a searched board.
const HARD_BUDGET: u32 = 300;

/// `easy` minds its own lines, and often plays the second or the fifth best move for them.
const EASY: Style = Style { defence: 0, noise: 400 };
const MEDIUM: Style = Style { defence: 100, noise: 60 };

pub const fn description(level: Level, is_solved: bool) -> &'static str {
    match (level, is_solved) {
        (Level::Perfect, _) => "Plays a best move, the one that lies on the most open lines.",
        (Level::Easy, false) => {
            "Wins if it can, else builds its own lines and ignores the opponent's."
        }
        (Level::Medium, false) => {
            "Wins if it can, else blocks, else weighs both sides' lines without a search."
        }
        (Level::Hard, false) => "Searches a few moves ahead.",
        _ => level.description(),
    }
}

/// The move of one of the variant's levels, in an unfinished position.
pub fn choose(
    grid: &Grid,
    level: Level,
    seed: u32,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<u8> {
    let luck = luck(grid, level, seed);
    let wins = || grid.winning_cells(grid.next);
    let urgent = || match level {
        Level::Easy => wins(),
        _ => wins().or(grid.winning_cells(grid.next.opponent())),
    };
    match (level, grid.variant.is_solved()) {
        (Level::Random, _) => any(grid.free(), luck),
        (Level::Easy | Level::Medium, true) => any(urgent().or(grid.free()), luck),
        (Level::Hard, true) if mix(luck).is_multiple_of(4) => any(urgent().or(grid.free()), luck),
        (_, true) => any(perfect_moves(grid), luck),
        (Level::Easy | Level::Medium, false) => {
            let style = if level == Level::Easy { EASY } else { MEDIUM };
            any(urgent(), luck).or_else(|| search::greedy_move(grid, style, luck))
        }
        (Level::Hard, false) => {
            search::best_move(grid, luck, budget.with_nodes(HARD_BUDGET), table)
        }
        _ if Solver::can_solve(grid) => Solver::new(grid).moves().first().map(|best| best.cell),
        _ => search::best_move(grid, seed.into(), budget, table),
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
    let start = u64::from(seed) | u64::from(grid.next == Mark::O) << 32 | (level as u64) << 40;
    let words = Mark::BOTH.into_iter().flat_map(|mark| grid.marks.of(mark).0);
    words.fold(mix(start), |hash, word| mix(hash ^ word))
}
