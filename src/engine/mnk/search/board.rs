//! A position with all that the search asks of it kept up to date.
//!
//! A move changes only the points in line with it. It is made on a copy, which is quicker than
//! taking it back.

use super::geometry::{Geometry, LINES, MARGIN, Point, STEPS, lines_through, point_of};
use super::network::{Network, Sums};
use super::pattern::{Pattern, Shapes};
use super::score::{Score, as_estimate};
use super::threat_map::ThreatMap;
use crate::engine::bits::Bits;
use crate::engine::luck::mix;
use crate::engine::mnk::grid::Grid;
use crate::engine::rules::Rules;

/// 0 is the side that was to move when the board was set up, and 1 the other.
type Side = usize;

#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    pub network: &'a Network,
    pub free: Bits,
    /// The points near a stone, free or not.
    pub near: Bits,
    pub hash: u64,
    /// The mover's last stone and the opponent's, if they were played since the board was set up.
    pub last: [Option<Point>; 2],
    mover: Side,
    stones: [[u16; 2]; LINES],
    /// For each point and side. A point that is taken has only dead ones.
    shapes: [[Shapes; 2]; 256],
    patterns: [[Pattern; 2]; 256],
    threats: [ThreatMap; 2],
    /// Counted from the empty board, so that its size makes no difference.
    sums: [Sums; 2],
}

impl<'a> Board<'a> {
    pub fn new(grid: &Grid, geometry: &'a Geometry, network: &'a Network) -> Self {
        let mut board = Self {
            geometry,
            network,
            free: geometry.all,
            near: Bits::EMPTY,
            hash: 0,
            last: [None; 2],
            mover: 0,
            stones: [[0; 2]; LINES],
            shapes: [[0; 2]; 256],
            patterns: [[Pattern::default(); 2]; 256],
            threats: Default::default(),
            sums: [[0; _]; 2],
        };
        // Sums count from the empty board, so what that adds is dropped.
        let mut dropped = board.sums;
        for point in geometry.all {
            for (direction, (line, place)) in lines_through(point).into_iter().enumerate() {
                board.classify(point, direction, board.line(line), MARGIN + place, &mut dropped);
            }
        }
        board.threats.iter_mut().for_each(ThreatMap::settle);
        for (side, mark) in [grid.next(), grid.next().opponent()].into_iter().enumerate() {
            for cell in grid.marks().of(mark) {
                board.place(point_of(geometry.variant, cell), side);
            }
        }
        board
    }

    pub fn play(&mut self, point: Point) {
        self.place(point, self.mover);
        self.last = [self.last[1], Some(point)];
        self.mover ^= 1;
        self.hash = !self.hash;
    }

    /// The threats that the mover could make.
    pub const fn own(&self) -> &ThreatMap {
        &self.threats[self.mover & 1]
    }

    pub const fn theirs(&self) -> &ThreatMap {
        &self.threats[!self.mover & 1]
    }

    /// The mover's, and the opponent's.
    pub fn shapes(&self, point: Point) -> [Shapes; 2] {
        [self.mover, !self.mover].map(|side| self.shapes[usize::from(point)][side & 1])
    }

    pub fn patterns(&self, point: Point) -> [Pattern; 2] {
        [self.mover, !self.mover].map(|side| self.patterns[usize::from(point)][side & 1])
    }

    /// A guess at the mover's prospects.
    pub fn evaluation(&self) -> Score {
        as_estimate(self.network.evaluate(&self.sums[self.mover & 1], &self.sums[!self.mover & 1]))
    }

    fn place(&mut self, point: Point, side: Side) {
        self.free.toggle(point);
        self.near = self.near | self.geometry.near[usize::from(point)];
        self.hash ^= mix(u64::from(point) << 1 | side as u64);
        // A copy can stay in registers.
        let mut sums = self.sums;
        self.set_shapes(point, [0; 2], &mut sums);

        let reach = self.geometry.variant.in_a_row() - 1;
        for (direction, (line, place)) in lines_through(point).into_iter().enumerate() {
            self.stones[line][side & 1] |= 1 << place;
            let (stones, place) = (self.line(line), MARGIN + place);
            let within_reach = ((2 << (2 * reach)) - 1) << (place - reach);
            let mut free = within_reach & !(stones[0] | stones[1]);
            while free != 0 {
                let other = free.trailing_zeros().to_le_bytes()[0];
                free &= free - 1;
                let offset = other.wrapping_sub(place).wrapping_mul(STEPS[direction]);
                self.classify(point.wrapping_add(offset), direction, stones, other, &mut sums);
            }
        }
        self.sums = sums;
        self.threats.iter_mut().for_each(ThreatMap::settle);
    }

    /// Each side's stones along a line, with the walls.
    fn line(&self, line: usize) -> [u64; 2] {
        self.stones[line].map(|stones| u64::from(stones) << MARGIN | self.geometry.walls[line])
    }

    #[expect(clippy::inline_always, reason = "most of the search's time is spent here")]
    #[inline(always)]
    fn classify(
        &mut self,
        point: Point,
        direction: usize,
        line: [u64; 2],
        place: u8,
        sums: &mut [Sums; 2],
    ) {
        let (old, found) =
            (self.shapes[usize::from(point)], self.geometry.classifier.shapes(line, place));
        let shift = 4 * direction;
        let new = [0, 1].map(|side| old[side] & !(15 << shift) | (found[side] as Shapes) << shift);
        self.set_shapes(point, new, sums);
    }

    #[expect(clippy::inline_always, reason = "most of the search's time is spent here")]
    #[inline(always)]
    fn set_shapes(&mut self, point: Point, shapes: [Shapes; 2], sums: &mut [Sums; 2]) {
        self.shapes[usize::from(point)] = shapes;
        for side in 0..2 {
            let new = self.geometry.patterns[usize::from(shapes[side])];
            let old = std::mem::replace(&mut self.patterns[usize::from(point)][side], new);
            let (lost, gained) =
                (&self.network.shares[old.class()], &self.network.shares[new.class()]);
            for (index, sum) in sums[side].iter_mut().enumerate() {
                *sum = sum.wrapping_sub(lost[index]).wrapping_add(gained[index]);
            }
            self.threats[side].update(point, old, new);
        }
    }
}
