//! What a position is worth to the side to move.
//!
//! A score beyond [`MAX_UNPROVED`] is always a proof, whatever the window: a win or a loss that comes
//! within so many plies of the root. Whatever rests on a guess is clamped below that.

use crate::engine::analysis::Outcome;

pub type Score = i32;

const WIN: Score = 30_000;
pub const INFINITY: Score = WIN + 1;
pub const MAX_UNPROVED: Score = WIN - 1000;

/// The score at which a network puts the odds of winning at e to 1.
pub const SCORE_SCALE: Score = 128;
/// The most moves that are shown of a line that proves nothing.
pub const MAX_LINE: usize = 20;

pub const fn win_at(ply: u8) -> Score {
    WIN - ply as Score
}

pub const fn is_win(score: Score) -> bool {
    score > MAX_UNPROVED
}

pub const fn is_loss(score: Score) -> bool {
    score < -MAX_UNPROVED
}

pub fn unproved(score: Score) -> Score {
    score.clamp(-MAX_UNPROVED, MAX_UNPROVED)
}

/// For a node that leaves moves untried, and so cannot have proved a loss.
pub fn short_of_loss(score: Score) -> Score {
    score.max(-MAX_UNPROVED)
}

/// What the network says stays well short of what a search finds.
pub fn as_evaluation(score: Score) -> Score {
    score.clamp(-3000, 3000)
}

/// The score of the reply to a move whose `score` is a proof.
pub const fn for_reply(score: Score) -> Score {
    -score - score.signum()
}

/// The outcome that `score` proves, and the plies to it.
pub fn proof(score: Score) -> Option<(Outcome, u8)> {
    let plies = u8::try_from(WIN - score.abs()).ok()?;
    Some((if score > 0 { Outcome::Win } else { Outcome::Loss }, plies))
}

/// Whether a line may show a side with this `score` going on to lose. With a better score, a move that
/// loses is only one that the search has tried, and the line ends before it.
pub const fn foresees_loss(score: Score) -> bool {
    score < -3 * SCORE_SCALE
}

/// The most moves that the line of a move with this `score` can have.
pub fn line_length(score: Score) -> usize {
    proof(score).map_or(MAX_LINE, |(_, plies)| plies.into())
}
