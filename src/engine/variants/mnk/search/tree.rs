//! The m,n,k search as a [`SearchTree`].

use std::cmp::Reverse;

use super::alpha_beta::Search;
use super::board::Board;
use super::geometry::Geometry;
use super::network::Network;
use super::pattern::Threat;
use crate::engine::board::Cell;
use crate::engine::search::{Budget, Node, Rank, RootMoves, Score, ScoredMove, TranspositionTable};
use crate::engine::search::{SearchTree, is_win, line_length, win_at};
use crate::engine::variants::mnk::Grid;
use crate::engine::variants::mnk::lines::{Square, Squares, square_of};

/// The positions that a line may visit to find its wins by fours again, which the table does not keep.
const NODES_FOR_LINE: u32 = 2000;

pub struct MnkTree<'a> {
    pub root: &'a Board<'a>,
    pub search: Search<'a>,
}

pub fn with_tree<T>(
    grid: &Grid,
    seed: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
    work: impl FnOnce(&mut dyn SearchTree) -> T,
) -> T {
    let geometry = Geometry::new(grid.variant, seed);
    let root = Board::new(grid, &geometry, Network::of(grid.variant));
    work(&mut MnkTree { root: &root, search: Search::new(budget, table) })
}

impl SearchTree for MnkTree<'_> {
    fn sure_win(&self) -> Option<(Cell, Score)> {
        let (square, plies) = self.root.winning_move()?;
        Some((self.root.geometry.cell(square), win_at(plies)))
    }

    fn root_moves(&self) -> RootMoves {
        let by_policy = |squares: Squares| {
            let mut moves: Vec<_> = self.root.rate(squares).collect();
            moves.sort_unstable_by_key(|&rated| Reverse(rated));
            moves.into_iter().map(|rated| self.root.geometry.cell(rated.square())).collect()
        };
        let (candidates, _) = self.root.candidates();
        let rest = self.root.legal(self.root.free) - candidates;
        RootMoves { candidates: by_policy(candidates), rest: by_policy(rest) }
    }

    fn try_root_move(&mut self, cell: Cell, node: Node, rank: Rank) -> Option<Score> {
        let square = square_of(self.root.geometry.variant, cell);
        // Below the root a five is seen a move ahead, and so is never played.
        if self.root.patterns(square)[0].makes(Threat::Five) {
            return Some(win_at(1));
        }
        self.search.try_move(self.root, square, node, rank)
    }

    fn principal_variation(&mut self, first: Cell, score: Score) -> Vec<Cell> {
        self.search.meter.allow(NODES_FOR_LINE);
        let (mut board, geometry) = (self.root.clone(), self.root.geometry);
        let next = |&square: &Square| {
            if board.patterns(square)[0].makes(Threat::Five) {
                return None;
            }
            board.play(square);
            let expected = self.expected_move(&board)?;
            (board.free.contains(expected) && board.allows(expected)).then_some(expected)
        };
        let squares = std::iter::successors(Some(square_of(geometry.variant, first)), next);
        squares.take(line_length(score)).map(|square| geometry.cell(square)).collect()
    }

    fn visited(&self) -> u32 {
        self.search.meter.visited
    }

    fn allow(&mut self, nodes: u32) {
        self.search.meter.allow(nodes);
    }
}

impl MnkTree<'_> {
    /// The best move that is known once the search is over.
    fn expected_move(&mut self, board: &Board<'_>) -> Option<Square> {
        let defence = || {
            let block = board.legal(board.theirs().squares(Threat::Five)).first();
            block.or_else(|| board.rate(board.candidates().0).max().map(ScoredMove::square))
        };
        if let Some((square, _)) = board.winning_move() {
            return Some(square);
        }
        if board.theirs().has(Threat::Five) {
            return defence();
        }
        let stored = self.search.table.get(board.hash);
        if let Some(entry) = stored.filter(|entry| is_win(entry.score)) {
            return Some(entry.best);
        }
        let win_by = |four: Square| {
            let score = self.search.vcf(board, Squares::only(four), 0)?;
            is_win(score).then_some((score, four))
        };
        let quickest_win = board.useful_fours().filter_map(win_by).max().map(|(_, four)| four);
        quickest_win
            .or(stored.map(|entry| entry.best))
            .or_else(|| defence().filter(|_| board.is_threatened()))
    }
}
