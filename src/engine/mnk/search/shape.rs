//! What a stone on one square would make along one line.

use std::sync::OnceLock;

use crate::engine::mnk::win_rule::WinRule;

/// From weakest to strongest. An open shape can become an open four, which has two squares to win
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

    /// The shape at the middle of `2 * k - 1` squares, which are given as bits.
    fn of(own: u32, blocked: u32, rule: WinRule) -> Self {
        let own = own | 1 << (rule.k - 1);
        let windows = (0..rule.k).filter_map(|start| rule.window(start, own, blocked));
        // Two windows that lack the same squares but one will make an open four.
        let (mut fewest, mut openings, mut last) = (u32::MAX, 0, 0);
        for lacking in windows.map(|window: u32| window & !own) {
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

/// Up to this K, every neighbourhood of a square is classified in advance.
const MAX_TABLED_K: u8 = 5;

/// At most so many times as long as with a table does a position take.
pub fn slowness(k: u8) -> u32 {
    match u32::from(k.saturating_sub(MAX_TABLED_K)) {
        0 => 1,
        excess => 3 + excess * (excess + 3) / 2,
    }
}

/// By each side's stones on the four squares before a free one and the four after it.
type Table = [[Shape; 2]; 1 << 16];

/// Finds both sides' shapes at once.
#[derive(Clone, Copy)]
pub struct Classifier {
    rule: WinRule,
    table: Option<&'static Table>,
}

impl Classifier {
    pub fn new(rule: WinRule) -> Self {
        static TABLES: [OnceLock<Box<Table>>; MAX_TABLED_K as usize + 1] =
            [const { OnceLock::new() }; _];

        let direct = Self { rule, table: None };
        let spread = |bits: u8| u64::from(bits & 15) | u64::from(bits >> 4) << 5;
        let build = || by_every_key(|key| direct.shapes(key.to_le_bytes().map(spread), 4));
        Self {
            rule,
            table: TABLES.get(usize::from(rule.k)).map(|table| &**table.get_or_init(build)),
        }
    }

    /// At the free square that is bit `place` of each side's `line`. Both sides hold a wall.
    #[expect(clippy::cast_possible_truncation, reason = "only the squares within reach matter")]
    #[inline]
    pub fn shapes(self, line: [u64; 2], place: u8) -> [Shape; 2] {
        let Some(table) = self.table else {
            let [first, second] = line.map(|stones| (stones >> (place + 1 - self.rule.k)) as u32);
            return [Shape::of(first, second, self.rule), Shape::of(second, first, self.rule)];
        };
        let around = line.map(|stones| stones >> (place - 4));
        let key = around.map(|bits| (bits & 0x0F | bits >> 1 & 0xF0) as u8);
        table[usize::from(u16::from_le_bytes(key))]
    }
}

/// A table with an entry for each 16-bit key, so that a look-up needs no check.
#[expect(clippy::unnecessary_box_returns, reason = "it is too large for the stack")]
pub fn by_every_key<T>(entry: impl Fn(u16) -> T) -> Box<[T; 1 << 16]> {
    let entries: Box<[T]> = (0..=u16::MAX).map(entry).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("there is one for each key"))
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
            let middle = u8::try_from(line.len() / 2).unwrap();
            let [x, o] = [b'X', b'O'].map(|mark| {
                line.bytes().rev().fold(0, |bits, byte| bits << 1 | u64::from(byte == mark)) << 8
            });
            let classifier = Classifier::new(WinRule { k: middle + 1 });
            assert_eq!(classifier.shapes([x, o], 8 + middle)[0], shape, "{line}");
            assert_eq!(classifier.shapes([o, x], 8 + middle)[1], shape, "{line}");
        }
    }
}
