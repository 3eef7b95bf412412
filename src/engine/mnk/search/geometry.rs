//! How the squares of one variant's board lie, worked out once for a search.

use super::pattern::{PATTERNS, Pattern};
use super::shape::Classifier;
use crate::engine::bits::Bits;
use crate::engine::luck::mix;
use crate::engine::mnk::win_rule::WinRule;
use crate::engine::variant::Variant;

/// 16 × row + column, both from 0. Unlike a cell's number it does not depend on the width.
pub type Square = u8;

/// Across, down, and the two diagonals: how far it is to the next square.
pub const STEPS: [u8; 4] = [1, 16, 17, 15];
pub const LINES: usize = 96;
/// The wall before each line's first square, in bits.
pub const MARGIN: u8 = 16;

/// Moves are looked for within so many rows and columns of a stone, and one more in line with it.
const NEAR: u8 = 2;

pub struct Geometry {
    pub variant: Variant,
    pub classifier: Classifier,
    pub patterns: &'static [Pattern; 1 << 16],
    pub all: Bits,
    /// For each line, the bits that are off the board.
    pub walls: [u64; LINES],
    pub near: Vec<Bits>,
    /// The squares that can share a five with each square.
    pub star: Vec<Bits>,
    /// Sets equal moves apart: the middle first, then by chance.
    pub bias: [i16; 256],
}

/// The line through `square` in each direction, and the square's place along it.
pub const fn lines_through(square: Square) -> [(usize, u8); 4] {
    let (row, col) = (square / 16, square % 16);
    let (r, c) = (row as usize, col as usize);
    [(r, col), (16 + c, row), (32 + 15 + r - c, row), (64 + r + c, row)]
}

impl Geometry {
    pub fn new(variant: Variant, seed: u64) -> Self {
        let all: Bits = (1..=variant.cells()).map(|cell| square_of(variant, cell)).collect();
        let mut geometry = Self {
            variant,
            classifier: Classifier::new(WinRule::of(variant)),
            patterns: &PATTERNS,
            all,
            walls: [u64::MAX; LINES],
            near: vec![Bits::EMPTY; 256],
            star: vec![Bits::EMPTY; 256],
            bias: [0; 256],
        };
        for square in all {
            let (row, col, index) = (square / 16, square % 16, usize::from(square));
            for (line, place) in lines_through(square) {
                geometry.walls[line] ^= 1 << (MARGIN + place);
            }
            for other in all {
                let (rows, cols) = (row.abs_diff(other / 16), col.abs_diff(other % 16));
                let is_in_line = rows == cols || rows.min(cols) == 0;
                if rows.max(cols) <= NEAR + u8::from(is_in_line) {
                    geometry.near[index].toggle(other);
                }
                if rows.max(cols) < variant.in_a_row() && is_in_line {
                    geometry.star[index].toggle(other);
                }
            }
            let off_middle =
                (2 * row + 1).abs_diff(variant.rows()) + (2 * col + 1).abs_diff(variant.cols());
            let chance = mix(seed ^ mix(square.into())).to_le_bytes()[0] % 4;
            geometry.bias[index] = i16::from(chance) - i16::from(off_middle / 2);
        }
        geometry
    }

    pub const fn cell(&self, square: Square) -> u8 {
        square / 16 * self.variant.cols() + square % 16 + 1
    }

    /// The one to four squares in the middle.
    pub fn middle(&self) -> Bits {
        let is_middle = |place: u8, side: u8| (2 * place + 1).abs_diff(side) <= 1;
        let (rows, cols) = (self.variant.rows(), self.variant.cols());
        self.all
            .filter(|square| is_middle(square / 16, rows) && is_middle(square % 16, cols))
            .collect()
    }
}

pub const fn square_of(variant: Variant, cell: u8) -> Square {
    let (row, col) = variant.place(cell);
    16 * (row - 1) + col - 1
}
