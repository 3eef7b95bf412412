//! The search as a [`SearchTree`].

use std::cmp::Reverse;

use super::rules::Square;
use super::search::{Search, Visited, best_square};
use crate::engine::board::luck::mix;
use crate::engine::board::{Cell, Rules};
use crate::engine::search::{Node, Rank, RootMoves, Score, SearchTree, Searchable};
use crate::engine::search::{foresees_loss, is_win, line_length, proof, win_at};

impl Search<'_> {
    fn after(&self, at: &Visited, square: Square) -> Visited {
        let mut next = *at;
        next.advance(at, square, self.network);
        next
    }

    fn is_known_win(&self, at: &Visited) -> bool {
        at.board.can_win() || self.table.get(at.hash(), 0).is_some_and(|it| is_win(it.score))
    }

    /// The best move that is known once the search is over. The table keeps none for the last ply.
    fn expected_move(&self, at: &Visited, is_proved: bool) -> Option<Square> {
        let stored = self.table.get(at.hash(), 0).map(best_square);
        let best_at_sight =
            || at.board.moves().min_by_key(|&square| self.at_sight(&self.after(at, square), 1));
        (at.board.completing_move())
            .or(stored.filter(|&square| at.board.allows(square)))
            .or_else(|| is_proved.then(best_at_sight)?)
    }
}

impl SearchTree for Search<'_> {
    fn sure_win(&self) -> Option<(Cell, Score)> {
        Some((self.root.board.winning_moves().first()?, win_at(1)))
    }

    fn root_moves(&mut self) -> RootMoves {
        let mut squares: Vec<_> = self.root.board.moves().collect();
        squares.sort_by_cached_key(|&square| {
            (
                self.at_sight(&self.after(&self.root, square), 1),
                Reverse(mix(self.seed ^ u64::from(square.0))),
            )
        });
        let safe = self.root.board.safe_moves();
        let (candidates, rest) =
            squares.into_iter().map(Square::cell).partition(|&cell| safe.contains(cell));
        RootMoves { candidates, rest }
    }

    fn try_root_move(&mut self, cell: Cell, node: Node, rank: Rank) -> Option<Score> {
        let root = self.root;
        (!self.meter.is_spent())
            .then(|| self.try_move(&root, Square::of_cell(cell), node, rank, None))?
    }

    fn principal_variation(&mut self, first: Cell, score: Score) -> Vec<Cell> {
        let (mut at, mut line) = (self.after(&self.root, Square::of_cell(first)), vec![first]);
        let mut score_of_last = score;
        while line.len() < line_length(score) && at.board.ending().is_none() {
            if self.is_known_win(&at) && !foresees_loss(score_of_last) {
                line.truncate((line.len() - 1).max(1));
                break;
            }
            let Some(square) = self.expected_move(&at, proof(score).is_some()) else { break };
            line.push(square.cell());
            (at, score_of_last) = (self.after(&at, square), -score_of_last);
        }
        line
    }

    fn play(&mut self, cell: Cell) {
        self.earlier_roots.push(self.root);
        self.root = self.after(&self.root, Square::of_cell(cell));
    }

    fn undo(&mut self) {
        self.root = self.earlier_roots.pop().unwrap_or(self.root);
    }

    fn visited(&self) -> u32 {
        self.meter.visited
    }

    fn allow(&mut self, nodes: u32) {
        self.meter.allow(nodes);
    }
}
