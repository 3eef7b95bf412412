//! How the game is expected to go on, once a search is over.

use super::board::Board;
use super::geometry::Point;
use super::moves::Move;
use super::pattern::Threat;
use super::score::{Score, is_win, proof};
use super::searcher::Searcher;

/// Of a line that proves nothing.
const MAX_LENGTH: usize = 20;
/// For finding wins by fours again, which the table does not keep.
const EXTRA_BUDGET: u32 = 2000;

impl Searcher<'_> {
    /// It starts with `first`, which has `score`.
    pub fn expected_line(&mut self, root: &Board<'_>, first: Point, score: Score) -> Vec<Point> {
        self.limits.budget = self.visited.saturating_add(EXTRA_BUDGET);
        let mut board = root.clone();
        let after = |&point: &Point| {
            if board.patterns(point)[0].makes(Threat::Five) {
                return None;
            }
            board.play(point);
            self.expected_move(&board).filter(|&point| board.free.contains(point))
        };
        let length = proof(score).map_or(MAX_LENGTH, |(_, plies)| plies.into());
        std::iter::successors(Some(first), after).take(length).collect()
    }

    fn expected_move(&mut self, board: &Board<'_>) -> Option<Point> {
        let (known, block) = (self.table.get(board.hash), board.theirs().first(Threat::Five));
        let mut wins = |&four: &Point| {
            self.fours(board, std::iter::once(four).collect(), 0).is_some_and(is_win)
        };
        let defence = || board.rate(board.candidates().0).max().map(Move::point);
        (board.winning_move().map(|(point, _)| point).or(block))
            .or_else(|| known.filter(|known| is_win(known.score)).map(|known| known.best))
            .or_else(|| board.useful_fours().find(&mut wins))
            .or_else(|| known.map(|known| known.best))
            .or_else(|| defence().filter(|_| board.is_threatened()))
    }
}
