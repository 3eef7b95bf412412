//! What the threats on a board prove, with no search.

use super::board::Board;
use super::pattern::{Shapes, Threat};
use super::shape::Shape;
use crate::engine::board::{Cell, CellSet};
use crate::engine::search::{Score, win_at};

/// One stone changes the shapes on at most 40 cells, and an open three takes four more to win.
const CELLS_TO_SPARE: u16 = 44;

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
        self.free().into_iter().any(|cell| self.allows(cell))
    }

    /// Whether the opponent has two cells to win on, or one that the mover may not take.
    fn cannot_block(&self) -> bool {
        let mut fives = self.theirs().cells(Threat::Five);
        fives.next().is_some_and(|first| !fives.is_empty() || !self.allows(first))
    }

    /// A move that is sure to win, and in how many plies at most.
    pub fn winning_move(&self) -> Option<(Cell, u8)> {
        let first = |threat, plies| self.own().first(threat).map(|cell| (cell, plies));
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
            (self.free() - black.cells(Threat::Double)).size() <= CELLS_TO_SPARE
        }
    }

    /// The moves that may stop every open four that the opponent is ready to make. Any other loses
    /// within four plies, unless it is a four itself.
    pub fn defences(&self) -> CellSet {
        let sites = &self.geometry.sites;
        let makes_four = |cell: Cell, direction: usize| {
            self.shapes(cell)[1] >> (4 * direction) & 15 >= Shape::ClosedFour as Shapes
        };
        self.theirs().cells(Threat::OpenFour).fold(self.free(), |defences, threat| {
            // The cells that it would win on are those that make a four in the same line.
            let shares_a_four = |&cell: &Cell| {
                let (ours, its) = (sites[cell].crossings, sites[threat].crossings);
                (0..4).any(|way| {
                    ours[way].line == its[way].line
                        && makes_four(cell, way)
                        && makes_four(threat, way)
                })
            };
            let suspects = defences
                & self.theirs().cells(Threat::Four)
                & self.geometry.surroundings[threat].star;
            suspects.filter(shares_a_four).collect()
        })
    }

    /// The legal fours that may lead somewhere. For White in renju any may, once Black has cells
    /// that a block could fall on or make forbidden.
    pub fn useful_fours(&self) -> CellSet {
        let fours = self.own().cells(Threat::Four);
        if self.geometry.variant.has_bans() && !self.has_bans() && self.theirs().has(Threat::Double)
        {
            return fours;
        }
        self.legal(fours.filter(|&cell| self.patterns(cell)[0].is_useful_four()).collect())
    }

    /// Whether the opponent is ready to win by an open four.
    pub fn is_threatened(&self) -> bool {
        self.theirs().has(Threat::OpenFour) && !self.may_stall()
    }
}
