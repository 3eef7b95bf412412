//! Minimax with alpha-beta pruning and move ordering. It keeps no table of known positions.
//!
//! A score is `WIN - plies` for a win, 0 for a draw and `plies - WIN` for a loss. Counting plies
//! makes a winner hurry and a loser resist.

use super::rules::Classic;
use crate::engine::board::Goal;
use crate::engine::variants::places::Places;

pub const WIN: i8 = 10;

/// The score of a move, given the opponent's score in the position that it leads to.
pub const fn one_ply_earlier(opponents: i8) -> i8 {
    opponents.signum() - opponents
}

/// The moves to the end of the game. A draw always fills the board.
pub const fn plies(score: i8, free_cells: u8) -> u8 {
    match score {
        0 => free_cells,
        _ => WIN.unsigned_abs() - score.unsigned_abs(),
    }
}

/// The mover's score in a finished game, which is worth `stake` to its winner.
pub const fn final_score(position: Classic, stake: i8) -> i8 {
    match (position.faces_a_line(), position.goal) {
        (false, _) => 0,
        (true, Goal::MakeLine) => -stake,
        (true, Goal::AvoidLine) => stake,
    }
}

/// Is told of each position that the search visits.
pub trait Observer {
    /// `place` is the move that leads there.
    fn enter(&mut self, place: Option<u8>, alpha: i8, beta: i8);

    /// `skipped` has the moves that a cut-off made needless.
    fn leave(&mut self, score: i8, skipped: impl Iterator<Item = u8>);
}

/// A number counts the positions.
impl Observer for u64 {
    fn enter(&mut self, _: Option<u8>, _: i8, _: i8) {
        *self += 1;
    }

    fn leave(&mut self, _: i8, _: impl Iterator<Item = u8>) {}
}

/// The mover's score with best play by both.
pub fn solve(position: Classic, observer: &mut impl Observer) -> i8 {
    observer.enter(None, -WIN, WIN);
    alpha_beta(position, WIN, -WIN, WIN, observer)
}

/// The mover's score, exact if it lies between `alpha` and `beta`.
///
/// `stake` is what a game that has ended at this depth is worth to its winner.
fn alpha_beta(
    position: Classic,
    stake: i8,
    mut alpha: i8,
    beta: i8,
    observer: &mut impl Observer,
) -> i8 {
    if position.moves().is_empty() {
        let score = final_score(position, stake);
        observer.leave(score, std::iter::empty());
        return score;
    }
    let mut moves = in_order(position);
    // Nothing beats a win on this very move.
    let beta = beta.min(stake - 1);
    while alpha < beta
        && let Some(place) = moves.next()
    {
        observer.enter(Some(place), -beta, -alpha);
        alpha = alpha.max(-alpha_beta(position.play(place), stake - 1, -beta, -alpha, observer));
    }
    observer.leave(alpha, moves);
    alpha
}

/// The same score by plain minimax. It tries the moves in the same order, so that the two can be compared.
pub fn solve_without_pruning(position: Classic, observer: &mut impl Observer) -> i8 {
    observer.enter(None, -WIN, WIN);
    minimax(position, WIN, observer)
}

fn minimax(position: Classic, stake: i8, observer: &mut impl Observer) -> i8 {
    let scores = in_order(position).map(|place| {
        observer.enter(Some(place), -WIN, WIN);
        -minimax(position.play(place), stake - 1, observer)
    });
    let score = scores.max().unwrap_or_else(|| final_score(position, stake));
    observer.leave(score, std::iter::empty());
    score
}

/// Good moves come first, so that the rest are cut off sooner.
fn in_order(position: Classic) -> impl Iterator<Item = u8> {
    let mut untried = position.moves();
    std::iter::from_fn(move || {
        let place = most_promising(position, untried).first()?;
        untried = untried.without(place);
        Some(place)
    })
}

fn most_promising(position: Classic, untried: Places) -> Places {
    if position.goal == Goal::AvoidLine {
        // An edge lies on the fewest lines.
        let harmless = untried & position.harmless();
        return (harmless & Places::EDGES).or(harmless).or(untried);
    }
    (untried & position.wins())
        .or(untried & position.blocks())
        .or(untried & Places::CENTRE)
        .or(untried & Places::CORNERS)
        .or(untried & Places::EDGES)
}
