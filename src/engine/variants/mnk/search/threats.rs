//! What the threats on a board prove, with no search.

use super::board::Board;
use super::pattern::{Shapes, Threat};
use super::shape::Shape;
use crate::engine::search::{Score, win_at};
use crate::engine::variants::mnk::lines::Squares;
use crate::engine::variants::mnk::lines::{Square, lines_through};

/// One stone changes the shapes on at most 40 squares, and an open three takes four more to win.
const SQUARES_TO_SPARE: u16 = 44;

impl Board<'_> {
    /// The result, if the threats on the board prove it with no search. This is `ply` from the root.
    pub fn static_result(&self, ply: u8) -> Option<Score> {
        if let Some((_, plies)) = self.winning_move() {
            Some(win_at(ply + plies))
        } else if !self.has_move() {
            Some(0)
        } else {
            self.cannot_block().then(|| -win_at(ply + 2))
        }
    }

    fn has_move(&self) -> bool {
        self.free.into_iter().any(|square| self.allows(square))
    }

    /// Whether the opponent has two squares to win on, or one that the mover may not take.
    fn cannot_block(&self) -> bool {
        let mut fives = self.theirs().squares(Threat::Five);
        fives.next().is_some_and(|first| !fives.is_empty() || !self.allows(first))
    }

    /// A move that is sure to win, and in how many plies at most.
    pub fn winning_move(&self) -> Option<(Square, u8)> {
        let first = |threat, plies| self.own().first(threat).map(|square| (square, plies));
        first(Threat::Five, 1).or_else(|| {
            (!self.theirs().has(Threat::Five)).then_some(())?;
            // With no four to gain time, the opponent can spoil only one of two lines. But Black in
            // renju may be forbidden either move.
            let is_unopposed = !self.theirs().has(Threat::Four) && !self.has_bans();
            let double = || first(Threat::Double, 5).filter(|_| is_unopposed);
            first(Threat::OpenFour, 3).or_else(double).filter(|_| !self.may_stall())
        })
    }

    /// Whether Black in renju could run out of legal moves within a few plies, which is a draw.
    fn may_stall(&self) -> bool {
        self.geometry.variant.has_bans() && {
            let black = if self.has_bans() { self.own() } else { self.theirs() };
            (self.free - black.squares(Threat::Double)).size() <= SQUARES_TO_SPARE
        }
    }

    /// The moves that may stop every open four that the opponent is ready to make. Any other loses
    /// within four plies, unless it is a four itself.
    pub fn defences(&self) -> Squares {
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

    /// The legal fours that may lead somewhere. For White in renju any may, once Black has squares
    /// that a block could fall on or make forbidden.
    pub fn useful_fours(&self) -> Squares {
        let fours = self.own().squares(Threat::Four);
        if self.geometry.variant.has_bans() && !self.has_bans() && self.theirs().has(Threat::Double)
        {
            return fours;
        }
        self.legal(fours.filter(|&square| self.patterns(square)[0].is_useful_four()).collect())
    }

    /// Whether the opponent is ready to win by an open four.
    pub fn is_threatened(&self) -> bool {
        self.theirs().has(Threat::OpenFour) && !self.may_stall()
    }
}
