//! The search as a [`Tree`].

use std::cmp::Reverse;

use super::alpha_beta::is_legal;
use super::state::{Search, Visited};
use crate::engine::luck::mix;
use crate::engine::search::{Node, Rank, Score, Tree, proof, win_at};
use crate::engine::searched::Searched;
use crate::engine::ultimate::places::Square;

/// Of a line that proves nothing.
const MAX_LENGTH: usize = 20;

impl Search<'_> {
    fn after(&self, at: &Visited, square: Square) -> Visited {
        let mut next = *at;
        next.advance(at, square, self.network);
        next
    }

    /// The table keeps no move for the last ply.
    fn expected_move(&self, at: &Visited, is_proved: bool) -> Option<Square> {
        let stored = self.table.get(at.hash()).map(|entry| Square(entry.best));
        let best_at_sight =
            || at.board.moves().min_by_key(|&square| self.at_sight(&self.after(at, square), 1));
        (at.board.completing_move())
            .or(stored.filter(|&square| is_legal(at, square)))
            .or_else(|| is_proved.then(best_at_sight)?)
    }
}

impl Tree for Search<'_> {
    fn sure_win(&self) -> Option<(u8, Score)> {
        Some((self.root.board.winning_moves().first()?, win_at(1)))
    }

    fn root_moves(&self) -> [Vec<u8>; 2] {
        let mut squares: Vec<_> = self.root.board.moves().collect();
        squares.sort_by_cached_key(|&square| {
            (
                self.at_sight(&self.after(&self.root, square), 1),
                Reverse(mix(self.seed ^ u64::from(square.0))),
            )
        });
        let safe = self.root.board.safe_moves();
        let (weighed, rest) =
            squares.into_iter().map(Square::cell).partition(|&cell| safe.contains(cell));
        [weighed, rest]
    }

    fn try_root_move(&mut self, cell: u8, node: Node, rank: Rank) -> Option<Score> {
        let root = self.root;
        (!self.budget.is_spent_by(self.nodes))
            .then(|| self.try_move(&root, Square::of_cell(cell), node, rank, None))?
    }

    fn principal_variation(&mut self, first: u8, score: Score) -> Vec<u8> {
        let mut at = self.root;
        let next = |&square: &Square| {
            at = self.after(&at, square);
            at.board.ending().is_none().then(|| self.expected_move(&at, proof(score).is_some()))?
        };
        let length = proof(score).map_or(MAX_LENGTH, |(_, plies)| plies.into());
        std::iter::successors(Some(Square::of_cell(first)), next)
            .take(length)
            .map(Square::cell)
            .collect()
    }

    fn nodes(&self) -> u32 {
        self.nodes
    }

    fn allow(&mut self, nodes: u32) {
        self.budget.nodes = self.nodes.saturating_add(nodes);
    }
}
