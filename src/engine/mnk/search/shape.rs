//! What a stone on one point would make along one line.

use std::sync::OnceLock;

/// From weakest to strongest. An open shape can become an open four, which has two points to win
/// on, and a wide one can in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No line fits here any more.
    Dead,
    /// It lacks five stones or more, which happens only where K is above five.
    Far,
    ClosedOne,
    OpenOne,
    WideOne,
    ClosedTwo,
    OpenTwo,
    WideTwo,
    ClosedThree,
    OpenThree,
    WideThree,
    ClosedFour,
    OpenFour,
    Five,
}

use Shape::{ClosedFour, ClosedOne, ClosedThree, ClosedTwo, Dead, Far, Five};
use Shape::{OpenFour, OpenOne, OpenThree, OpenTwo, WideOne, WideThree, WideTwo};

impl Shape {
    pub const ALL: [Self; 14] = [
        Dead,
        Far,
        ClosedOne,
        OpenOne,
        WideOne,
        ClosedTwo,
        OpenTwo,
        WideTwo,
        ClosedThree,
        OpenThree,
        WideThree,
        ClosedFour,
        OpenFour,
        Five,
    ];

    /// The shape at the middle of `2 * k - 1` points, which are given as bits.
    fn of(own: u32, blocked: u32, k: u8) -> Self {
        let own = own | 1 << (k - 1);
        let places =
            (0..k).map(|start| ((1 << k) - 1) << start).filter(|place| place & blocked == 0);
        // Two places that lack the same points but one will make an open four.
        let (mut fewest, mut openings, mut last) = (u32::MAX, 0, 0);
        for lacking in places.map(|place: u32| place & !own) {
            let count = lacking.count_ones();
            if count < fewest {
                (fewest, openings, last) = (count, 0, lacking);
            } else if count == fewest {
                openings += usize::from((lacking ^ last).count_ones() == 2);
                last = lacking;
            }
        }
        let by_openings = match fewest {
            0 => return Five,
            1 => [ClosedFour, OpenFour, OpenFour],
            2 => [ClosedThree, OpenThree, WideThree],
            3 => [ClosedTwo, OpenTwo, WideTwo],
            4 => [ClosedOne, OpenOne, WideOne],
            u32::MAX => return Dead,
            _ => return Far,
        };
        by_openings[openings.min(2)]
    }
}

/// Up to this K, every neighbourhood of a point is classified in advance.
pub const MAX_TABLED_K: u8 = 5;

/// Finds both sides' shapes at once.
#[derive(Clone, Copy)]
pub struct Classifier {
    k: u8,
    table: Option<&'static [[Shape; 2]]>,
}

impl Classifier {
    pub fn new(k: u8) -> Self {
        static TABLES: [OnceLock<Box<[[Shape; 2]]>>; MAX_TABLED_K as usize + 1] =
            [const { OnceLock::new() }; _];

        let direct = Self { k, table: None };
        let build = || {
            let (reach, half) = (k - 1, (1 << (k - 1)) - 1);
            let spread = |bits: u32| bits & half | (bits >> reach & half) << k;
            (0..1 << (4 * reach))
                .map(|key| direct.shapes([spread(key), spread(key >> (2 * reach))]))
                .collect()
        };
        Self { k, table: TABLES.get(usize::from(k)).map(|table| &**table.get_or_init(build)) }
    }

    /// `stones` has each side's among the `2 * k - 1` points around a free one. Both hold a wall.
    pub fn shapes(self, stones @ [first, second]: [u32; 2]) -> [Shape; 2] {
        let Some(table) = self.table else {
            return [Shape::of(first, second, self.k), Shape::of(second, first, self.k)];
        };
        let (reach, half) = (self.k - 1, (1 << (self.k - 1)) - 1);
        let [first, second] = stones.map(|bits| bits & half | bits >> self.k << reach);
        table[(first | second << (2 * reach)) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shapes_are_those_that_players_know() {
        for (line, shape) in [
            ("XXXX*....", Five),
            ("XXX.*XXXX", Five),
            (".XXX*....", OpenFour),
            ("X.XX*.X..", OpenFour),
            ("OXXX*....", ClosedFour),
            ("XX.X*....", ClosedFour),
            ("..XX*....", WideThree),
            ("O.XX*....", OpenThree),
            (".XX.*....", OpenThree),
            ("O.XX*.O..", ClosedThree),
            ("X.X.*....", ClosedThree),
            ("...X*....", WideTwo),
            ("..OX*....", ClosedTwo),
            ("....*....", WideOne),
            (".OXX*XO..", Dead),
            (".X*X.", Five),
            ("..XXX*.....", WideThree),
            (".....*.....", Far),
        ] {
            let middle = line.len() / 2;
            let bits =
                |mark| line.bytes().rev().fold(0, |bits, byte| bits << 1 | u32::from(byte == mark));
            let classifier = Classifier::new(u8::try_from(middle + 1).unwrap());
            assert_eq!(classifier.shapes([bits(b'X'), bits(b'O')])[0], shape, "{line}");
            assert_eq!(classifier.shapes([bits(b'O'), bits(b'X')])[1], shape, "{line}");
        }
    }
}
