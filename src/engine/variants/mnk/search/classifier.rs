//! Reading the line through a free cell for both sides, from tables wherever those stay small.

use std::sync::OnceLock;

use super::shape::Shape;
use super::view::{self, Outlook, SIGHT, View};
use crate::engine::board::{Overline, Variant};
use crate::engine::variants::mnk::win_rule::WinRule;

/// The tables cover so many cells before a free one, and as many after it.
const WINDOW: u8 = 5;
const MAX_TABLED_K: u8 = WINDOW + 1;
/// There are fewer outlooks than this on so many cells.
const MAX_OUTLOOKS: usize = 128;

/// How many times longer a position takes, at most, where lines of `k` are too long for a table.
pub fn slowness(k: u8) -> u32 {
    match u32::from(k) {
        _ if k <= MAX_TABLED_K => 1,
        k => 3 + (k - 5) * (k - 2) / 2,
    }
}

/// One line through a free cell, as one side reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading(u16);

impl Reading {
    #[expect(clippy::cast_possible_truncation, reason = "a segment takes eleven bits")]
    const fn new(segment: usize, shape: Shape) -> Self {
        Self((segment as u16) << 4 | shape as u16)
    }

    /// The number of its [segment](view::segment).
    pub const fn segment(self) -> usize {
        self.0 as usize >> 4
    }

    /// The number of the [`Shape`] that a stone on the cell would make.
    pub const fn shape(self) -> u16 {
        self.0 & 15
    }
}

struct Tables {
    /// The number of the outlook before a cell and of that after it, by the stones that both sides
    /// have there.
    outlooks: [[u8; 1 << (2 * WINDOW)]; 2],
    /// Each side's reading, by those two numbers.
    readings: Vec<[[Reading; 2]; MAX_OUTLOOKS]>,
}

impl Tables {
    fn new(rules: [WinRule; 2]) -> Self {
        let reach = rules[0].reach().max(SIGHT);
        let all = view::outlooks(reach);
        let outlooks = [mirrored, |bits| bits].map(|nearest_first| {
            std::array::from_fn(|key| {
                let stones = [key % (1 << WINDOW), key >> WINDOW].map(|it| it.to_le_bytes()[0]);
                let outlook = view::outlook(stones.map(nearest_first), reach);
                all.partition_point(|&it| it < outlook).to_le_bytes()[0]
            })
        });
        let between = |before: Outlook, after: Outlook| {
            [0, 1].map(|side| {
                let ends = [before, after].map(|end| [end[side], end[1 - side]]);
                Reading::new(view::segment(ends), shape(before[side], after[side], rules[side]))
            })
        };
        let row = |&before| {
            std::array::from_fn(|it| {
                all.get(it).map_or_else(<_>::default, |&it| between(before, it))
            })
        };
        Self { outlooks, readings: all.iter().map(row).collect() }
    }
}

/// The low [`WINDOW`] bits in reverse order.
const fn mirrored(bits: u8) -> u8 {
    bits.reverse_bits() >> (8 - WINDOW)
}

/// What a stone would make between two views.
pub fn shape(before: View, after: View, rule: WinRule) -> Shape {
    let [own, blocked] = [0, 1].map(|part| {
        let line = u64::from(mirrored(before.bits()[part]))
            | u64::from(after.bits()[part]) << (WINDOW + 1);
        line >> (WINDOW - rule.reach())
    });
    Shape::of(own, blocked, rule)
}

#[derive(Clone, Copy)]
pub struct Classifier {
    rules: [WinRule; 2],
    tables: &'static Tables,
    /// Whether the shapes in the tables are right. The segments are, under any rules.
    has_shapes: bool,
}

impl Classifier {
    pub fn new(variant: Variant) -> Self {
        static FREESTYLE: [OnceLock<Tables>; MAX_TABLED_K as usize + 1] =
            [const { OnceLock::new() }; _];
        static EXACT: OnceLock<Tables> = OnceLock::new();
        static RENJU: OnceLock<Tables> = OnceLock::new();

        let (rules, k) = (WinRule::of(variant), variant.in_a_row().min(MAX_TABLED_K));
        let tables = match variant.overline() {
            Overline::Wins => &FREESTYLE[usize::from(k)],
            Overline::IsNothing => &EXACT,
            Overline::Renju => &RENJU,
        };
        let tables = tables.get_or_init(|| Tables::new(rules.map(|rule| WinRule { k, ..rule })));
        Self { rules, tables, has_shapes: k == variant.in_a_row() }
    }

    /// How far along a line a stone can change a reading.
    #[inline]
    pub fn reach(self) -> u8 {
        self.rules[0].reach().max(SIGHT)
    }

    /// Both sides' readings at the free cell that is bit `place` of each side's `line`.
    #[expect(clippy::cast_possible_truncation, reason = "only the cells within reach matter")]
    #[inline(always)]
    pub fn read(&self, line: [u64; 2], place: u8) -> [Reading; 2] {
        let [first, second] = line.map(|stones| (stones >> (place - WINDOW)) as usize);
        let outlook = |end: usize, from: u8| {
            let key =
                (first >> from) % (1 << WINDOW) + (((second >> from) % (1 << WINDOW)) << WINDOW);
            usize::from(self.tables.outlooks[end][key]) % MAX_OUTLOOKS
        };
        let readings = self.tables.readings[outlook(0, 0)][outlook(1, WINDOW + 1)];
        if self.has_shapes { readings } else { self.with_shapes(readings, line, place) }
    }

    #[inline(never)]
    fn with_shapes(&self, readings: [Reading; 2], line: [u64; 2], place: u8) -> [Reading; 2] {
        [0, 1].map(|side| {
            let rule = self.rules[side];
            let near = |stones: u64| stones >> (place - rule.reach());
            Reading::new(
                readings[side].segment(),
                Shape::of(near(line[side]), near(line[1 - side]), rule),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Shape::*;
    use super::*;

    /// The shapes of the side that starts and of the other, if either had the stones `X`.
    fn shapes_of(line: &str, variant: Variant) -> [Shape; 2] {
        let [x, o] = [b'X', b'O'].map(|mark| {
            line.bytes().rev().fold(0, |bits, byte| bits << 1 | u64::from(byte == mark)) << 8
        });
        let place = 8 + u8::try_from(line.find('*').unwrap()).unwrap();
        let classifier = Classifier::new(variant);
        [classifier.read([x, o], place)[0], classifier.read([o, x], place)[1]]
            .map(|reading| Shape::ALL[usize::from(reading.shape())])
    }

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
            let variant = Variant::new(15, 15, u8::try_from(line.len() / 2 + 1).unwrap()).unwrap();
            assert_eq!(shapes_of(line, variant), [shape; 2], "{line}");
        }
    }

    #[test]
    fn a_stone_too_many_spoils_a_shape_for_those_who_need_exactly_five() {
        for (line, free, exact, black) in [
            ("OXXXXX*O", Five, Dead, Overline),
            ("OXXX*XXO", Five, Dead, Overline),
            ("X.XXX*..", OpenFour, ClosedFour, ClosedFour),
            ("OX.XX*.XO", OpenFour, OpenFour, TwoFours),
            ("OX..XX*..XO", WideThree, ClosedThree, ClosedThree),
            ("...XX*...", WideThree, WideThree, WideThree),
        ] {
            assert_eq!(shapes_of(line, Variant::GOMOKU), [free; 2], "{line}");
            assert_eq!(shapes_of(line, Variant::GOMOKU_EXACT), [exact; 2], "{line}");
            assert_eq!(shapes_of(line, Variant::RENJU), [black, free], "{line}");
        }
    }

    #[test]
    fn the_tables_agree_with_working_each_shape_out() {
        let sizes = ["5x5x3", "5x5x4", "gomoku", "9x9x6", "gomoku-exact", "renju"];
        for variant in sizes.map(|name| name.parse().unwrap()) {
            let tabled = Classifier::new(variant);
            let direct = Classifier { has_shapes: false, ..tabled };
            for squares in 0..3_u64.pow(10) {
                let line = [1, 2].map(|stone| {
                    let held = (0..10).filter(|&at| squares / 3_u64.pow(at) % 3 == stone);
                    held.map(|at| 1 << (at + at / 5)).sum()
                });
                assert_eq!(tabled.read(line, 5), direct.read(line, 5), "{variant} {line:?}");
            }
        }
    }
}
