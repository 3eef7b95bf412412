//! Searching ever deeper until the budget is spent, and saying what was found.

use std::cmp::Reverse;

use super::alpha_beta::Node;
use super::board::Board;
use super::geometry::{Geometry, Point};
use super::score::{INFINITY, Score, is_loss, is_win, proof, win_at};
use super::searcher::{Limits, Searcher};
use super::shape::MAX_TABLED_K;
use super::table::Table;
use super::worth::Threat;
use crate::engine::mnk::grid::Grid;
use crate::engine::outcome::Outcome;
use crate::engine::rules::Rules;

const MAX_DEPTH: i8 = 60;
const MAX_LINE: usize = 20;

pub struct Findings {
    /// The cells that were weighed, best first, each with its outcome and plies if they are proved.
    pub moves: Vec<(u8, Option<(Outcome, u8)>)>,
    pub best_line: Vec<u8>,
    /// Whether every other legal move is known to lose.
    pub is_complete: bool,
}

struct Candidate {
    point: Point,
    /// The latest, which is a mere bound for all but the best, unless it is a proof.
    score: Score,
    /// A move that takes long to refute is a good one.
    effort: u32,
}

/// Searches an unfinished position. The result depends on the position, `salt` and the budget alone.
pub fn run(grid: &Grid, salt: u64, table: &mut Table, mut limits: Limits<'_>) -> Findings {
    let geometry = Geometry::new(grid.variant(), salt);
    let board = Board::new(grid, &geometry);
    if let k @ 1.. = u32::from(grid.variant().in_a_row().saturating_sub(MAX_TABLED_K)) {
        // Without a table of shapes, a position costs about so many times as much.
        limits.budget /= 3 + k * (k + 3) / 2;
    }
    table.clear();
    let mut searcher = Searcher { table, moves: Vec::with_capacity(1024), limits, visited: 0 };

    let (points, rest) = board.candidates();
    let mut moves: Vec<_> = points.map(|point| board.rate(point)).collect();
    moves.sort_unstable_by_key(|&listed| Reverse(listed));
    let mut candidates: Vec<_> =
        moves.iter().map(|listed| Candidate { point: listed.point, score: 0, effort: 0 }).collect();
    if let Some((point, plies)) = board.winning_move() {
        candidates = vec![Candidate { point, score: win_at(plies), effort: 0 }];
    } else if candidates.len() > 1 || limits.rates_forced_move {
        (1..=MAX_DEPTH).find(|&depth| searcher.deepen(&board, &mut candidates, depth).is_none());
    }

    let best_proof = candidates.first().and_then(|best| proof(best.score));
    let line = candidates.first().map(|best| expected_line(board, best.point, searcher.table));
    let length = best_proof.map_or(MAX_LINE, |(_, plies)| plies.into());
    Findings {
        moves: candidates.iter().map(|it| (geometry.cell(it.point), proof(it.score))).collect(),
        best_line: line
            .into_iter()
            .flatten()
            .take(length)
            .map(|point| geometry.cell(point))
            .collect(),
        is_complete: rest.is_empty(),
    }
}

impl Searcher<'_> {
    /// Puts the candidates in order by a search of `depth`. Gives `None` if that is the last.
    fn deepen(&mut self, board: &Board<'_>, candidates: &mut [Candidate], depth: i8) -> Option<()> {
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
            Some((Outcome::Win, plies)) => (depth.unsigned_abs() < plies).then_some(()),
            Some(_) => None,
        }
    }

    fn compare(
        &mut self,
        board: &Board<'_>,
        candidates: &mut [Candidate],
        depth: i8,
        best: &mut usize,
    ) -> Option<()> {
        let won = candidates.first().map(|first| first.score).filter(|&score| is_win(score));
        let mut node = Node { ply: 0, depth, alpha: won.unwrap_or(-INFINITY), beta: INFINITY };
        let open = candidates.iter_mut().enumerate().filter(|(_, it)| !is_loss(it.score));
        for ((index, candidate), tried) in open.zip(0..=u8::MAX) {
            let before = self.visited;
            let score = self.try_move(board, candidate.point, node, tried)?;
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

/// Follows the sure moves and those in the table, up to the end of the game.
fn expected_line<'a>(
    mut board: Board<'a>,
    first: Point,
    table: &'a Table,
) -> impl Iterator<Item = Point> + 'a {
    std::iter::successors(Some(first), move |&point| {
        if board.own(Threat::Five).contains(point) {
            return None;
        }
        board.play(point);
        let is_threatened =
            || !board.theirs(Threat::Five).or(board.theirs(Threat::OpenFour)).is_empty();
        (board.winning_move().map(|(point, _)| point))
            .or_else(|| table.get(board.hash, 0).map(|known| known.best))
            .or_else(|| {
                board
                    .candidates()
                    .0
                    .max_by_key(|&point| board.rate(point))
                    .filter(|_| is_threatened())
            })
            .filter(|&point| board.free.contains(point))
    })
}
