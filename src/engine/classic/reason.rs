//! What a move does on 3×3.

use super::goal::Goal;
use super::view::View;
use super::{Cell, CellSet};
use crate::engine::outcome::Outcome;
use crate::engine::reason::Reason;

impl Reason {
    pub(super) fn of(goal: Goal, view: View, cell: Cell, outcome: Outcome) -> Self {
        if goal == Goal::AvoidLine {
            if view.wins().contains(cell) { Self::OwnLine } else { Self::Quiet }
        } else if view.wins().contains(cell) {
            Self::Win
        } else if view.blocks().contains(cell) {
            Self::Block
        } else if view.forks().contains(cell) {
            Self::Fork
        } else if outcome != Outcome::Loss && !view.passed().forks().is_empty() {
            Self::BlockFork
        } else if !view.threats_through(cell).is_empty() {
            Self::Threat
        } else if CellSet::CENTER.contains(cell) {
            Self::Center
        } else if CellSet::CORNERS.contains(cell) {
            Self::Corner
        } else {
            Self::Edge
        }
    }
}
