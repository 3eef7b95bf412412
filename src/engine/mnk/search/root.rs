//! Searching ever deeper until the budget is spent, and saying what was found.

use std::cmp::Reverse;

use super::board::Board;
use super::geometry::{Geometry, Point};
use super::network::Network;
use super::node::{Depth, Node, PLY};
use super::order::Rank;
use super::score::{INFINITY, Score, is_loss, is_win, proof, win_at};
use super::searcher::{Limits, Searcher};
use super::table::Table;
use crate::engine::mnk::grid::Grid;
use crate::engine::outcome::Outcome;
use crate::engine::rules::Rules;

/// The most times that a search is deepened.
const MAX_PASSES: Depth = 100;

pub struct Findings {
    /// The cells that were weighed, best first, each with its outcome and plies if they are proved.
    pub moves: Vec<(u8, Option<(Outcome, u8)>)>,
    /// Only an analysis has one.
    pub best_line: Vec<u8>,
    /// Whether a move that is not among them can do no better than the first.
    pub is_complete: bool,
}

pub struct Candidate {
    pub point: Point,
    /// The latest, which is a mere bound for all but the best, unless it is a proof.
    pub score: Score,
    /// A move that takes long to refute is a good one.
    pub effort: u32,
}

impl Findings {
    pub fn best_cell(&self) -> Option<u8> {
        self.moves.first().map(|&(cell, _)| cell)
    }
}

/// Searches an unfinished position. The result depends on nothing that `table` has seen.
pub fn run(grid: &Grid, salt: u64, table: &mut Table, limits: Limits<'_>) -> Findings {
    let geometry = Geometry::new(grid.variant(), salt);
    let board = Board::new(grid, &geometry, Network::for_lines_of(grid.variant().in_a_row()));
    let mut searcher = Searcher::new(table, limits);
    let candidates = searcher.rank(&board);
    let best = candidates.first().filter(|_| limits.is_analysis);
    let line = best.map(|best| searcher.expected_line(&board, best.point, best.score));
    Findings {
        moves: candidates.iter().map(|it| (geometry.cell(it.point), proof(it.score))).collect(),
        best_line: line.into_iter().flatten().map(|point| geometry.cell(point)).collect(),
        is_complete: board.candidates().1.is_empty(),
    }
}

impl Searcher<'_> {
    /// The moves that are worth weighing, best first.
    pub fn rank(&mut self, board: &Board<'_>) -> Vec<Candidate> {
        if let Some((point, plies)) = board.winning_move() {
            return vec![Candidate { point, score: win_at(plies), effort: 0 }];
        }
        let mut moves: Vec<_> = board.rate(board.candidates().0).collect();
        moves.sort_unstable_by_key(|&listed| Reverse(listed));
        let mut candidates: Vec<_> = moves
            .iter()
            .map(|listed| Candidate { point: listed.point(), score: 0, effort: 0 })
            .collect();
        if candidates.len() > 1 || self.limits.is_analysis {
            (1..=MAX_PASSES)
                .find(|plies| self.deepen(board, &mut candidates, plies * PLY).is_none());
        }
        candidates
    }

    /// Puts the candidates in order by a search of `depth`. Gives `None` if that is the last.
    fn deepen(
        &mut self,
        board: &Board<'_>,
        candidates: &mut [Candidate],
        depth: Depth,
    ) -> Option<()> {
        let mut best = 0;
        let finished = self.compare(board, candidates, depth, &mut best);
        let chosen = candidates.get(best)?.point;
        candidates.sort_by_key(|it| {
            let proved = if proof(it.score).is_some() { it.score } else { 0 };
            Reverse((proved, it.point == chosen, it.effort))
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
        candidates: &mut [Candidate],
        depth: Depth,
        best: &mut usize,
    ) -> Option<()> {
        let won = candidates.first().map(|first| first.score).filter(|&score| is_win(score));
        let mut node = Node { ply: 0, depth, alpha: won.unwrap_or(-INFINITY), beta: INFINITY };
        let open = candidates.iter_mut().enumerate().filter(|(_, it)| !is_loss(it.score));
        for ((index, candidate), tried) in open.zip(0..=u8::MAX) {
            let before = self.visited;
            // They are in order of effort and not of urge, so their number stands in for the gap.
            let rank = Rank { tried, gap: 16 * i32::from(tried.min(3)) };
            let score = self.try_move(board, candidate.point, node, rank)?;
            candidate.effort += self.visited - before;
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
