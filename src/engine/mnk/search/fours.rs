//! Looking for a run of fours that ends in a sure win. Each has one reply, so this sees far at
//! little cost.

use super::board::Board;
use super::pattern::Threat;
use super::score::{Score, is_win};
use super::searcher::{MAX_PLY, Searcher};
use crate::engine::bits::Bits;

impl Searcher<'_> {
    /// The score of a leaf that has no verdict and no five to block.
    pub fn leaf(
        &mut self,
        board: &Board<'_>,
        ply: u8,
        evaluation: Score,
        beta: Score,
    ) -> Option<Score> {
        if evaluation >= beta {
            return Some(evaluation);
        }
        let found = self.fours(board, board.useful_fours(), ply)?;
        Some(if is_win(found) { found } else { evaluation })
    }

    /// A win that starts with a four on one of `points`, or else 0.
    pub fn fours(&mut self, board: &Board<'_>, points: Bits, ply: u8) -> Option<Score> {
        for point in points.filter(|_| ply < MAX_PLY) {
            let mut next = board.clone();
            self.visit(&mut next, point)?;
            let Some(block) = next.theirs().first(Threat::Five) else { continue };
            self.visit(&mut next, block)?;

            let score = if let Some(verdict) = next.verdict(ply + 2) {
                verdict
            } else if next.theirs().has(Threat::Five) {
                let blocks = next.own().points(Threat::Four) & next.theirs().points(Threat::Five);
                self.fours(&next, blocks, ply + 2)?
            } else {
                // Fours that have nothing to do with each other would multiply for no gain.
                let related = next.geometry.star[usize::from(point)];
                self.fours(&next, next.useful_fours() & related, ply + 2)?
            };
            if is_win(score) {
                return Some(score);
            }
        }
        Some(0)
    }
}
