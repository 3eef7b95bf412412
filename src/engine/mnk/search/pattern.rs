//! What a stone on a free square would achieve, given the shapes that it makes in four directions.

use std::sync::LazyLock;

use super::shape::Shape::{self, ClosedFour, Five, OpenFour, OpenThree, OpenTwo};
use super::shape::by_every_key;

/// Four bits for the [`Shape`] in each direction.
pub type Shapes = u16;

/// A square may be several of these.
#[derive(Clone, Copy)]
pub enum Threat {
    /// A line.
    Five,
    /// Two squares to win on.
    OpenFour,
    /// At least one square to win on.
    Four,
    /// An open three, beside a four or a second open three.
    Double,
}

/// The ways to choose three shapes, in any order.
pub const CLASSES: usize = class_of([Five; 3]) + 1;

/// Its class, then whether it is a useful four, then a bit for each [`Threat`].
#[derive(Clone, Copy, Default)]
pub struct Pattern(u16);

pub static PATTERNS: LazyLock<Box<[Pattern; 1 << 16]>> =
    LazyLock::new(|| by_every_key(|shapes| Pattern::of(unpack(shapes))));

impl Pattern {
    #[expect(clippy::cast_possible_truncation, reason = "a class takes ten bits")]
    fn of(mut shapes: [Shape; 4]) -> Self {
        shapes.sort_unstable();
        let [_, third, second, best] = shapes;
        let is_four = matches!(best, ClosedFour | OpenFour);
        let threats = [
            best == Five,
            is_four && (best == OpenFour || second >= ClosedFour),
            is_four,
            best < Five && second >= OpenThree,
            is_four && second >= OpenTwo,
        ];
        let class = class_of([third, second, best]) as u16;
        Self(threats.into_iter().rev().fold(class, |bits, is_so| bits << 1 | u16::from(is_so)))
    }

    /// Which its three strongest shapes are. The network knows no more of a square than this.
    pub const fn class(self) -> usize {
        self.0 as usize >> 5
    }

    pub const fn threats(self) -> u16 {
        self.0 & 0b1111
    }

    pub const fn makes(self, threat: Threat) -> bool {
        self.0 >> threat as u16 & 1 == 1
    }

    /// Whether it is a four that builds something across it too.
    pub const fn is_useful_four(self) -> bool {
        self.0 & 0b1_0000 != 0
    }
}

/// The shapes are in ascending order.
pub const fn class_of([third, second, best]: [Shape; 3]) -> usize {
    let (third, second, best) = (third as usize, second as usize, best as usize);
    best * (best + 1) * (best + 2) / 6 + second * (second + 1) / 2 + third
}

pub fn unpack(shapes: Shapes) -> [Shape; 4] {
    let codes = [0, 4, 8, 12].map(|shift| usize::from(shapes >> shift & 15));
    codes.map(|code| Shape::ALL.get(code).copied().unwrap_or(Shape::Dead))
}
