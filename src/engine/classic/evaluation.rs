//! One legal move, rated exactly.

use std::cmp::Reverse;

use super::cell::{Cell, CellSet};
use super::position::Position;
use super::search::plies;
use super::solved;
use super::view::View;
use crate::engine::analysis::{Outcome, Rating, Reason};
use crate::engine::mark::Mark;
use crate::engine::variant::Goal;

/// A legal move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// Who moves.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// For the mover, with best play by both after this move.
    pub outcome: Outcome,
    /// The moves to the end of that game, this one included.
    pub plies: u8,
    /// 10 − `plies` for a win, 0 for a draw, `plies` − 10 for a loss.
    pub score: i8,
    /// The mover's chance of winning if it goes on as [`Perfect`](crate::engine::Level::Perfect) against
    /// [`Random`](crate::engine::Level::Random).
    pub win_rate_vs_random: f64,
    /// What the move does.
    pub reason: Reason,
}

impl Evaluation {
    /// Rates a legal move.
    pub(super) fn of(goal: Goal, position: Position, cell: Cell) -> Self {
        let view = position.view();
        let worth = solved::worth(goal, view, cell);
        let outcome = Outcome::of(worth.score);
        Self {
            mark: position.next(),
            cell,
            outcome,
            plies: plies(worth.score, view.free().len()),
            score: worth.score,
            win_rate_vs_random: worth.win_rate_vs_random(),
            reason: reason(goal, view, cell, outcome),
        }
    }
}

impl From<Evaluation> for Rating {
    fn from(rated: Evaluation) -> Self {
        Self {
            mark: rated.mark,
            cell: rated.cell.into(),
            outcome: Some(rated.outcome),
            plies: Some(rated.plies),
            score: Some(rated.score),
            win_rate_vs_random: Some(rated.win_rate_vs_random),
            estimate: None,
            reason: rated.reason,
        }
    }
}

/// The legal moves, best first.
pub(super) fn ranked(goal: Goal, position: Position) -> Vec<Evaluation> {
    let mut cells: Vec<Cell> = position.legal_moves().iter().collect();
    cells.sort_by_key(|&cell| Reverse(solved::worth(goal, position.view(), cell)));
    cells.into_iter().map(|cell| Evaluation::of(goal, position, cell)).collect()
}

fn reason(goal: Goal, view: View, cell: Cell, outcome: Outcome) -> Reason {
    if goal == Goal::AvoidLine {
        if view.wins().contains(cell) { Reason::OwnLine } else { Reason::Quiet }
    } else if view.wins().contains(cell) {
        Reason::Win
    } else if view.blocks().contains(cell) {
        Reason::Block
    } else if view.forks().contains(cell) {
        Reason::Fork
    } else if outcome != Outcome::Loss && !view.passed().forks().is_empty() {
        Reason::BlockFork
    } else if !view.threats_through(cell).is_empty() {
        Reason::Threat
    } else if CellSet::CENTER.contains(cell) {
        Reason::Center
    } else if CellSet::CORNERS.contains(cell) {
        Reason::Corner
    } else {
        Reason::Edge
    }
}
