//! What the threats on a board prove, with no search.

use super::board::Board;
use super::geometry::{Square, lines_through};
use super::pattern::{Shapes, Threat};
use super::shape::Shape;
use crate::engine::bits::Bits;
use crate::engine::search::{Score, win_at};

impl Board<'_> {
    /// The result, if the threats on the board prove it with no search. This is `ply` from the root.
    pub fn static_result(&self, ply: u8) -> Option<Score> {
        if let Some((_, plies)) = self.winning_move() {
            Some(win_at(ply + plies))
        } else if self.theirs().has(Threat::Five)
            && self.theirs().squares(Threat::Five).nth(1).is_some()
        {
            Some(-win_at(ply + 2))
        } else {
            self.free.is_empty().then_some(0)
        }
    }

    /// A move that is sure to win, and in how many plies at most.
    pub fn winning_move(&self) -> Option<(Square, u8)> {
        let first = |threat, plies| self.own().first(threat).map(|square| (square, plies));
        first(Threat::Five, 1).or_else(|| {
            (!self.theirs().has(Threat::Five)).then_some(())?;
            // With no four to gain time, the opponent can spoil only one of two lines.
            let double = || first(Threat::Double, 5).filter(|_| !self.theirs().has(Threat::Four));
            first(Threat::OpenFour, 3).or_else(double)
        })
    }

    /// The moves that may stop every open four that the opponent is ready to make. Any other loses
    /// within four plies, unless it is a four itself.
    pub fn defences(&self) -> Bits {
        let makes_four = |square: Square, direction: usize| {
            self.shapes(square)[1] >> (4 * direction) & 15 >= Shape::ClosedFour as Shapes
        };
        self.theirs().squares(Threat::OpenFour).fold(self.free, |defences, threat| {
            // The squares that it would win on are those that make a four in the same line.
            let shares_a_four = |&square: &Square| {
                let (ours, its) = (lines_through(square), lines_through(threat));
                (0..4).any(|way| {
                    ours[way].0 == its[way].0 && makes_four(square, way) && makes_four(threat, way)
                })
            };
            let suspects = defences
                & self.theirs().squares(Threat::Four)
                & self.geometry.star[usize::from(threat)];
            suspects.filter(shares_a_four).collect()
        })
    }

    pub fn useful_fours(&self) -> Bits {
        let fours = self.own().squares(Threat::Four);
        fours.filter(|&square| self.patterns(square)[0].is_useful_four()).collect()
    }

    /// Whether the opponent is ready to make an open four.
    pub const fn is_threatened(&self) -> bool {
        self.theirs().has(Threat::OpenFour)
    }
}
