//! What a stone on a free cell would achieve, given the shapes that it makes in four directions.

use std::sync::LazyLock;

use super::shape::Shape::{self, ClosedFour, Far, Five, OpenFour, OpenThree, OpenTwo};
use super::shape::Shape::{Overline, TwoFours, WideThree};
use crate::engine::variants::mnk::win_rule::WinRule;

/// Four bits for the [`Shape`] in each direction.
pub type Shapes = u16;

/// What a stone on a cell would make. It may make several of these.
#[derive(Clone, Copy)]
pub enum Threat {
    /// A winning line.
    Five,
    /// Two cells to win on, by a move that is sure to be legal.
    OpenFour,
    /// At least one cell to win on.
    Four,
    /// An open three, beside a four or a second open three. For Black in renju it is also an overline or
    /// two fours in a line, and so takes in every cell that may be forbidden.
    Double,
}

/// The ways to choose two shapes, in any order.
pub const SHAPE_PAIRS: usize = class_of([Five; 2]) + 1;
/// A class is such a pair. Black in renju has classes of its own, which come after the others.
pub const CLASSES: usize = 2 * SHAPE_PAIRS;

/// Its class, then whether it is a useful four, then a bit for each [`Threat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

/// It has an entry for any [`Shapes`], so that a look-up needs no check.
pub type Patterns = [Pattern; 1 << 16];

pub fn table(rule: WinRule) -> &'static Patterns {
    static FREE: LazyLock<Box<Patterns>> = LazyLock::new(|| tabulate(Pattern::of));
    static WITH_BANS: LazyLock<Box<Patterns>> = LazyLock::new(|| tabulate(Pattern::with_bans));

    if rule.has_bans { &WITH_BANS } else { &FREE }
}

fn tabulate(pattern: fn([Shape; 4]) -> Pattern) -> Box<Patterns> {
    let of_sorted = |mut shapes: [Shape; 4]| {
        shapes.sort_unstable();
        pattern(shapes)
    };
    let entries: Box<[Pattern]> = (0..=Shapes::MAX).map(unpack).map(of_sorted).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("there is one for each key"))
}

impl Pattern {
    /// `flags` are each [`Threat`], and then whether it is a useful four.
    #[expect(clippy::cast_possible_truncation, reason = "a class takes eight bits")]
    fn new(class: usize, flags: [bool; 5]) -> Self {
        Self(flags.into_iter().rev().fold(class as u16, |bits, is_so| bits << 1 | u16::from(is_so)))
    }

    /// The pattern of four shapes in ascending order.
    fn of([.., second, best]: [Shape; 4]) -> Self {
        let is_four = matches!(best, ClosedFour | OpenFour);
        let flags = [
            best == Five,
            is_four && (best == OpenFour || second >= ClosedFour),
            is_four,
            best < Five && second >= OpenThree,
            is_four && second >= OpenTwo,
        ];
        Self::new(class_of([second, best].map(|shape| shape.min(Five))), flags)
    }

    /// The pattern for Black in renju. Whether two threes are forbidden depends on other cells too.
    fn with_bans(shapes: [Shape; 4]) -> Self {
        let count = |some: &[Shape]| shapes.iter().filter(|shape| some.contains(shape)).count();
        let (fours, threes) =
            (count(&[ClosedFour, OpenFour, TwoFours]), count(&[OpenThree, WideThree]));
        let [.., second, best] = shapes.map(|shape| shape.min(Five));
        let class = SHAPE_PAIRS + class_of([second, best]);
        if shapes.contains(&Five) {
            Self::new(class, [true, false, false, false, false])
        } else if fours >= 2 || count(&[TwoFours, Overline]) > 0 {
            // With K at five no shape is far, so that class is free for what is surely forbidden.
            Self::new(SHAPE_PAIRS + class_of([Far; 2]), [false, false, fours > 0, true, false])
        } else {
            let (is_open_four, is_double) = (best == OpenFour && threes < 2, second >= OpenThree);
            Self::new(
                class,
                [false, is_open_four, fours > 0, is_double, fours > 0 && second >= OpenTwo],
            )
        }
    }

    /// The number of its two strongest shapes together.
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

/// The class of two shapes in ascending order.
const fn class_of([second, best]: [Shape; 2]) -> usize {
    best as usize * (best as usize + 1) / 2 + second as usize
}

pub fn unpack(shapes: Shapes) -> [Shape; 4] {
    [0, 4, 8, 12].map(|shift| Shape::ALL[usize::from(shapes >> shift & 15)])
}
