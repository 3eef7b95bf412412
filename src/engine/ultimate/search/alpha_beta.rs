//! One node of the search.

use std::cmp::Reverse;

use super::pruning::{is_futile, late_move_reduction};
use super::state::{Search, Visited};
use crate::engine::search::{Bound, Entry, INFINITY, Node, PLY, Rank, Score};
use crate::engine::search::{is_loss, is_win, short_of_loss, unproved, win_at};
use crate::engine::ultimate::places::{Square, contains};

/// What a move is worth at sight in the high bits and its square in the low ones, so that moves
/// compare as plain numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RatedMove(i32);

impl RatedMove {
    const fn new(Square(square): Square, at_sight: Score) -> Self {
        Self(at_sight << 8 | square as i32)
    }

    const fn square(self) -> Square {
        Square(self.0.to_le_bytes()[0])
    }

    const fn at_sight(self) -> Score {
        self.0 >> 8
    }
}

impl Search<'_> {
    /// Gives `None` when the search must end. Callers pass that on, so that nothing half searched
    /// is ever stored or believed.
    fn search(&mut self, at: &Visited, node: Node, at_sight: Score) -> Option<Score> {
        if node.depth <= 0 || is_win(at_sight) || is_loss(at_sight) || at.board.open == 0 {
            return Some(at_sight);
        }
        // No end comes sooner than this move, so a quicker one elsewhere settles the matter.
        if win_at(node.ply + 1) <= node.alpha || -win_at(node.ply + 1) >= node.beta {
            return Some(unproved(node.alpha));
        }
        if self.budget.is_spent_by(self.nodes) {
            return None;
        }
        if node.depth <= PLY {
            return Some(self.best_at_sight(at, node));
        }
        let entry = self.table.get(at.hash());
        if let Some(entry) = entry.filter(|entry| entry.cuts_off(node)) {
            return Some(entry.score);
        }
        let (score, Square(best)) =
            self.try_moves(at, node, entry.map(|entry| Square(entry.best)))?;
        self.table.put(
            at.hash(),
            Entry { score, bound: Bound::of(score, node), depth: node.depth, best },
        );
        Some(score)
    }

    /// The last ply. A move that takes a small board is the likeliest to end it.
    fn best_at_sight(&mut self, at: &Visited, node: Node) -> Score {
        let (mut next, mut best) = (*at, -INFINITY);
        for takes in [true, false] {
            for square in at.board.moves().filter(|&square| at.board.takes(square) == takes) {
                self.visit(&mut next, at, square);
                best = best.max(-self.at_sight(&next, node.ply + 1));
                if best >= node.beta {
                    return short_of_loss(best);
                }
            }
        }
        best
    }

    fn try_moves(
        &mut self,
        at: &Visited,
        mut node: Node,
        table_move: Option<Square>,
    ) -> Option<(Score, Square)> {
        let mut best = (-INFINITY, Square(0));
        // It often ends the node before any other move has been rated.
        let table_move = table_move.filter(|&square| is_legal(at, square));
        if let Some(square) = table_move {
            best = (self.try_move(at, square, node, Rank::FIRST, None)?, square);
            if best.0 >= node.beta {
                return Some((short_of_loss(best.0), square));
            }
            node.alpha = node.alpha.max(best.0);
        }

        let mut list = [RatedMove(0); 81];
        let moves = self.rate(at, node, table_move, &mut list);
        let highest = moves.first().map_or(0, |first| first.at_sight());
        for (rated, tried) in moves.iter().zip(u8::from(table_move.is_some())..) {
            let (square, at_sight) = (rated.square(), rated.at_sight());
            let rank = Rank { tried, gap: highest - at_sight };
            let score = if is_futile(node, rank, at_sight) {
                at_sight
            } else {
                self.try_move(at, square, node, rank, Some(at_sight))?
            };
            if score >= node.beta {
                return Some((short_of_loss(score), square));
            }
            if score > best.0 {
                best = (score, square);
                node.alpha = node.alpha.max(score);
            }
        }
        Some(best)
    }

    /// The legal moves but for `tried`, best at sight first.
    fn rate<'a>(
        &mut self,
        at: &Visited,
        node: Node,
        tried: Option<Square>,
        list: &'a mut [RatedMove; 81],
    ) -> &'a [RatedMove] {
        let (mut next, mut count) = (*at, 0);
        at.board.moves().filter(|&square| Some(square) != tried).for_each(|square| {
            self.visit(&mut next, at, square);
            list[count] = RatedMove::new(square, -self.at_sight(&next, node.ply + 1));
            count += 1;
        });
        list[..count].sort_unstable_by_key(|&rated| Reverse(rated));
        &list[..count]
    }

    /// The score of a move. A late one must first show promise in a shallower search.
    pub(super) fn try_move(
        &mut self,
        at: &Visited,
        square: Square,
        node: Node,
        rank: Rank,
        at_sight: Option<Score>,
    ) -> Option<Score> {
        let mut next = *at;
        self.visit(&mut next, at, square);
        let theirs = at_sight.map_or_else(|| self.at_sight(&next, node.ply + 1), |score| -score);
        if rank.tried > 0 {
            let probe = Node { beta: node.alpha + 1, ..node };
            let reduction = late_move_reduction(node, rank, -theirs);
            let mut score = -self.search(&next, probe.child(PLY + reduction), theirs)?;
            if score > node.alpha && reduction > 0 && !is_win(score) {
                score = -self.search(&next, probe.child(PLY), theirs)?;
            }
            if score <= node.alpha || !node.is_pv() {
                return Some(score);
            }
        }
        Some(-self.search(&next, node.child(PLY), theirs)?)
    }
}

/// Two positions can share a hash.
pub(super) fn is_legal(at: &Visited, square: Square) -> bool {
    contains(at.board.playable(), square.small_board())
        && contains(at.board.free_places(square.small_board()), square.place())
}
