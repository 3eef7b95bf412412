//! How each AI plays beyond 3×3.

use super::grid::Grid;
use super::search::{Style, greedy_move};
use super::solver::Solver;
use crate::engine::analysis::explanation::OfLines;
use crate::engine::board::luck::{any, happens, luck, mix};
use crate::engine::board::{Ai, CellSet, Level, Rules};
use crate::engine::search::{self, Budget, Choice, TranspositionTable};

/// The positions that `hard` visits on a searched board.
const HARD_BUDGET: u32 = 300;

/// `easy` minds its own lines, and often plays the second or the fifth best move for them.
const EASY: Style = Style { focus: 100, attention: 0, noise: 400 };
const MEDIUM: Style = Style { focus: 100, attention: 100, noise: 60 };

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
    Handicap { nodes: 0, lapses: 100, style: Style { focus: 60, ..EASY } },
    Handicap { nodes: 0, lapses: 100, style: Style { attention: 40, ..EASY } },
    Handicap { nodes: 0, lapses: 100, style: Style { attention: 88, noise: 100, ..EASY } },
    Handicap { nodes: 30, lapses: 85, style: MEDIUM },
    Handicap { nodes: 70, lapses: 30, style: MEDIUM },
    Handicap { nodes: 250, lapses: 8, style: MEDIUM },
    Handicap { nodes: 900, lapses: 1, style: MEDIUM },
    Handicap { nodes: 4500, lapses: 0, style: MEDIUM },
    Handicap { nodes: 25_000, lapses: 0, style: MEDIUM },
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

pub fn choose_on_solved_board(grid: &Grid, ai: Ai) -> Option<Choice> {
    let luck = luck(grid, ai);
    let cells = match ai.level {
        Level::Random => grid.free_cells(),
        Level::Easy => wins(grid).or(grid.free_cells()),
        Level::Medium => wins_or_blocks(grid).or(grid.free_cells()),
        Level::Hard if mix(luck).is_multiple_of(4) => wins_or_blocks(grid).or(grid.free_cells()),
        _ => return perfect_move(grid, luck),
    };
    any(cells, luck).map(Choice::at_sight)
}

pub fn choose_on_searched_board(
    grid: &Grid,
    ai: Ai,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<Choice> {
    let luck = luck(grid, ai);
    let at_sight = |urgent, style| {
        any(urgent, luck).or_else(|| greedy_move(grid, style, luck)).map(Choice::at_sight)
    };
    match (ai.level, ai.strength.among(&HANDICAPS)) {
        (Level::Random, _) => any(grid.legal_moves(), luck).map(Choice::at_sight),
        (Level::Easy, _) => at_sight(wins(grid), EASY),
        (Level::Medium, _) => at_sight(wins_or_blocks(grid), MEDIUM),
        (Level::Hard, _) => search::casual_move(grid, luck, budget.at_most(HARD_BUDGET), table),
        (_, None) => search::expert_move(grid, ai.seed.map(|_| luck), budget, table),
        (_, Some(Handicap { nodes, lapses, style })) => {
            let urgent = wins_or_blocks(grid);
            if !urgent.is_empty() || happens(lapses, luck) {
                return at_sight(urgent, style);
            }
            search::casual_move(grid, luck, budget.at_most(nodes), table)
        }
    }
}

fn wins(grid: &Grid) -> CellSet {
    grid.winning_cells(grid.mover)
}

fn wins_or_blocks(grid: &Grid) -> CellSet {
    wins(grid).or(grid.winning_cells(grid.mover.opponent()) & grid.legal_moves())
}

/// Of the moves with the best result, one of the most promising.
fn perfect_move(grid: &Grid, luck: u64) -> Option<Choice> {
    let mut solver = Solver::new(grid);
    let moves = solver.moves();
    let mut ranks =
        moves.chunk_by(|a, b| (a.outcome, a.plies, a.promise) == (b.outcome, b.plies, b.promise));
    let cell = any(ranks.next()?.iter().map(|solved| solved.cell).collect(), luck)?;
    Choice::solved(solver.line_from(cell))
}
