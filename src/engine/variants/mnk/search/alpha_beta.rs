//! Principal variation search, which spends its budget on the likely lines.

use super::board::Board;
use super::evaluator::Evaluator;
use super::move_order::{MoveOrder, MovePicker};
use super::network::Network;
use super::pattern::Threat;
use super::proof_tree::ProofTree;
use super::pruning::Margins;
use crate::engine::board::{Cell, CellSet, Member};
use crate::engine::search::{Bound, Budget, Entry, INFINITY, Meter, Node, Rank, Score};
use crate::engine::search::{TranspositionTable, is_loss, short_of_loss, unproved, win_at};

/// Bounds the stack.
pub const MAX_PLY: u8 = 100;

/// What all the nodes of one search share.
pub struct Search<'a> {
    /// The position of the node that is being searched.
    pub board: Board<'a>,
    pub evaluator: Evaluator<'a>,
    pub table: &'a mut TranspositionTable,
    pub meter: Meter<'a>,
    pub proofs: ProofTree,
    /// The first move of the last win by fours that the search for threats has met.
    pub last_winning_four: CellSet,
    order: MoveOrder,
    margins: Margins,
}

impl<'a> Search<'a> {
    /// `table` must have been [started](TranspositionTable::start).
    pub fn new(
        board: Board<'a>,
        network: &'a Network,
        margins: Margins,
        budget: Budget<'a>,
        table: &'a mut TranspositionTable,
    ) -> Self {
        let (evaluator, order) = (Evaluator::new(network), MoveOrder::new(margins.for_history));
        let (proofs, last_winning_four) = (ProofTree::default(), CellSet::EMPTY);
        Self {
            board,
            evaluator,
            table,
            meter: Meter::new(budget),
            proofs,
            last_winning_four,
            order,
            margins,
        }
    }

    /// Readies it for a root at which the other side is to move.
    pub fn change_sides(&mut self) {
        (self.proofs, self.last_winning_four) = (ProofTree::default(), CellSet::EMPTY);
        self.order.change_sides();
    }

    /// Plays a move, does `work` there, and takes the move back. It gives `None` when the search must
    /// end. Callers pass that on, so that nothing half searched is ever stored or believed.
    #[inline]
    pub fn after<T>(&mut self, cell: Cell, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.meter.is_spent() {
            return None;
        }
        self.meter.visited += 1;
        self.board.play(cell);
        let result = work(self);
        self.board.undo();
        result
    }

    fn search(&mut self, node: Node) -> Option<Score> {
        let Node { ply, depth, alpha, beta } = node;
        if let Some(result) = self.board.static_result(ply) {
            return Some(result);
        }
        // Without a static result no end comes sooner, so a quicker one elsewhere settles the matter.
        if win_at(ply + 3) <= alpha || -win_at(ply + 4) >= beta {
            return Some(unproved(alpha));
        }
        if ply >= MAX_PLY {
            return Some(self.evaluator.evaluate(&self.board));
        }
        if let Some(block) = self.board.theirs().first(Threat::Five) {
            return Some(-self.after(block, |next| next.search(node.child(0)))?);
        }

        let (hash, is_threatened) = (self.board.hash(), self.board.is_threatened());
        let entry = if depth > 0 { self.table.get(hash, ply) } else { None };
        if let Some(entry) = entry.filter(|entry| entry.cuts_off(node)) {
            return Some(entry.score);
        }
        let evaluation = self.evaluator.evaluate(&self.board);
        if depth <= 0 || self.margins.is_futile(node, evaluation, is_threatened) {
            return self.quiescence(ply, evaluation, beta);
        }

        let node =
            Node { depth: self.margins.depth_for(node, evaluation, entry.is_none()), ..node };
        let table_move = entry.map(|entry| Cell::from_bit(entry.best.into()));
        let mut picker = self.order.open(&self.board, ply, table_move);
        let found = self.try_moves(node, &mut picker, is_threatened);
        self.order.close(&picker);
        let (score, best) = found?;
        let bound = Bound::of(score, node);
        self.table.put(hash, ply, Entry { score, bound, depth, best: best.number() });
        Some(score)
    }

    fn try_moves(
        &mut self,
        mut node: Node,
        picker: &mut MovePicker,
        is_threatened: bool,
    ) -> Option<(Score, Cell)> {
        let (mut best, mut best_cell) = (-INFINITY, Cell::from_index(0));
        while let Some((cell, rank)) =
            self.order.next(picker, &self.board, &mut self.evaluator, is_loss(best))
        {
            if self.margins.prunes_late_move(node, rank, best, is_threatened) {
                return Some((short_of_loss(best), best_cell));
            }
            let score = self.try_move(cell, node, rank)?;
            self.order.learn(node, cell, score);
            if score >= node.beta {
                return Some((short_of_loss(score), cell));
            }
            if score > best {
                (best, best_cell) = (score, cell);
                node.alpha = node.alpha.max(score);
            }
        }
        Some((best, best_cell))
    }

    pub fn try_move(&mut self, cell: Cell, node: Node, rank: Rank) -> Option<Score> {
        let reduction = self.margins.late_move_reduction(node, rank);
        self.after(cell, |next| node.search_move(rank, reduction, |child| next.search(child)))
    }
}
