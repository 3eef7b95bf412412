//! Which moves are worth trying, and how urgent each looks.

use super::board::Board;
use super::geometry::Point;
use super::network::{Traits, offsets_from};
use super::pattern::{Pattern, Threat};
use crate::engine::bits::Bits;

/// Its urge in the high bits and its point in the low ones, so that moves compare as plain numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(i32);

impl Move {
    pub const fn new(point: Point, urge: i32) -> Self {
        Self(urge << 8 | point as i32)
    }

    pub const fn point(self) -> Point {
        self.0.to_le_bytes()[0]
    }

    pub const fn urge(self) -> i32 {
        self.0 >> 8
    }
}

impl Board<'_> {
    /// The moves worth trying first, and the rest of those that may avoid a loss.
    pub fn candidates(&self) -> (Bits, Bits) {
        if self.theirs().has(Threat::Five) {
            (self.theirs().points(Threat::Five), Bits::EMPTY)
        } else if !self.is_threatened() {
            let near = self.points_in_play();
            (near, self.free - near)
        } else {
            // Where nothing helps, spoiling one threat at least makes the opponent find the other.
            let replies = self.defences() | self.own().points(Threat::Four);
            (replies.or(self.theirs().points(Threat::OpenFour)), Bits::EMPTY)
        }
    }

    /// The free points near a stone. A game opens in the middle.
    pub fn points_in_play(&self) -> Bits {
        if self.near.is_empty() {
            self.geometry.middle()
        } else {
            (self.near & self.free).or(self.free)
        }
    }

    /// Which of the [`DANGERS`](super::network::DANGERS) the mover is in.
    pub const fn danger(&self) -> usize {
        if self.is_threatened() { 2 } else { self.theirs().has(Threat::Double) as usize }
    }

    pub fn traits(&self) -> impl Fn(Point) -> Traits {
        let offsets = self.last.map(offsets_from);
        move |point| Traits {
            classes: self.patterns(point).map(Pattern::class),
            offsets: offsets.map(|from_stone| from_stone[usize::from(point)].into()),
        }
    }

    pub fn rate(&self, points: Bits) -> impl Iterator<Item = Move> {
        let (danger, traits) = (self.danger(), self.traits());
        points.map(move |point| {
            let urges = self.network.urges(danger, traits(point));
            let bias = self.geometry.bias[usize::from(point)];
            Move::new(point, urges.into_iter().fold(bias, i16::wrapping_add).into())
        })
    }
}
