//! The principal variation: how the game is expected to go on, once a search is over.

use super::board::Board;
use super::move_order::ScoredMove;
use super::pattern::Threat;
use super::state::Search;
use crate::engine::mnk::lines::Square;
use crate::engine::search::{Score, is_win, proof};

/// Of a line that proves nothing.
const MAX_LENGTH: usize = 20;
/// For finding wins by fours again, which the table does not keep.
const EXTRA_BUDGET: u32 = 2000;

impl Search<'_> {
    /// It starts with `first`, which has `score`.
    pub fn principal_variation(
        &mut self,
        root: &Board<'_>,
        first: Square,
        score: Score,
    ) -> Vec<Square> {
        self.budget.nodes = self.nodes.saturating_add(EXTRA_BUDGET);
        let mut board = root.clone();
        let after = |&square: &Square| {
            if board.patterns(square)[0].makes(Threat::Five) {
                return None;
            }
            board.play(square);
            self.expected_move(&board)
                .filter(|&square| board.free.contains(square) && board.allows(square))
        };
        let length = proof(score).map_or(MAX_LENGTH, |(_, plies)| plies.into());
        std::iter::successors(Some(first), after).take(length).collect()
    }

    fn expected_move(&mut self, board: &Board<'_>) -> Option<Square> {
        let entry = self.table.get(board.hash);
        let mut win_by = |four: Square| {
            let score = self.vcf(board, std::iter::once(four).collect(), 0)?;
            is_win(score).then_some((score, four))
        };
        let defence = || {
            let blocks = board.legal(board.theirs().squares(Threat::Five)).first();
            blocks.or_else(|| board.rate(board.candidates().0).max().map(ScoredMove::square))
        };
        let block = || defence().filter(|_| board.theirs().has(Threat::Five));
        (board.winning_move().map(|(square, _)| square).or_else(block))
            .or_else(|| entry.filter(|entry| is_win(entry.score)).map(|entry| entry.best))
            .or_else(|| board.useful_fours().filter_map(&mut win_by).max().map(|(_, four)| four))
            .or_else(|| entry.map(|entry| entry.best))
            .or_else(|| defence().filter(|_| board.is_threatened()))
    }
}
