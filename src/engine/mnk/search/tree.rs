//! The m,n,k search as a [`Tree`].

use std::cmp::Reverse;

use super::board::Board;
use super::geometry::Geometry;
use super::network::Network;
use super::pattern::Threat;
use super::state::Search;
use crate::engine::bits::Bits;
use crate::engine::mnk::grid::Grid;
use crate::engine::mnk::lines::square_of;
use crate::engine::search::{Budget, Node, Rank, Score, TranspositionTable, Tree, win_at};

pub struct MnkTree<'a> {
    pub root: &'a Board<'a>,
    pub search: Search<'a>,
}

/// The result depends on nothing that `table` has seen.
pub fn with_tree<T>(
    grid: &Grid,
    seed: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
    work: impl FnOnce(&mut dyn Tree) -> T,
) -> T {
    let geometry = Geometry::new(grid.variant, seed);
    let root = Board::new(grid, &geometry, Network::of(grid.variant));
    work(&mut MnkTree { root: &root, search: Search::new(budget, table) })
}

impl Tree for MnkTree<'_> {
    fn sure_win(&self) -> Option<(u8, Score)> {
        let (square, plies) = self.root.winning_move()?;
        Some((self.root.geometry.cell(square), win_at(plies)))
    }

    fn root_moves(&self) -> [Vec<u8>; 2] {
        let by_policy = |squares: Bits| {
            let mut moves: Vec<_> = self.root.rate(squares).collect();
            moves.sort_unstable_by_key(|&rated| Reverse(rated));
            moves.into_iter().map(|rated| self.root.geometry.cell(rated.square())).collect()
        };
        let (weighed, _) = self.root.candidates();
        [weighed, self.root.legal(self.root.free) - weighed].map(by_policy)
    }

    fn try_root_move(&mut self, cell: u8, node: Node, rank: Rank) -> Option<Score> {
        let square = square_of(self.root.geometry.variant, cell);
        // Below the root a five is seen a move ahead, and so is never played.
        if self.root.patterns(square)[0].makes(Threat::Five) {
            return Some(win_at(1));
        }
        self.search.try_move(self.root, square, node, rank)
    }

    fn principal_variation(&mut self, first: u8, score: Score) -> Vec<u8> {
        let geometry = self.root.geometry;
        let line =
            self.search.principal_variation(self.root, square_of(geometry.variant, first), score);
        line.into_iter().map(|square| geometry.cell(square)).collect()
    }

    fn nodes(&self) -> u32 {
        self.search.nodes
    }

    fn allow(&mut self, nodes: u32) {
        self.search.budget.nodes = self.search.nodes.saturating_add(nodes);
    }
}
