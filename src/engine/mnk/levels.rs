//! How each AI plays beyond 3×3.

use super::grid::Grid;
use super::search::{self, Style};
use super::solver::Solver;
use crate::engine::bits::Bits;
use crate::engine::level::{Ai, Level};
use crate::engine::luck::{any, happens, luck, mix};
use crate::engine::search::{Budget, TranspositionTable};
use crate::engine::searched;

/// The positions that `hard` visits on a searched board.
const HARD_BUDGET: u32 = 300;

/// `easy` minds its own lines, and often plays the second or the fifth best move for them.
const EASY: Style = Style { defence: 0, noise: 400 };
const MEDIUM: Style = Style { defence: 100, noise: 60 };

/// How the expert plays below full strength.
#[derive(Clone, Copy)]
struct Handicap {
    /// The positions that it visits when it does search.
    nodes: u32,
    /// The per cent of its moves that it plays at sight, in `style`.
    lapses: u8,
    style: Style,
}

/// Matches have set these so that each beats the one before by about as much.
const HANDICAPS: [Handicap; 9] = [
    Handicap { nodes: 0, lapses: 100, style: EASY },
    Handicap { nodes: 0, lapses: 100, style: Style { defence: 70, noise: 300 } },
    Handicap { nodes: 30, lapses: 96, style: MEDIUM },
    Handicap { nodes: 60, lapses: 38, style: MEDIUM },
    Handicap { nodes: 200, lapses: 10, style: MEDIUM },
    Handicap { nodes: 550, lapses: 2, style: MEDIUM },
    Handicap { nodes: 2000, lapses: 0, style: MEDIUM },
    Handicap { nodes: 8000, lapses: 0, style: MEDIUM },
    Handicap { nodes: 45_000, lapses: 0, style: MEDIUM },
];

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
    ai: Ai,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<u8> {
    let (level, luck) = (ai.level, luck(grid, ai));
    let wins = || grid.winning_cells(grid.next);
    let urgent = || match level {
        Level::Easy => wins(),
        _ => wins().or(grid.winning_cells(grid.next.opponent()) & grid.legal_moves()),
    };
    match (level, grid.variant.is_solved()) {
        (Level::Random, _) => any(grid.legal_moves(), luck),
        (Level::Easy | Level::Medium, true) => any(urgent().or(grid.free()), luck),
        (Level::Hard, true) if mix(luck).is_multiple_of(4) => any(urgent().or(grid.free()), luck),
        (_, true) => any(perfect_moves(grid), luck),
        (Level::Easy | Level::Medium, false) => {
            let style = if level == Level::Easy { EASY } else { MEDIUM };
            any(urgent(), luck).or_else(|| search::greedy_move(grid, style, luck))
        }
        (Level::Hard, false) => {
            searched::best_move(grid, luck, budget.with_nodes(HARD_BUDGET), table)
        }
        (_, false) => {
            let Some(Handicap { nodes, lapses, style }) = ai.strength.among(&HANDICAPS) else {
                return searched::expert_move(grid, luck, budget, table);
            };
            let urgent = if ai.strength.always_blocks() { urgent() } else { wins() };
            any(urgent, luck).or_else(|| {
                if happens(lapses, luck) {
                    search::greedy_move(grid, style, luck)
                } else {
                    searched::best_move(
                        grid,
                        luck,
                        budget.with_nodes(nodes.min(budget.nodes)),
                        table,
                    )
                }
            })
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
