//! Which moves to try, and in what order.

use super::board::Board;
use super::geometry::Point;
use super::worth::Threat;
use crate::engine::bits::Bits;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub urge: i16,
    pub point: Point,
}

impl Board<'_> {
    /// The moves worth trying first, and the rest of those that may avoid a loss.
    pub fn candidates(&self) -> (Bits, Bits) {
        if !self.theirs(Threat::Five).is_empty() {
            (self.theirs(Threat::Five), Bits::EMPTY)
        } else if self.theirs(Threat::OpenFour).is_empty() {
            let near = self.points_in_play();
            (near, self.free - near)
        } else {
            // Where nothing helps, spoiling one threat at least makes the opponent find the other.
            (
                (self.defences() | self.own(Threat::Four)).or(self.theirs(Threat::OpenFour)),
                Bits::EMPTY,
            )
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

    pub fn rate(&self, point: Point) -> Move {
        let [own, theirs] = self.worth(point);
        let urge = own.urge.saturating_add(theirs.urge - theirs.urge / 4);
        Move { urge: urge.saturating_add(self.geometry.bias[usize::from(point)]), point }
    }
}
