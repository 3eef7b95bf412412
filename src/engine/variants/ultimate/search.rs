//! Principal variation search, with the [network](super::network) at its leaves.
//!
//! The network is quick and there are few moves, so an inner node rates the position after each. That
//! orders the moves, and how far one lies behind the best says how much less of a search it gets.

use std::cmp::Reverse;

use super::network::{Accumulators, Network};
use super::rules::{Square, Ultimate};
use crate::engine::board::luck::mix;
use crate::engine::board::{Ending, Rules};
use crate::engine::search::{Bound, Budget, Depth, Entry, INFINITY, Meter, Node, PLY, Rank, Score};
use crate::engine::search::{ScoredMove, TranspositionTable, is_loss, is_win, quarter_log};
use crate::engine::search::{short_of_loss, unproved, vectorised, win_at};

/// A position in the tree, with what is kept up to date beside it.
#[derive(Clone, Copy)]
pub struct Visited {
    pub accumulators: Accumulators,
    pub board: Ultimate,
    /// The hash of the moves since the root.
    moves_hash: u64,
}

impl Visited {
    /// Makes this the position after a move from `at`.
    #[inline(always)]
    pub fn advance(&mut self, at: &Self, square: Square, network: &Network) {
        self.board = at.board;
        self.board.play_in_place(square);
        self.moves_hash = at.moves_hash ^ mix(u64::from(square.0) << 1 | at.board.mover as u64);
        network.update(
            &mut self.accumulators,
            &at.accumulators,
            [&at.board, &self.board],
            square.small_board(),
        );
    }

    pub fn hash(&self) -> u64 {
        let target = self.board.target.map_or(0, |target| u64::from(target) + 1);
        self.moves_hash ^ target.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    /// The result, if the game is over or the mover can complete a line. This is `ply` from the root.
    #[inline(always)]
    pub fn static_result(&self, ply: u8) -> Option<Score> {
        match self.board.ending() {
            Some(Ending::Won(winner)) => {
                Some(if winner == self.board.mover { win_at(ply) } else { -win_at(ply) })
            }
            Some(Ending::Draw) => Some(0),
            None => self.board.completing_move().map(|_| win_at(ply + 1)),
        }
    }
}

/// What all the nodes of one search share.
pub struct Search<'a> {
    pub(super) network: &'a Network,
    pub(super) table: &'a mut TranspositionTable,
    pub(super) meter: Meter<'a>,
    pub(super) root: Visited,
    /// The roots that it has moved on from.
    pub(super) earlier_roots: Vec<Visited>,
    /// Sets equal moves at the root apart.
    pub(super) seed: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        board: &Ultimate,
        network: &'a Network,
        seed: u64,
        budget: Budget<'a>,
        table: &'a mut TranspositionTable,
    ) -> Self {
        // Its hashes count from the root, so no search can learn from another.
        table.start(budget.nodes, None);
        let root =
            Visited { accumulators: network.accumulators(board), board: *board, moves_hash: 0 };
        Self { network, table, meter: Meter::new(budget), root, earlier_roots: Vec::new(), seed }
    }

    /// Makes `next` the position after a move, and counts it.
    #[inline(always)]
    fn visit(&mut self, next: &mut Visited, at: &Visited, square: Square) {
        self.meter.visited += 1;
        next.advance(at, square, self.network);
    }

    /// What the position is worth to its mover with no search.
    #[inline(always)]
    pub(super) fn at_sight(&self, at: &Visited, ply: u8) -> Score {
        let Some(result) = at.static_result(ply) else {
            return self.network.evaluate(&at.board, &at.accumulators);
        };
        result
    }

    /// Gives `None` when the search must end. Callers pass that on, so that nothing half searched
    /// is ever stored or believed.
    fn search(&mut self, at: &Visited, node: Node, at_sight: Score) -> Option<Score> {
        if node.depth <= 0 || is_win(at_sight) || is_loss(at_sight) || at.board.open.is_empty() {
            return Some(at_sight);
        }
        // No end comes sooner than this move, so a quicker one elsewhere settles the matter.
        if win_at(node.ply + 1) <= node.alpha || -win_at(node.ply + 1) >= node.beta {
            return Some(unproved(node.alpha));
        }
        if self.meter.is_spent() {
            return None;
        }
        if node.depth <= PLY {
            return Some(vectorised(
                #[inline(always)]
                || self.best_at_sight(at, node),
            ));
        }
        let entry = self.table.get(at.hash(), node.ply);
        if let Some(entry) = entry.filter(|entry| entry.cuts_off(node)) {
            return Some(entry.score);
        }
        let (score, Square(best)) = self.try_moves(at, node, entry.map(best_square))?;
        let (bound, depth) = (Bound::of(score, node), node.depth);
        self.table.put(at.hash(), node.ply, Entry { score, bound, depth, best: best.into() });
        Some(score)
    }

    /// The last ply. A move that takes a small board is the likeliest to end it.
    #[inline(always)]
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
        // The table's move often ends the node before any other is rated. Two positions can share a
        // hash, so it may not be legal.
        let table_move = table_move.filter(|&square| at.board.allows(square));
        if let Some(square) = table_move {
            best = (self.try_move(at, square, node, Rank::FIRST, None)?, square);
            if best.0 >= node.beta {
                return Some((short_of_loss(best.0), square));
            }
            node.alpha = node.alpha.max(best.0);
        }

        let mut list = [ScoredMove::new(0_u8, 0); 81];
        let moves = self.rate(at, node, table_move, &mut list);
        let highest = moves.first().map_or(0, |first| first.score());
        for (rated, tried) in moves.iter().zip(u16::from(table_move.is_some())..) {
            let (square, at_sight) = (Square(rated.member()), rated.score());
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
    fn rate<'list>(
        &mut self,
        at: &Visited,
        node: Node,
        tried: Option<Square>,
        list: &'list mut [ScoredMove; 81],
    ) -> &'list [ScoredMove] {
        let (mut next, mut count) = (*at, 0);
        vectorised(
            #[inline(always)]
            || {
                for square in at.board.moves().filter(|&square| Some(square) != tried) {
                    self.visit(&mut next, at, square);
                    list[count] = ScoredMove::new(square.0, -self.at_sight(&next, node.ply + 1));
                    count += 1;
                }
            },
        );
        list[..count].sort_unstable_by_key(|&rated| Reverse(rated));
        &list[..count]
    }

    pub(super) fn try_move(
        &mut self,
        at: &Visited,
        square: Square,
        node: Node,
        rank: Rank,
        at_sight: Option<Score>,
    ) -> Option<Score> {
        let mut next = *at;
        let theirs = vectorised(
            #[inline(always)]
            || {
                self.visit(&mut next, at, square);
                if let Some(score) = at_sight { -score } else { self.at_sight(&next, node.ply + 1) }
            },
        );
        let reduction = late_move_reduction(node, rank, -theirs);
        node.search_move(rank, reduction, |child| self.search(&next, child, theirs))
    }
}

pub fn best_square(entry: Entry) -> Square {
    Square(entry.best.to_le_bytes()[0])
}

/// Futility pruning: whether a move is so far below the window at sight that a search would hardly
/// bring it up. The numbers here and below come from matches.
fn is_futile(node: Node, rank: Rank, at_sight: Score) -> bool {
    let margin = 24 + 16 * i32::from(node.depth) / i32::from(PLY);
    rank.tried > 0 && !node.wants_proof() && at_sight + margin <= node.alpha
}

/// How much less deeply a move is searched at first: more if it is late, lies behind the best, or
/// lies below the window.
fn late_move_reduction(node: Node, Rank { tried, gap }: Rank, at_sight: Score) -> Depth {
    let depth = quarter_log(node.depth.max(PLY).unsigned_abs()) - quarter_log(PLY.unsigned_abs());
    let for_looks = (16 * gap.min(400) + 20 * (node.alpha - at_sight).clamp(0, 400)) * depth / 512;
    let for_lateness = 7 * depth * quarter_log(tried + 1) / 16;
    let spared = if node.is_pv() { PLY } else { 0 };
    Depth::try_from(for_looks + for_lateness).map_or(node.depth, |it| (it - spared).max(0))
}
