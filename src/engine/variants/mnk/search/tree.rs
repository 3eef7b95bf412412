//! The m,n,k search as a [`SearchTree`].

use std::cmp::Reverse;

use super::alpha_beta::Search;
use super::board::Board;
use super::geometry::Geometry;
use super::network::Network;
use super::pattern::Threat;
use super::pruning::Margins;
use crate::engine::board::{Cell, CellSet};
use crate::engine::search::{Budget, Node, Rank, RootMoves, Score, ScoredMove, TranspositionTable};
use crate::engine::search::{SearchTree, foresees_loss, is_win, line_length, win_at};
use crate::engine::variants::mnk::Grid;

/// The positions that a line may visit to find its wins by fours again, which the table does not keep.
const NODES_FOR_LINE: u32 = 2000;

pub fn with_tree<T>(
    grid: &Grid,
    seed: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
    work: impl FnOnce(&mut dyn SearchTree) -> T,
) -> T {
    let (geometry, network) = (Geometry::new(grid.variant, seed), Network::of(grid.variant));
    table.start(budget.nodes, Some(grid.variant));
    work(&mut Search::new(Board::new(grid, &geometry), network, Margins::SHIPPED, budget, table))
}

impl SearchTree for Search<'_> {
    fn sure_win(&self) -> Option<(Cell, Score)> {
        self.board.winning_move().map(|(cell, plies)| (cell, win_at(plies)))
    }

    fn root_moves(&mut self) -> RootMoves {
        let (candidates, _) = self.board.candidates();
        let rest = self.board.legal(self.board.free()) - candidates;
        RootMoves { candidates: self.by_policy(candidates), rest: self.by_policy(rest) }
    }

    fn try_root_move(&mut self, cell: Cell, node: Node, rank: Rank) -> Option<Score> {
        // Below the root a five is seen a move ahead, and so is never played.
        if self.board.patterns(cell)[0].makes(Threat::Five) {
            return Some(win_at(1));
        }
        self.try_move(cell, node, rank)
    }

    fn win_by_threats(&mut self) -> Option<(Cell, Score)> {
        self.vct()
    }

    fn principal_variation(&mut self, first: Cell, score: Score) -> Vec<Cell> {
        self.meter.allow(NODES_FOR_LINE);
        let mut line = vec![first];
        self.extend(&mut line, score, line_length(score));
        line
    }

    fn play(&mut self, cell: Cell) {
        self.board.play(cell);
        self.change_sides();
    }

    fn undo(&mut self) {
        self.board.undo();
        self.change_sides();
    }

    fn visited(&self) -> u32 {
        self.meter.visited
    }

    fn allow(&mut self, nodes: u32) {
        self.meter.allow(nodes);
    }
}

impl Search<'_> {
    /// `cells`, with the likeliest move first.
    fn by_policy(&mut self, cells: CellSet) -> Vec<Cell> {
        let mut moves = Vec::new();
        self.evaluator.rate(&self.board, cells, |cell, it| moves.push(ScoredMove::new(cell, it)));
        moves.sort_unstable_by_key(|&rated| Reverse(rated));
        moves.into_iter().map(ScoredMove::member).collect()
    }

    /// Adds the moves that are expected after the last of `line`, which has `score`, up to a `length`.
    fn extend(&mut self, line: &mut Vec<Cell>, score: Score, length: usize) {
        let Some(&last) = line.last() else { return };
        if line.len() >= length || self.board.patterns(last)[0].makes(Threat::Five) {
            return;
        }
        self.board.play(last);
        let win = self.known_win();
        let expected = win.or_else(|| self.expected_move());
        // Two positions can share a hash, so the table's move may not be legal.
        let legal = expected.filter(|&it| self.board.free().contains(it) && self.board.allows(it));
        if win.is_some() && !foresees_loss(score) {
            line.truncate((line.len() - 1).max(1));
        } else if let Some(cell) = legal {
            line.push(cell);
            self.extend(line, -score, length);
        }
        self.board.undo();
    }

    /// A move that wins at a glance, by the table, or by fours.
    fn known_win(&mut self) -> Option<Cell> {
        if let Some((cell, _)) = self.board.winning_move() {
            return Some(cell);
        }
        if self.board.theirs().has(Threat::Five) {
            return None;
        }
        if let Some(won) = self.table.get(self.board.hash(), 0).filter(|it| is_win(it.score)) {
            return Cell::new(won.best);
        }
        let fours = self.board.useful_fours();
        let win_by = |four: Cell| {
            let score = self.vcf(CellSet::only(four), 0)?;
            is_win(score).then_some((score, four))
        };
        fours.filter_map(win_by).max().map(|(_, four)| four)
    }

    /// The best move that is known once the search is over, where none is known to win.
    fn expected_move(&mut self) -> Option<Cell> {
        if self.board.theirs().has(Threat::Five) {
            return self.likeliest_move();
        }
        let stored = self.table.get(self.board.hash(), 0).and_then(|entry| Cell::new(entry.best));
        stored.or_else(|| self.board.is_threatened().then(|| self.likeliest_move())?)
    }

    fn likeliest_move(&mut self) -> Option<Cell> {
        self.by_policy(self.board.candidates().0).first().copied()
    }
}
