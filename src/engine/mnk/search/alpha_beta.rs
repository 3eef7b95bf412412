//! Principal variation search, which spends its budget on the likely lines.

use super::board::Board;
use super::geometry::Point;
use super::node::{Node, PLY};
use super::order::{Picker, Rank};
use super::pattern::Threat;
use super::pruning;
use super::score::{INFINITY, Score, as_guess, is_loss, is_win, short_of_loss, win_at};
use super::searcher::{MAX_PLY, Searcher};
use super::table::{Bound, Known};

impl Searcher<'_> {
    fn search(
        &mut self,
        board: &Board<'_>,
        node @ Node { ply, depth, alpha, beta }: Node,
    ) -> Option<Score> {
        if let Some(verdict) = board.verdict(ply) {
            return Some(verdict);
        }
        // Without a verdict no end comes sooner, so a quicker one elsewhere settles the matter.
        if win_at(ply + 3) <= alpha || -win_at(ply + 4) >= beta {
            return Some(as_guess(alpha));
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
        let known = if depth > 0 { self.table.get(board.hash) } else { None };
        if let Some(known) = known.filter(|known| settles(*known, node)) {
            return Some(known.score);
        }
        if depth <= 0 || pruning::is_foregone(node, evaluation, board.is_threatened()) {
            return self.leaf(board, ply, evaluation, beta);
        }

        let mut picker = self.order.open(board, ply, known.map(|known| known.best));
        let found = self.try_moves(board, node, &mut picker);
        self.order.close(&picker);
        let (score, best) = found?;
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(board.hash, Known { score, bound, depth, best });
        Some(score)
    }

    fn try_moves(
        &mut self,
        board: &Board<'_>,
        mut node: Node,
        picker: &mut Picker,
    ) -> Option<(Score, Point)> {
        let (mut best, mut best_point) = (-INFINITY, 0);
        while let Some((point, rank)) = self.order.next(picker, board, is_loss(best)) {
            if pruning::gives_up(node, rank, best, board.is_threatened()) {
                return Some((short_of_loss(best), best_point));
            }
            let score = self.try_move(board, point, node, rank)?;
            self.order.learn(node, point, score);
            if score >= node.beta {
                return Some((short_of_loss(score), point));
            }
            if score > best {
                (best, best_point) = (score, point);
                node.alpha = node.alpha.max(score);
            }
        }
        Some((best, best_point))
    }

    /// The score of a move. A late one must first show promise in a shallower search.
    pub fn try_move(
        &mut self,
        board: &Board<'_>,
        point: Point,
        node: Node,
        rank: Rank,
    ) -> Option<Score> {
        let mut next = board.clone();
        self.visit(&mut next, point)?;
        if rank.tried > 0 {
            let probe = Node { beta: node.alpha + 1, ..node };
            let reduction = pruning::reduction(node, rank);
            let mut score = -self.search(&next, probe.child(PLY + reduction))?;
            if score > node.alpha && reduction > 0 && node.depth > PLY && !is_win(score) {
                score = -self.search(&next, probe.child(PLY))?;
            }
            if score <= node.alpha || !node.is_principal() {
                return Some(score);
            }
        }
        Some(-self.search(&next, node.child(PLY))?)
    }
}

/// Whether what is known makes a search of `node` needless.
fn settles(known: Known, node: Node) -> bool {
    let is_deep = known.depth >= node.depth && !node.is_principal();
    let is_above = is_win(known.score) || is_deep && known.bound != Bound::AtMost;
    let is_below = is_loss(known.score) || is_deep && known.bound != Bound::AtLeast;
    is_above && known.score >= node.beta || is_below && known.score <= node.alpha
}
