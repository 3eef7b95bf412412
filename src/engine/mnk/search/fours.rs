//! Looking for a win by fours alone. Each has one reply, so this sees far at little cost.

use super::board::Board;
use super::score::{Score, is_win};
use super::searcher::{MAX_PLY, Searcher};
use super::worth::Threat;
use crate::engine::bits::Bits;

impl Searcher<'_> {
    /// The score of a leaf that has no verdict and no five to block.
    pub fn leaf(&mut self, board: &Board<'_>, ply: u8, beta: Score) -> Option<Score> {
        let evaluation = board.evaluation();
        if evaluation >= beta {
            return Some(evaluation);
        }
        let found = self.fours(board, board.own(Threat::UsefulFour), ply)?;
        Some(if is_win(found) { found } else { evaluation })
    }

    /// A win that starts with a four on one of `points`, or else 0.
    fn fours(&mut self, board: &Board<'_>, points: Bits, ply: u8) -> Option<Score> {
        for point in points.filter(|_| ply < MAX_PLY) {
            let mut next = board.clone();
            self.visit(&mut next, point)?;
            let Some(block) = next.theirs(Threat::Five).first() else { continue };
            self.visit(&mut next, block)?;

            let score = if let Some(verdict) = next.verdict(ply + 2) {
                verdict
            } else if next.theirs(Threat::Five).is_empty() {
                // Fours that have nothing to do with each other would multiply for no gain.
                let related = next.geometry.star[usize::from(point)];
                self.fours(&next, next.own(Threat::UsefulFour) & related, ply + 2)?
            } else {
                self.fours(&next, next.own(Threat::Four) & next.theirs(Threat::Five), ply + 2)?
            };
            if is_win(score) {
                return Some(score);
            }
        }
        Some(0)
    }
}
