//! The state of one search.

use crate::engine::luck::mix;
use crate::engine::rules::Ending;
use crate::engine::search::{Budget, Score, TranspositionTable, win_at};
use crate::engine::ultimate::board::Ultimate;
use crate::engine::ultimate::network::{Accumulators, Network};
use crate::engine::ultimate::places::Square;

/// A position in the tree, with what is kept up to date beside it.
#[derive(Clone, Copy)]
pub struct Visited {
    pub accumulators: Accumulators,
    pub board: Ultimate,
    /// Of the moves since the root.
    moves_hash: u64,
}

impl Visited {
    /// Makes this the position after a move from `at`.
    #[inline]
    pub fn advance(&mut self, at: &Self, square: Square, network: &Network) {
        self.board = at.board;
        self.board.play_in_place(square);
        self.moves_hash = at.moves_hash ^ mix(u64::from(square.0) << 1 | at.board.next as u64);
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
    #[inline]
    pub fn static_result(&self, ply: u8) -> Option<Score> {
        match self.board.ending() {
            Some(Ending::Won(winner)) => {
                Some(if winner == self.board.next { win_at(ply) } else { -win_at(ply) })
            }
            Some(Ending::Draw) => Some(0),
            None => self.board.completing_move().map(|_| win_at(ply + 1)),
        }
    }
}

pub struct Search<'a> {
    pub(super) network: &'a Network,
    pub(super) table: &'a mut TranspositionTable,
    pub(super) budget: Budget<'a>,
    pub(super) root: Visited,
    /// Sets equal moves at the root apart.
    pub(super) seed: u64,
    /// The positions visited so far.
    pub(super) nodes: u32,
}

impl<'a> Search<'a> {
    /// The result depends on nothing that `table` has seen.
    pub fn new(
        board: &Ultimate,
        network: &'a Network,
        seed: u64,
        budget: Budget<'a>,
        table: &'a mut TranspositionTable,
    ) -> Self {
        table.clear();
        let root =
            Visited { accumulators: network.accumulators(board), board: *board, moves_hash: 0 };
        Self { network, table, budget, root, seed, nodes: 0 }
    }

    /// Makes `next` the position after a move, and counts it.
    #[inline]
    pub(super) fn visit(&mut self, next: &mut Visited, at: &Visited, square: Square) {
        self.nodes += 1;
        next.advance(at, square, self.network);
    }

    /// What the position is worth to its mover with no search.
    #[inline]
    pub(super) fn at_sight(&self, at: &Visited, ply: u8) -> Score {
        at.static_result(ply).unwrap_or_else(|| self.network.evaluate(&at.board, &at.accumulators))
    }
}
