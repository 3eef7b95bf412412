//! What a position is worth to the side to move.
//!
//! A score beyond [`BEST_GUESS`] is always a proof, whatever the window: a win or a loss that comes
//! within so many plies of the root. Whatever rests on a guess is clamped below that.

use crate::engine::outcome::Outcome;

pub type Score = i32;

const WIN: Score = 30_000;
pub const INFINITY: Score = WIN + 1;
pub const BEST_GUESS: Score = WIN - 1000;

pub const fn win_at(ply: u8) -> Score {
    WIN - ply as Score
}

pub const fn is_win(score: Score) -> bool {
    score > BEST_GUESS
}

pub const fn is_loss(score: Score) -> bool {
    score < -BEST_GUESS
}

pub fn as_guess(score: Score) -> Score {
    score.clamp(-BEST_GUESS, BEST_GUESS)
}

/// The outcome that `score` proves, and the plies to it.
pub fn proof(score: Score) -> Option<(Outcome, u8)> {
    let plies = u8::try_from(WIN - score.abs()).ok()?;
    Some((if score > 0 { Outcome::Win } else { Outcome::Loss }, plies))
}

/// `score`, with the end of its proof brought `plies` nearer.
pub const fn nearer(score: Score, plies: Score) -> Score {
    if is_win(score.abs()) { score + score.signum() * plies } else { score }
}
