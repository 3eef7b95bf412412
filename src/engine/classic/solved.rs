//! Each whole game, searched once so that every later question is a look-up.

use std::sync::OnceLock;

use super::cell::{Cell, CellSet};
use super::position::Position;
use super::search::{Score, one_ply_earlier, solve_for};
use super::view::View;
use crate::engine::variant::Goal;

/// A chance of 1. A random player picks among 8, 6, 4, 2 or 9, 7, 5, 3 cells in turn, and both
/// products divide this, so chances are whole numbers and ties between moves are exact.
const CERTAIN: u32 = 8 * 6 * 4 * 2 * 9 * 7 * 5 * 3;

/// What a move is worth. The order of the fields is the order in which `perfect` compares them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Worth {
    pub score: Score,
    /// Out of [`CERTAIN`].
    wins_vs_random: u32,
}

impl Worth {
    pub fn win_rate_vs_random(self) -> f64 {
        f64::from(self.wins_vs_random) / f64::from(CERTAIN)
    }
}

/// What the legal move `cell` is worth to the mover.
pub(super) fn worth(goal: Goal, view: View, cell: Cell) -> Worth {
    table(goal)[view.after(cell).index()].move_here
}

/// The moves of the greatest worth.
pub(super) fn perfect_moves(goal: Goal, view: View) -> CellSet {
    table(goal)[view.index()].perfect_moves
}

/// The rest of the game if both sides always play the lowest of their perfect moves.
pub(super) fn best_line(goal: Goal, mut position: Position) -> impl Iterator<Item = Cell> + Clone {
    std::iter::from_fn(move || {
        let cell = perfect_moves(goal, position.view()).first()?;
        position = position.after(cell);
        Some(cell)
    })
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The worth of any move that leads to this position.
    move_here: Worth,
    perfect_moves: CellSet,
    /// The mover's chance of winning as `perfect` against `random`, out of [`CERTAIN`].
    mover_wins: u32,
}

fn table(goal: Goal) -> &'static [Entry] {
    static TABLES: [OnceLock<Box<[Entry]>>; 2] = [const { OnceLock::new() }; _];

    TABLES[goal as usize].get_or_init(|| {
        let mut known = vec![None; View::INDEXES];
        fill(goal, Position::default(), &mut known);
        known.into_iter().map(Option::unwrap_or_default).collect()
    })
}

fn fill(goal: Goal, position: Position, known: &mut [Option<Entry>]) -> Entry {
    let view = position.view();
    if let Some(entry) = known[view.index()] {
        return entry;
    }
    let legal = view.legal_moves();
    let replies: Vec<(Cell, Entry)> =
        legal.iter().map(|cell| (cell, fill(goal, position.after(cell), known))).collect();

    let best = replies.iter().map(|(_, next)| next.move_here).max();
    let mover_has_won = if view.faces_a_line() && goal == Goal::AvoidLine { CERTAIN } else { 0 };
    let opponent_wins = if view.faces_a_line() {
        CERTAIN - mover_has_won
    } else {
        let total: u32 = replies.iter().map(|(_, next)| next.mover_wins).sum();
        total.checked_div(legal.len().into()).unwrap_or(0)
    };
    let entry = Entry {
        move_here: Worth {
            score: one_ply_earlier(solve_for(goal, position).score),
            wins_vs_random: opponent_wins,
        },
        perfect_moves: replies
            .iter()
            .filter(|(_, next)| Some(next.move_here) == best)
            .map(|&(cell, _)| cell)
            .collect(),
        mover_wins: best.map_or(mover_has_won, |worth| worth.wins_vs_random),
    };
    known[view.index()] = Some(entry);
    entry
}
