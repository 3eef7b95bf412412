//! VCF, victory by continuous fours. Each four has one reply, so this sees far at little cost.

use super::alpha_beta::{MAX_PLY, Search};
use super::board::Board;
use super::pattern::Threat;
use crate::engine::search::{Score, is_loss, is_win};
use crate::engine::variants::mnk::lines::Squares;

impl Search<'_> {
    /// The score of a leaf that has no static result and no five to block.
    pub fn quiescence(
        &mut self,
        board: &Board<'_>,
        ply: u8,
        evaluation: Score,
        beta: Score,
    ) -> Option<Score> {
        if evaluation >= beta {
            return Some(evaluation);
        }
        let found = self.vcf(board, board.useful_fours(), ply)?;
        Some(if is_win(found) { found } else { evaluation })
    }

    /// A win that starts with a four on one of the legal `squares`, or else 0.
    pub fn vcf(&mut self, board: &Board<'_>, squares: Squares, ply: u8) -> Option<Score> {
        for square in squares.filter(|_| ply < MAX_PLY) {
            let mut next = board.clone();
            self.visit(&mut next, square)?;
            let Some(block) = next.theirs().first(Threat::Five) else { continue };
            if !next.allows(block) {
                match next.static_result(ply + 1).filter(|&result| is_loss(result)) {
                    Some(loss) => return Some(-loss),
                    None => continue,
                }
            }
            self.visit(&mut next, block)?;

            let score = if let Some(result) = next.static_result(ply + 2) {
                result
            } else if next.theirs().has(Threat::Five) {
                let blocks = next.own().squares(Threat::Four) & next.theirs().squares(Threat::Five);
                self.vcf(&next, next.legal(blocks), ply + 2)?
            } else {
                // Fours that have nothing to do with each other would multiply for no gain.
                let related = next.geometry.star[usize::from(square)];
                self.vcf(&next, next.useful_fours() & related, ply + 2)?
            };
            if is_win(score) {
                return Some(score);
            }
        }
        Some(0)
    }
}
