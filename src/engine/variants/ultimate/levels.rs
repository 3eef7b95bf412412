//! How each AI plays.

use super::rules::{Square, Ultimate};
use crate::engine::board::luck::{any, happens, luck};
use crate::engine::board::{Ai, CellSet, Level, Rules};
use crate::engine::search::{self, Budget, Choice, Searchable, TranspositionTable};

/// The positions that `hard` visits.
const HARD_BUDGET: u32 = 300;

/// How the expert plays below full strength.
#[derive(Clone, Copy)]
struct Handicap {
    /// The positions that it visits when it does search.
    nodes: u32,
    /// The per cent of its moves that it plays at sight, as this level does.
    lapses: (u8, Level),
}

/// Matches have set these so that each beats the one before by about as much.
const HANDICAPS: [Handicap; 9] = [
    Handicap { nodes: 0, lapses: (100, Level::Easy) },
    Handicap { nodes: 1, lapses: (68, Level::Easy) },
    Handicap { nodes: 1, lapses: (48, Level::Medium) },
    Handicap { nodes: 30, lapses: (24, Level::Medium) },
    Handicap { nodes: 120, lapses: (10, Level::Medium) },
    Handicap { nodes: 500, lapses: (2, Level::Medium) },
    Handicap { nodes: 2500, lapses: (0, Level::Medium) },
    Handicap { nodes: 15_000, lapses: (0, Level::Medium) },
    Handicap { nodes: 130_000, lapses: (0, Level::Medium) },
];

pub const fn description(level: Level) -> &'static str {
    match level {
        Level::Easy => "Wins if it can, else takes a small board, else plays any move.",
        Level::Medium => {
            "As easy, but avoids giving the game, a small board or a free choice away."
        }
        Level::Hard => "Searches a few moves ahead.",
        _ => level.description(),
    }
}

pub fn choose(
    board: &Ultimate,
    ai: Ai,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<Choice> {
    let luck = luck(board, ai);
    match (ai.level, ai.strength.among(&HANDICAPS)) {
        (Level::Hard, _) => search::casual_move(board, luck, budget.at_most(HARD_BUDGET), table),
        (Level::Expert, None) => search::expert_move(board, ai.seed.map(|_| luck), budget, table),
        (Level::Expert, Some(Handicap { lapses: (per_cent, level), .. }))
            if happens(per_cent, luck) =>
        {
            let safe = board.safe_moves().or(board.legal_moves());
            any(at_sight(board, level, safe), luck).map(Choice::at_sight)
        }
        (Level::Expert, Some(Handicap { nodes, .. })) => {
            search::casual_move(board, luck, budget.at_most(nodes), table)
        }
        (level, _) => any(at_sight(board, level, board.legal_moves()), luck).map(Choice::at_sight),
    }
}

/// Those of the `legal` moves that a level without a search finds equally good.
fn at_sight(board: &Ultimate, level: Level, legal: CellSet) -> CellSet {
    let prefer = |cells: CellSet, is_better: &dyn Fn(Square) -> bool| {
        cells.filter(|&cell| is_better(Square::of_cell(cell))).collect::<CellSet>().or(cells)
    };
    let takes = |square| board.takes(square);
    let concedes_little = |square| {
        let next = board.play(square);
        next.target.is_some()
            && next.playable().all(|small_board| next.takers(small_board).is_empty())
    };
    match level {
        Level::Random => legal,
        Level::Easy => board.winning_moves().or(prefer(legal, &takes)),
        _ => board
            .winning_moves()
            .or(prefer(prefer(board.safe_moves().or(legal), &takes), &concedes_little)),
    }
}
