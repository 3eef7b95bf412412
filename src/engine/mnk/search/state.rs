//! The state of one search.

use super::board::Board;
use super::move_order::MoveOrder;
use super::pruning::Margins;
use crate::engine::mnk::lines::Square;
use crate::engine::search::{Budget, TranspositionTable};

/// Bounds the stack, which holds a board for each ply.
pub const MAX_PLY: u8 = 80;

pub struct Search<'a> {
    pub table: &'a mut TranspositionTable,
    pub budget: Budget<'a>,
    /// The positions visited so far.
    pub nodes: u32,
    pub order: MoveOrder,
    pub margins: Margins,
}

impl<'a> Search<'a> {
    pub fn new(budget: Budget<'a>, table: &'a mut TranspositionTable) -> Self {
        table.clear();
        Self { table, budget, nodes: 0, order: MoveOrder::new(), margins: Margins::SHIPPED }
    }

    /// Plays a move, or gives `None` when the search must end. Callers pass that on, so that
    /// nothing half searched is ever stored or believed.
    pub fn visit(&mut self, board: &mut Board<'_>, square: Square) -> Option<()> {
        if self.budget.is_spent_by(self.nodes) {
            return None;
        }
        self.nodes += 1;
        board.play(square);
        Some(())
    }
}
