//! Minimax with alpha-beta pruning and move ordering. It keeps no table of known positions.

use super::cell::{Cell, CellSet};
use super::position::Position;
use super::view::View;
use crate::engine::analysis::Outcome;
use crate::engine::variant::Goal;

/// `WIN - plies` for a win, 0 for a draw, `plies - WIN` for a loss.
///
/// Counting plies makes a winner hurry and a loser resist.
pub(super) type Score = i8;

pub(super) const WIN: Score = 10;

/// The score of a move, given the opponent's score in the position that it leads to.
pub(super) const fn one_ply_earlier(opponents: Score) -> Score {
    opponents.signum() - opponents
}

/// The moves to the end of the game. A draw always fills the board.
pub(super) const fn plies(score: Score, free_cells: u8) -> u8 {
    match score {
        0 => free_cells,
        _ => WIN.unsigned_abs() - score.unsigned_abs(),
    }
}

/// The score of the side whose opponent has just made a line, with `stake` for the winner.
pub(super) const fn facing_a_line(goal: Goal, stake: Score) -> Score {
    match goal {
        Goal::MakeLine => -stake,
        Goal::AvoidLine => stake,
    }
}

/// What the search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For the side that did not move last, with best play by both.
    pub outcome: Outcome,
    /// 10 − plies to the end for a win, 0 for a draw, plies − 10 for a loss.
    pub score: i8,
    /// Positions visited, the root included.
    pub nodes: u64,
}

/// Searches `position` to the end of the game, from cold.
///
/// [`Analysis`](super::Analysis) is a look-up in a table of this search's results, and says more.
///
/// ```
/// use tictactoe::engine::{Outcome, Position, solve};
///
/// assert_eq!(solve(Position::default()).outcome, Outcome::Draw);
/// ```
#[must_use]
pub fn solve(position: Position) -> Solution {
    solve_for(Goal::MakeLine, position)
}

pub(super) fn solve_for(goal: Goal, position: Position) -> Solution {
    let mut nodes = 0;
    let score = search(goal, position, &mut nodes);
    Solution { outcome: Outcome::of(score), score, nodes }
}

/// Is told of each position that the search visits.
pub(super) trait Observer {
    fn enter(&mut self, cell: Option<Cell>, alpha: Score, beta: Score);

    /// `skipped` has the moves that a cut-off made needless.
    fn leave(&mut self, score: Score, skipped: impl Iterator<Item = Cell>);
}

/// It counts them.
impl Observer for u64 {
    fn enter(&mut self, _: Option<Cell>, _: Score, _: Score) {
        *self += 1;
    }

    fn leave(&mut self, _: Score, _: impl Iterator<Item = Cell>) {}
}

pub(super) fn search(goal: Goal, position: Position, observer: &mut impl Observer) -> Score {
    observer.enter(None, -WIN, WIN);
    alpha_beta(goal, position.view(), WIN, -WIN, WIN, observer)
}

/// The mover's score, exact if it lies between `alpha` and `beta`.
///
/// `stake` is what a game that has ended at this depth is worth to its winner.
fn alpha_beta(
    goal: Goal,
    view: View,
    stake: Score,
    mut alpha: Score,
    beta: Score,
    observer: &mut impl Observer,
) -> Score {
    if view.is_over() {
        let score = if view.faces_a_line() { facing_a_line(goal, stake) } else { 0 };
        observer.leave(score, std::iter::empty());
        return score;
    }
    let mut untried = view.free();
    let mut moves = std::iter::from_fn(|| {
        let cell = most_promising(goal, view, untried).first()?;
        untried = untried & !CellSet::EMPTY.with(cell);
        Some(cell)
    });
    // Nothing beats a win on this very move.
    let beta = beta.min(stake - 1);
    while alpha < beta
        && let Some(cell) = moves.next()
    {
        observer.enter(Some(cell), -beta, -alpha);
        alpha = alpha.max(-alpha_beta(goal, view.after(cell), stake - 1, -beta, -alpha, observer));
    }
    observer.leave(alpha, moves);
    alpha
}

/// Good moves first, so that the rest are cut off sooner.
fn most_promising(goal: Goal, view: View, untried: CellSet) -> CellSet {
    if goal == Goal::AvoidLine {
        // An edge lies on the fewest lines.
        return (untried & view.harmless() & CellSet::EDGES)
            .or(untried & view.harmless())
            .or(untried);
    }
    (untried & view.wins())
        .or(untried & view.blocks())
        .or(untried & CellSet::CENTER)
        .or(untried & CellSet::CORNERS)
        .or(untried & CellSet::EDGES)
}
