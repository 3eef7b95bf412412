//! Finding both sides' [`Shape`]s at a square, from tables wherever those stay small.

use std::sync::OnceLock;

use super::shape::Shape;
use crate::engine::board::{Overline, Variant};
use crate::engine::variants::mnk::win_rule::WinRule;

/// The tables cover so many squares before a free one, and as many after it.
const REACH: u8 = 5;
const MAX_TABLED_K: u8 = REACH + 1;

/// How many times longer a position takes, at most, where lines of `k` are too long for a table.
pub fn slowness(k: u8) -> u32 {
    match u32::from(k) {
        _ if k <= MAX_TABLED_K => 1,
        k => 3 + (k - 5) * (k - 2) / 2,
    }
}

/// What one side sees in one direction from a square: its own stones as bits, the nearest first, up
/// to a last set bit that stands for whatever blocks it.
type View = u8;
const VIEWS: usize = 2 << REACH;

struct ShapeTables {
    /// Each side's views before a square and after it, by the stones that both have there.
    views: [[[View; 2]; 1 << (2 * REACH)]; 2],
    /// For each side, by its two views.
    shapes: [[[Shape; VIEWS]; VIEWS]; 2],
}

impl ShapeTables {
    fn new(rules: [WinRule; 2]) -> Self {
        let views = [mirrored, |bits| bits].map(|nearest_first| {
            std::array::from_fn(|key| {
                let [first, second] = [key % (1 << REACH), key >> REACH].map(nearest_first);
                [view(first, second), view(second, first)]
            })
        });
        let shapes = rules.map(|rule| {
            std::array::from_fn(|before| std::array::from_fn(|after| shape(before, after, rule)))
        });
        Self { views, shapes }
    }
}

/// The low [`REACH`] bits in reverse order.
const fn mirrored(bits: usize) -> usize {
    bits.reverse_bits() >> (usize::BITS - REACH as u32)
}

fn view(own: usize, blocked: usize) -> View {
    let end = 1 << (blocked | 1 << REACH).trailing_zeros();
    (own % end + end).to_le_bytes()[0]
}

#[expect(clippy::cast_possible_truncation, reason = "a line has eleven bits")]
fn shape(before: usize, after: usize, rule: WinRule) -> Shape {
    let [before, after] = [before, after].map(|view| {
        let end = 1 << view.max(1).ilog2();
        [view % end, end]
    });
    let line = |part: usize| mirrored(before[part]) | after[part] << (REACH + 1);
    let [own, blocked] = [0, 1].map(|part| (line(part) >> (REACH - rule.reach())) as u32);
    Shape::of(own, blocked, rule)
}

#[derive(Clone, Copy)]
pub struct Classifier {
    rules: [WinRule; 2],
    tables: Option<&'static ShapeTables>,
}

impl Classifier {
    pub fn new(variant: Variant) -> Self {
        static TABLES: [OnceLock<ShapeTables>; MAX_TABLED_K as usize + 1] =
            [const { OnceLock::new() }; _];
        static EXACT: OnceLock<ShapeTables> = OnceLock::new();
        static RENJU: OnceLock<ShapeTables> = OnceLock::new();

        let rules = WinRule::of(variant);
        let tables = match variant.overline() {
            Overline::Wins => TABLES.get(usize::from(variant.in_a_row())),
            Overline::IsNothing => Some(&EXACT),
            Overline::Renju => Some(&RENJU),
        };
        Self { rules, tables: tables.map(|tables| tables.get_or_init(|| ShapeTables::new(rules))) }
    }

    /// Both sides' shapes at the free square that is bit `place` of each side's `line`. Both sides hold a wall.
    #[expect(clippy::cast_possible_truncation, reason = "only the squares within reach matter")]
    #[inline]
    pub fn shapes(self, line: [u64; 2], place: u8) -> [Shape; 2] {
        let Some(ShapeTables { views, shapes }) = self.tables else {
            return [0, 1].map(|side| {
                let rule = self.rules[side];
                let near = |stones: u64| (stones >> (place - rule.reach())) as u32;
                Shape::of(near(line[side]), near(line[1 - side]), rule)
            });
        };
        let [first, second] = line.map(|stones| (stones >> (place - REACH)) as usize);
        let key = |from: u8| {
            (first >> from) % (1 << REACH) + (((second >> from) % (1 << REACH)) << REACH)
        };
        let (before, after) = (views[0][key(0)], views[1][key(REACH + 1)]);
        [0, 1].map(|side| {
            shapes[side][usize::from(before[side]) % VIEWS][usize::from(after[side]) % VIEWS]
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
        [classifier.shapes([x, o], place)[0], classifier.shapes([o, x], place)[1]]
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
            let direct = Classifier { tables: None, ..tabled };
            for squares in 0..3_u64.pow(10) {
                let line = [1, 2].map(|stone| {
                    let held = (0..10).filter(|&at| squares / 3_u64.pow(at) % 3 == stone);
                    held.map(|at| 1 << (at + at / 5)).sum()
                });
                assert_eq!(tabled.shapes(line, 5), direct.shapes(line, 5), "{variant} {line:?}");
            }
        }
    }
}
