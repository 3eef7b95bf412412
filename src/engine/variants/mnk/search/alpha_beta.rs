//! Principal variation search, which spends its budget on the likely lines.

use super::board::Board;
use super::move_order::{MoveOrder, MovePicker};
use super::pattern::Threat;
use super::pruning::Margins;
use crate::engine::search::{Bound, Budget, Entry, INFINITY, Meter, Node, Rank, Score};
use crate::engine::search::{TranspositionTable, is_loss, short_of_loss, unproved, win_at};
use crate::engine::variants::mnk::lines::Square;

/// Bounds the stack, which holds a board for each ply.
pub const MAX_PLY: u8 = 80;

/// What all the nodes of one search share.
pub struct Search<'a> {
    pub table: &'a mut TranspositionTable,
    pub meter: Meter<'a>,
    pub order: MoveOrder,
    pub margins: Margins,
}

impl<'a> Search<'a> {
    pub fn new(budget: Budget<'a>, table: &'a mut TranspositionTable) -> Self {
        table.clear();
        Self {
            table,
            meter: Meter::new(budget),
            order: MoveOrder::new(),
            margins: Margins::SHIPPED,
        }
    }

    /// Plays a move, or gives `None` when the search must end. Callers pass that on, so that
    /// nothing half searched is ever stored or believed.
    pub fn visit(&mut self, board: &mut Board<'_>, square: Square) -> Option<()> {
        if self.meter.is_spent() {
            return None;
        }
        self.meter.visited += 1;
        board.play(square);
        Some(())
    }

    fn search(
        &mut self,
        board: &Board<'_>,
        node @ Node { ply, depth, alpha, beta }: Node,
    ) -> Option<Score> {
        if let Some(result) = board.static_result(ply) {
            return Some(result);
        }
        // Without a static result no end comes sooner, so a quicker one elsewhere settles the matter.
        if win_at(ply + 3) <= alpha || -win_at(ply + 4) >= beta {
            return Some(unproved(alpha));
        }
        if ply >= MAX_PLY {
            return Some(board.evaluation());
        }
        if let Some(block) = board.theirs().first(Threat::Five) {
            let mut next = board.clone();
            self.visit(&mut next, block)?;
            return Some(-self.search(&next, node.child(0))?);
        }

        let evaluation = board.evaluation();
        let entry = if depth > 0 { self.table.get(board.hash) } else { None };
        if let Some(entry) = entry.filter(|entry| entry.cuts_off(node)) {
            return Some(entry.score);
        }
        if depth <= 0 || self.margins.is_reverse_futile(node, evaluation, board.is_threatened()) {
            return self.quiescence(board, ply, evaluation, beta);
        }

        let mut picker = self.order.open(board, ply, entry.map(|entry| entry.best));
        let found = self.try_moves(board, node, &mut picker);
        self.order.close(&picker);
        let (score, best) = found?;
        self.table.put(board.hash, Entry { score, bound: Bound::of(score, node), depth, best });
        Some(score)
    }

    fn try_moves(
        &mut self,
        board: &Board<'_>,
        mut node: Node,
        picker: &mut MovePicker,
    ) -> Option<(Score, Square)> {
        let (mut best, mut best_square) = (-INFINITY, 0);
        while let Some((square, rank)) = self.order.next(picker, board, is_loss(best)) {
            if self.margins.prunes_late_move(node, rank, best, board.is_threatened()) {
                return Some((short_of_loss(best), best_square));
            }
            let score = self.try_move(board, square, node, rank)?;
            self.order.learn(node, square, score);
            if score >= node.beta {
                return Some((short_of_loss(score), square));
            }
            if score > best {
                (best, best_square) = (score, square);
                node.alpha = node.alpha.max(score);
            }
        }
        Some((best, best_square))
    }

    pub fn try_move(
        &mut self,
        board: &Board<'_>,
        square: Square,
        node: Node,
        rank: Rank,
    ) -> Option<Score> {
        let mut next = board.clone();
        self.visit(&mut next, square)?;
        let reduction = self.margins.late_move_reduction(node, rank);
        node.search_move(rank, reduction, |child| self.search(&next, child))
    }
}
