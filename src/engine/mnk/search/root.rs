//! Iterative deepening: searching ever deeper until the budget is spent.

use std::cmp::Reverse;

use super::board::Board;
use super::geometry::{Geometry, Square};
use super::move_order::Rank;
use super::network::Network;
use super::state::Search;
use crate::engine::analysis::Outcome;
use crate::engine::mnk::grid::Grid;
use crate::engine::search::{Budget, Depth, INFINITY, Node, PLY, Score, TranspositionTable};
use crate::engine::search::{is_loss, is_win, proof, win_at};

/// The most times that a search is deepened.
const MAX_ITERATIONS: Depth = 100;

pub struct Findings {
    /// The cells that were weighed, best first, each with its outcome and plies if they are proved.
    pub moves: Vec<(u8, Option<(Outcome, u8)>)>,
    pub best_line: Vec<u8>,
    /// Whether a move that is not among them can do no better than the first.
    pub is_complete: bool,
}

pub struct RootMove {
    pub square: Square,
    /// The latest, which is a mere bound for all but the best, unless it is a proof.
    pub score: Score,
    /// Those spent on it. A move that takes long to refute is a good one.
    pub nodes: u32,
}

/// Rates the moves of an unfinished position. The result depends on nothing that `table` has seen.
pub fn analyse(
    grid: &Grid,
    seed: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Findings {
    let geometry = Geometry::new(grid.variant, seed);
    let board = Board::new(grid, &geometry, Network::for_lines_of(grid.variant.in_a_row()));
    let mut search = Search::new(budget, table);
    let moves = search.iterative_deepening(&board);
    let line =
        moves.first().map(|best| search.principal_variation(&board, best.square, best.score));
    Findings {
        moves: moves.iter().map(|it| (geometry.cell(it.square), proof(it.score))).collect(),
        best_line: line.into_iter().flatten().map(|square| geometry.cell(square)).collect(),
        is_complete: board.candidates().1.is_empty(),
    }
}

/// The first move of [`analyse`], which takes no search where it is the only one.
pub fn best_move(
    grid: &Grid,
    seed: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<u8> {
    let geometry = Geometry::new(grid.variant, seed);
    let board = Board::new(grid, &geometry, Network::for_lines_of(grid.variant.in_a_row()));
    let budget = if board.candidates().0.size() == 1 { budget.with_nodes(0) } else { budget };
    Some(geometry.cell(Search::new(budget, table).iterative_deepening(&board).first()?.square))
}

impl Search<'_> {
    /// The moves that are worth weighing, best first.
    pub fn iterative_deepening(&mut self, board: &Board<'_>) -> Vec<RootMove> {
        if let Some((square, plies)) = board.winning_move() {
            return vec![RootMove { square, score: win_at(plies), nodes: 0 }];
        }
        let mut moves: Vec<_> = board.rate(board.candidates().0).collect();
        moves.sort_unstable_by_key(|&listed| Reverse(listed));
        let mut candidates: Vec<_> = moves
            .iter()
            .map(|listed| RootMove { square: listed.square(), score: 0, nodes: 0 })
            .collect();
        (1..=MAX_ITERATIONS)
            .find(|plies| self.deepen(board, &mut candidates, plies * PLY).is_none());
        candidates
    }

    /// Puts the candidates in order by a search of `depth`. Gives `None` if that is the last.
    fn deepen(
        &mut self,
        board: &Board<'_>,
        candidates: &mut [RootMove],
        depth: Depth,
    ) -> Option<()> {
        let mut best = 0;
        let finished = self.compare(board, candidates, depth, &mut best);
        let chosen = candidates.get(best)?.square;
        candidates.sort_by_key(|it| {
            let proved = if proof(it.score).is_some() { it.score } else { 0 };
            Reverse((proved, it.square == chosen, it.nodes))
        });
        finished?;
        match proof(candidates.first()?.score) {
            None => Some(()),
            // A quicker win may yet be found, and a game that is won should be ended.
            Some((Outcome::Win, plies)) => (depth < PLY * Depth::from(plies)).then_some(()),
            Some(_) => None,
        }
    }

    fn compare(
        &mut self,
        board: &Board<'_>,
        candidates: &mut [RootMove],
        depth: Depth,
        best: &mut usize,
    ) -> Option<()> {
        let won = candidates.first().map(|first| first.score).filter(|&score| is_win(score));
        let mut node = Node { ply: 0, depth, alpha: won.unwrap_or(-INFINITY), beta: INFINITY };
        let open = candidates.iter_mut().enumerate().filter(|(_, it)| !is_loss(it.score));
        for ((index, candidate), tried) in open.zip(0..=u8::MAX) {
            let before = self.nodes;
            // They are ordered by the nodes spent and not by policy, so their number stands in for the gap.
            let rank = Rank { tried, gap: 16 * i32::from(tried.min(3)) };
            let score = self.try_move(board, candidate.square, node, rank)?;
            candidate.nodes += self.nodes - before;
            if !is_win(candidate.score) || score > candidate.score {
                candidate.score = score;
            }
            if score > node.alpha && !is_loss(score) {
                (node.alpha, *best) = (score, index);
            }
        }
        Some(())
    }
}
