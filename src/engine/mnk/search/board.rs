//! A position with all that the search asks of it kept up to date.
//!
//! A move changes only the points in line with it. It is made on a copy, which is quicker than
//! taking it back.

use super::geometry::{Geometry, LINES, MARGIN, Point, STEPS, lines_through, point_of};
use super::score::{Score, as_guess, win_at};
use super::shape::Shape;
use super::worth::{Shapes, THREATS, Threat, Worth};
use crate::engine::bits::Bits;
use crate::engine::luck::mix;
use crate::engine::mnk::grid::Grid;
use crate::engine::rules::Rules;

/// 0 is the side to move at the root, and 1 the other.
type Side = usize;

#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    pub free: Bits,
    /// The points near a stone, free or not.
    pub near: Bits,
    pub hash: u64,
    mover: Side,
    stones: [[u16; 2]; LINES],
    /// Those of a point that is taken are all dead.
    shapes: [[Shapes; 2]; 256],
    threats: [[Bits; THREATS]; 2],
    /// The sums of each side's [`Worth::value`].
    values: [[Score; 2]; 2],
}

impl<'a> Board<'a> {
    pub fn new(grid: &Grid, geometry: &'a Geometry) -> Self {
        let mut board = Self {
            geometry,
            free: geometry.all,
            near: Bits::EMPTY,
            hash: 0,
            mover: 0,
            stones: [[0; 2]; LINES],
            shapes: [[0; 2]; 256],
            threats: [[Bits::EMPTY; THREATS]; 2],
            values: [[0; 2]; 2],
        };
        for point in geometry.all {
            for (direction, (line, place)) in lines_through(point).into_iter().enumerate() {
                board.classify(point, direction, board.line(line), place);
            }
        }
        for (side, mark) in [grid.next(), grid.next().opponent()].into_iter().enumerate() {
            for cell in grid.marks().of(mark) {
                board.place(point_of(geometry.variant, cell), side);
            }
        }
        board
    }

    pub fn play(&mut self, point: Point) {
        self.place(point, self.mover);
        self.pass();
    }

    pub const fn pass(&mut self) {
        self.mover ^= 1;
        self.hash = !self.hash;
    }

    /// The points on which the mover would make `threat`.
    pub const fn own(&self, threat: Threat) -> Bits {
        self.threats[self.mover & 1][threat as usize]
    }

    pub const fn theirs(&self, threat: Threat) -> Bits {
        self.threats[!self.mover & 1][threat as usize]
    }

    /// To the mover, and to the opponent.
    pub fn worth(&self, point: Point) -> [Worth; 2] {
        let shapes = self.shapes[usize::from(point)];
        [self.mover, !self.mover].map(|side| self.geometry.worth[usize::from(shapes[side & 1])])
    }

    /// A guess at the mover's prospects.
    pub fn evaluation(&self) -> Score {
        as_guess(self.values[self.mover & 1][0] - self.values[!self.mover & 1][1])
    }

    /// The result, if the threats on the board prove it with no search. This is `ply` from the root.
    pub fn verdict(&self, ply: u8) -> Option<Score> {
        let fives = self.theirs(Threat::Five);
        if let Some((_, plies)) = self.winning_move() {
            Some(win_at(ply + plies))
        } else if !fives.is_empty() && fives.size() >= 2 {
            Some(-win_at(ply + 2))
        } else {
            self.free.is_empty().then_some(0)
        }
    }

    /// A move that is sure to win, and in how many plies at most.
    pub fn winning_move(&self) -> Option<(Point, u8)> {
        let first = |threat, plies| {
            let points = self.own(threat);
            if points.is_empty() { None } else { points.first().map(|point| (point, plies)) }
        };
        first(Threat::Five, 1).or_else(|| {
            self.theirs(Threat::Five).is_empty().then_some(())?;
            // With no four to gain time, the opponent can spoil only one of two lines.
            first(Threat::OpenFour, 3).or_else(|| {
                first(Threat::Double, 5).filter(|_| self.theirs(Threat::Four).is_empty())
            })
        })
    }

    /// The moves that may stop every open four that the opponent is ready to make. Any other loses
    /// within four plies, unless it is a four itself.
    pub fn defences(&self) -> Bits {
        let makes_four = |point: Point, direction: usize| {
            self.shapes[usize::from(point)][!self.mover & 1] >> (4 * direction) & 15
                >= Shape::ClosedFour as Shapes
        };
        self.theirs(Threat::OpenFour).fold(self.free, |defences, threat| {
            // The points that it would win on are those that make a four in the same line.
            let shares_a_four = |&point: &Point| {
                let (ours, its) = (lines_through(point), lines_through(threat));
                (0..4).any(|way| {
                    ours[way].0 == its[way].0 && makes_four(point, way) && makes_four(threat, way)
                })
            };
            let suspects =
                defences & self.theirs(Threat::Four) & self.geometry.star[usize::from(threat)];
            suspects.filter(shares_a_four).collect()
        })
    }

    fn place(&mut self, point: Point, side: Side) {
        self.free.toggle(point);
        self.near = self.near | self.geometry.near[usize::from(point)];
        self.hash ^= mix(u64::from(point) << 1 | side as u64);
        (0..2).for_each(|side| self.set_shapes(point, side, 0));

        let reach = self.geometry.variant.in_a_row() - 1;
        for (direction, (line, place)) in lines_through(point).into_iter().enumerate() {
            self.stones[line][side & 1] |= 1 << place;
            let stones = self.line(line);
            let within_reach = ((2 << (2 * reach)) - 1) << (MARGIN + place - reach);
            let mut free = within_reach & !(stones[0] | stones[1]);
            while free != 0 {
                let other = free.trailing_zeros().to_le_bytes()[0] - MARGIN;
                free &= free - 1;
                let offset = other.wrapping_sub(place).wrapping_mul(STEPS[direction]);
                self.classify(point.wrapping_add(offset), direction, stones, other);
            }
        }
    }

    /// Each side's stones along a line, with the walls.
    fn line(&self, line: usize) -> [u64; 2] {
        self.stones[line].map(|stones| u64::from(stones) << MARGIN | self.geometry.walls[line])
    }

    #[expect(clippy::cast_possible_truncation, reason = "a neighbourhood has at most 29 points")]
    #[expect(clippy::inline_always, reason = "most of the search's time is spent here")]
    #[inline(always)]
    fn classify(&mut self, point: Point, direction: usize, line: [u64; 2], place: u8) {
        let reach = self.geometry.variant.in_a_row() - 1;
        let around = line
            .map(|stones| (stones >> (MARGIN + place - reach)) as u32 & ((2 << (2 * reach)) - 1));
        for (side, shape) in self.geometry.classifier.shapes(around).into_iter().enumerate() {
            let others = self.shapes[usize::from(point)][side] & !(15 << (4 * direction));
            self.set_shapes(point, side, others | (shape as Shapes) << (4 * direction));
        }
    }

    #[inline]
    fn set_shapes(&mut self, point: Point, side: Side, shapes: Shapes) {
        let before = std::mem::replace(&mut self.shapes[usize::from(point)][side], shapes);
        let [old, new] = [before, shapes].map(|shapes| &self.geometry.worth[usize::from(shapes)]);
        for (role, value) in self.values[side].iter_mut().enumerate() {
            *value += Score::from(new.value[role]) - Score::from(old.value[role]);
        }
        let mut changed = old.threats ^ new.threats;
        while changed != 0 {
            self.threats[side][changed.trailing_zeros() as usize].toggle(point);
            changed &= changed - 1;
        }
    }
}
