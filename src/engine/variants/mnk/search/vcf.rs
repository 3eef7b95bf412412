//! VCF, victory by continuous fours. Each four has one reply, so this sees far at little cost.

use super::alpha_beta::{MAX_PLY, Search};
use super::pattern::Threat;
use crate::engine::board::{Cell, CellSet};
use crate::engine::search::{Score, is_loss, is_win};

impl Search<'_> {
    /// The score of a leaf that has no static result and no five to block.
    pub fn quiescence(&mut self, ply: u8, evaluation: Score, beta: Score) -> Option<Score> {
        if evaluation >= beta {
            return Some(evaluation);
        }
        let found = self.vcf(self.board.useful_fours(), ply)?;
        Some(if is_win(found) { found } else { evaluation })
    }

    /// A win that starts with a four on one of the legal `cells`, or else 0.
    pub fn vcf(&mut self, cells: CellSet, ply: u8) -> Option<Score> {
        for four in cells.filter(|_| ply < MAX_PLY) {
            let score = self.after(four, |next| next.follow_four(four, ply + 1))?;
            if is_win(score) {
                return Some(score);
            }
        }
        Some(0)
    }

    /// The score for the side that has just made a `four`.
    fn follow_four(&mut self, four: Cell, ply: u8) -> Option<Score> {
        let Some(block) = self.board.theirs().first(Threat::Five) else { return Some(0) };
        if !self.board.allows(block) {
            return Some(-self.board.static_result(ply).filter(|&it| is_loss(it)).unwrap_or(0));
        }
        self.after(block, |next| {
            let board = &next.board;
            if let Some(result) = board.static_result(ply + 1) {
                return Some(result);
            }
            let fours = if board.theirs().has(Threat::Five) {
                board.legal(board.own().cells(Threat::Four) & board.theirs().cells(Threat::Five))
            } else {
                // Fours that have nothing to do with each other would multiply for no gain.
                board.useful_fours() & board.geometry.surroundings[four].star
            };
            next.vcf(fours, ply + 1)
        })
    }
}
