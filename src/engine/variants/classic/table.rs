//! Each whole game, searched once so that every later question is a look-up.

use std::sync::OnceLock;

use super::rules::Classic;
use super::solver::{one_ply_earlier, solve};
use crate::engine::board::{Goal, Mark};
use crate::engine::variants::places::Places;

/// A chance of 1. A random player picks among 8, 6, 4, 2 or 9, 7, 5, 3 cells in turn, and both
/// products divide this, so chances are whole numbers and ties between moves are exact.
const CERTAIN: u32 = 8 * 6 * 4 * 2 * 9 * 7 * 5 * 3;

/// How good a move is. The order of the fields is the order in which `perfect` compares them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub score: i8,
    /// Out of [`CERTAIN`].
    wins_vs_random: u32,
}

impl Merit {
    pub fn win_rate_vs_random(self) -> f64 {
        f64::from(self.wins_vs_random) / f64::from(CERTAIN)
    }
}

/// How good the legal move `place` is for the mover.
pub fn merit(position: Classic, place: u8) -> Merit {
    look_up(position.play(place)).move_here
}

/// The moves of the greatest merit.
pub fn perfect_moves(position: Classic) -> Places {
    look_up(position).perfect_moves
}

/// The rest of the game if both sides always play the lowest of their perfect moves.
pub fn best_line(mut position: Classic) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = perfect_moves(position).first()?;
        position = position.play(place);
        Some(place)
    })
}

/// What the table knows of one position.
#[derive(Clone, Copy, Default)]
struct Facts {
    /// The merit of any move that leads to this position.
    move_here: Merit,
    perfect_moves: Places,
    /// The mover's chance of winning as `perfect` against `random`, out of [`CERTAIN`].
    mover_wins: u32,
}

fn look_up(position: Classic) -> Facts {
    static TABLES: [OnceLock<Box<[Facts]>>; 2] = [const { OnceLock::new() }; _];

    let table = TABLES[position.goal as usize].get_or_init(|| {
        let mut known = vec![None; Places::FILLINGS];
        fill(Classic::empty(position.goal, Mark::X), &mut known);
        known.into_iter().map(Option::unwrap_or_default).collect()
    });
    table[Places::filling(position.own, position.theirs)]
}

fn fill(position: Classic, known: &mut [Option<Facts>]) -> Facts {
    let index = Places::filling(position.own, position.theirs);
    if let Some(facts) = known[index] {
        return facts;
    }
    let replies: Vec<(u8, Facts)> =
        position.moves().map(|place| (place, fill(position.play(place), known))).collect();

    let best = replies.iter().map(|(_, next)| next.move_here).max();
    let has_won = position.faces_a_line() && position.goal == Goal::AvoidLine;
    let mover_has_won = if has_won { CERTAIN } else { 0 };
    let opponent_wins = if position.faces_a_line() {
        CERTAIN - mover_has_won
    } else {
        let total: u32 = replies.iter().map(|(_, next)| next.mover_wins).sum();
        total.checked_div(position.moves().size().into()).unwrap_or(0)
    };
    let perfect = replies.iter().filter(|(_, next)| Some(next.move_here) == best);
    let score = one_ply_earlier(solve(position, &mut 0_u64));
    let facts = Facts {
        move_here: Merit { score, wins_vs_random: opponent_wins },
        perfect_moves: perfect.map(|&(place, _)| place).collect(),
        mover_wins: best.map_or(mover_has_won, |merit| merit.wins_vs_random),
    };
    known[index] = Some(facts);
    facts
}
