//! Principal variation search, which spends its budget on the likely lines.

use super::board::Board;
use super::move_order::MovePicker;
use super::pattern::Threat;
use super::state::{MAX_PLY, Search};
use crate::engine::mnk::lines::Square;
use crate::engine::search::{Bound, Entry, INFINITY, Node, PLY, Rank, Score};
use crate::engine::search::{is_loss, is_win, short_of_loss, unproved, win_at};

impl Search<'_> {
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

    /// The score of a move. A late one must first show promise in a shallower search.
    pub fn try_move(
        &mut self,
        board: &Board<'_>,
        square: Square,
        node: Node,
        rank: Rank,
    ) -> Option<Score> {
        let mut next = board.clone();
        self.visit(&mut next, square)?;
        if rank.tried > 0 {
            let probe = Node { beta: node.alpha + 1, ..node };
            let reduction = self.margins.late_move_reduction(node, rank);
            let mut score = -self.search(&next, probe.child(PLY + reduction))?;
            if score > node.alpha && reduction > 0 && node.depth > PLY && !is_win(score) {
                score = -self.search(&next, probe.child(PLY))?;
            }
            if score <= node.alpha || !node.is_pv() {
                return Some(score);
            }
        }
        Some(-self.search(&next, node.child(PLY))?)
    }
}
