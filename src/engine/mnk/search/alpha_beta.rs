//! Principal variation search, which spends its budget on the likely lines.
//!
//! Guesswork cuts it short in several ways, and none can make a proof. A win needs only one move.
//! A loss needs every move, so no move is skipped until one is found that is not proved to lose.

use super::board::Board;
use super::geometry::Point;
use super::score::{INFINITY, Score, as_guess, is_loss, is_win, win_at};
use super::searcher::{MAX_PLY, Searcher};
use super::table::{Bound, Known};
use super::worth::Threat;
use crate::engine::bits::Bits;

/// By so much for each ply of depth, the evaluation is trusted to be on the right side of a bound.
const MARGIN: Score = 60;

/// Where a search stands in the tree, and what it is asked.
#[derive(Clone, Copy)]
pub struct Node {
    pub ply: u8,
    pub depth: i8,
    pub alpha: Score,
    pub beta: Score,
}

impl Node {
    const fn child(self, plies: i8) -> Self {
        Self { ply: self.ply + 1, depth: self.depth - plies, alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether it wants a score, and not just to know on which side of a bound that lies.
    const fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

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
        if let Some(block) = board.theirs(Threat::Five).first() {
            let mut next = board.clone();
            self.visit(&mut next, block)?;
            return Some(-self.search(&next, node.child(0))?);
        }

        let known = self.table.get(board.hash, ply);
        if let Some(known) = known.filter(|known| settles(*known, node)) {
            return Some(known.score);
        }
        if depth <= 0 {
            return self.leaf(board, ply, beta);
        }
        let is_threatened = !board.theirs(Threat::OpenFour).is_empty();
        if !node.is_principal() && !is_threatened && !is_loss(beta) && !is_win(alpha) {
            let evaluation = board.evaluation();
            if evaluation - MARGIN * Score::from(depth) >= beta {
                return Some(evaluation);
            }
            if depth <= 3 && evaluation + 2 * MARGIN * Score::from(depth) <= alpha {
                return self.leaf(board, ply, beta);
            }
        }

        let start = self.moves.len();
        let found = self.try_moves(board, node, known.map(|known| known.best), is_threatened);
        self.moves.truncate(start);
        let (score, best) = found?;
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(board.hash, ply, Known { score, bound, depth, best });
        Some(score)
    }

    fn try_moves(
        &mut self,
        board: &Board<'_>,
        mut node: Node,
        hint: Option<Point>,
        is_threatened: bool,
    ) -> Option<(Score, Point)> {
        let (mut unlisted, mut last_resorts) = board.candidates();
        let mut hint = hint.filter(|&point| unlisted.contains(point));
        hint.inspect(|&point| unlisted.toggle(point));
        let (start, patience) = (self.moves.len(), 4 + 2 * node.depth.unsigned_abs());
        let (mut best, mut best_point) = (-INFINITY, 0);

        for tried in 0..=u8::MAX {
            if !is_loss(best) && !is_threatened && tried >= patience {
                break;
            }
            if is_loss(best) && self.moves.len() == start && unlisted.is_empty() && hint.is_none() {
                unlisted = std::mem::take(&mut last_resorts);
            }
            let Some(point) = hint.take().or_else(|| self.next_move(board, start, &mut unlisted))
            else {
                break;
            };
            // A four that builds nothing only pushes bad news beyond the horizon.
            let is_idle_four =
                (board.own(Threat::Four) - board.own(Threat::UsefulFour)).contains(point);
            if is_idle_four && !is_loss(best) && node.depth < 6 {
                continue;
            }
            let score = self.try_move(board, point, node, tried)?;
            if score > best {
                (best, best_point) = (score, point);
            }
            if score >= node.beta {
                // Other moves are untried, so losing with this one proves nothing.
                return Some((if is_loss(score) { as_guess(score) } else { score }, best_point));
            }
            node.alpha = node.alpha.max(score);
        }
        Some((best, best_point))
    }

    /// Picks the most urgent of this ply's moves. Sorting them would be wasted on most.
    fn next_move(&mut self, board: &Board<'_>, start: usize, unlisted: &mut Bits) -> Option<Point> {
        std::mem::take(unlisted).for_each(|point| self.moves.push(board.rate(point)));
        let (index, _) =
            self.moves[start..].iter().enumerate().max_by_key(|(_, listed)| listed.urge)?;
        Some(self.moves.swap_remove(start + index).point)
    }

    /// The score of the move that comes after `tried` others. A late one must first show promise
    /// in a shallower search.
    pub fn try_move(
        &mut self,
        board: &Board<'_>,
        point: Point,
        node: Node,
        tried: u8,
    ) -> Option<Score> {
        let mut next = board.clone();
        self.visit(&mut next, point)?;
        if tried > 0 {
            let probe = Node { beta: node.alpha + 1, ..node };
            let is_forcing = !next.theirs(Threat::OpenFour).is_empty();
            let reduction = (reduction(node.depth, tried)
                - i8::from(node.is_principal())
                - i8::from(is_forcing))
            .max(0);
            let mut score = -self.search(&next, probe.child(1 + reduction))?;
            if score > node.alpha && reduction > 0 && !is_win(score) {
                score = -self.search(&next, probe.child(1))?;
            }
            if score <= node.alpha || !node.is_principal() {
                return Some(score);
            }
        }
        Some(-self.search(&next, node.child(1))?)
    }
}

/// In whole numbers, since replicas must agree and logarithms of floats need not.
#[expect(clippy::cast_possible_truncation, reason = "the result is below 20")]
fn reduction(depth: i8, tried: u8) -> i8 {
    let log = |number: u8| u32::from(number).pow(2).checked_ilog2().unwrap_or(0);
    (log(depth.unsigned_abs()) * log(tried + 1) / 12) as i8
}

/// Whether what is known makes a search of `node` needless.
fn settles(known: Known, node: Node) -> bool {
    let is_deep = known.depth >= node.depth && !node.is_principal();
    let is_above = is_win(known.score) || is_deep && known.bound != Bound::AtMost;
    let is_below = is_loss(known.score) || is_deep && known.bound != Bound::AtLeast;
    is_above && known.score >= node.beta || is_below && known.score <= node.alpha
}
