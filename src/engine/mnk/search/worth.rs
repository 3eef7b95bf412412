//! What a free point is worth to one side, given the four shapes that a stone would make there.

use std::sync::LazyLock;

use super::shape::Shape::{self, ClosedFour, Five, OpenFour, OpenThree, OpenTwo};

/// Four bits for the [`Shape`] in each direction.
pub type Shapes = u16;

/// What a stone on a point would achieve. A point may be several of these.
#[derive(Clone, Copy)]
pub enum Threat {
    /// A line.
    Five,
    /// Two points to win on.
    OpenFour,
    /// At least one point to win on.
    Four,
    /// An open three, beside a four or a second open three.
    Double,
    /// A four that builds something across it too.
    UsefulFour,
}

pub const THREATS: usize = 5;

#[derive(Clone, Copy, Default)]
pub struct Worth {
    /// Its share of the evaluation, while its side is to move and while it waits.
    pub value: [i16; 2],
    /// How soon to try the point.
    pub urge: i16,
    /// A bit for each [`Threat`].
    pub threats: u8,
}

/// By [`Shape`]. A point is worth the sum of its four, and more where two of them meet.
const VALUE: [i32; Shape::ALL.len()] = [0, 1, 1, 1, 1, 3, 6, 8, 10, 20, 24, 20, 60, 60];
const URGE: [i32; Shape::ALL.len()] = [0, 2, 2, 4, 6, 10, 26, 34, 30, 76, 90, 56, 300, 1000];

pub static WORTH: LazyLock<Box<[Worth; 1 << Shapes::BITS]>> = LazyLock::new(|| {
    let shape =
        |key: Shapes, direction: u8| Shape::ALL.get(usize::from(key >> (4 * direction) & 15));
    let of_key =
        |key| Some(Worth::of([*shape(key, 0)?, *shape(key, 1)?, *shape(key, 2)?, *shape(key, 3)?]));
    let all: Box<[Worth]> = (0..=Shapes::MAX).map(|key| of_key(key).unwrap_or_default()).collect();
    all.try_into().unwrap_or_else(|_| unreachable!("there is one for each key"))
});

impl Worth {
    fn of(mut shapes: [Shape; 4]) -> Self {
        shapes.sort_unstable();
        let [.., second, best] = shapes;
        let is_four = matches!(best, ClosedFour | OpenFour);
        let threats = [
            best == Five,
            is_four && (best == OpenFour || second >= ClosedFour),
            is_four,
            best < Five && second >= OpenThree,
            is_four && second >= OpenTwo,
        ];
        let combined = |weights: [i32; Shape::ALL.len()], divisor: i32| {
            let [a, b, c, d] = shapes.map(|shape| weights[shape as usize]);
            let total = a + b + c + d + (a * (b + c + d) + b * (c + d) + c * d) / divisor;
            i16::try_from(total).unwrap_or(i16::MAX)
        };
        let value = combined(VALUE, 10);
        Self {
            value: [value + value / 4, value],
            urge: combined(URGE, 40),
            threats: threats.into_iter().rev().fold(0, |bits, is_so| bits << 1 | u8::from(is_so)),
        }
    }
}
