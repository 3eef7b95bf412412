//! How the squares of one variant's board lie, worked out once for a search.

use super::classifier::Classifier;
use super::pattern::{self, Patterns};
use crate::engine::board::luck::mix;
use crate::engine::board::{Cell, Variant};
use crate::engine::variants::mnk::lines::Squares;
use crate::engine::variants::mnk::lines::{Square, Walls, cell_of, square_of, walls_of};
use crate::engine::variants::mnk::win_rule::WinRule;

/// Moves are looked for within so many rows and columns of a stone, and one more in line with it.
const NEAR: u8 = 2;

pub struct Geometry {
    pub variant: Variant,
    pub classifier: Classifier,
    /// Each side's table of patterns.
    pub patterns: [&'static Patterns; 2],
    /// How far along a line a stone can change a shape.
    pub reach: u8,
    pub all: Squares,
    pub walls: Walls,
    /// The squares that are near each square.
    pub near: Vec<Squares>,
    /// The squares that can share a five with each square.
    pub star: Vec<Squares>,
    /// Sets equal moves apart: the middle first, then by chance.
    pub bias: [i16; 256],
}

impl Geometry {
    pub fn new(variant: Variant, seed: u64) -> Self {
        let all: Squares = variant.cells().map(|cell| square_of(variant, cell)).collect();
        let rules = WinRule::of(variant);
        let mut geometry = Self {
            variant,
            classifier: Classifier::new(variant),
            patterns: rules.map(pattern::table),
            reach: rules[0].reach(),
            all,
            walls: walls_of(variant),
            near: vec![Squares::EMPTY; 256],
            star: vec![Squares::EMPTY; 256],
            bias: [0; 256],
        };
        for square in all {
            let (row, col, index) = (square / 16, square % 16, usize::from(square));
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

    pub const fn cell(&self, square: Square) -> Cell {
        cell_of(self.variant, square)
    }

    /// The one to four squares in the middle.
    pub fn middle(&self) -> Squares {
        let is_middle = |place: u8, side: u8| (2 * place + 1).abs_diff(side) <= 1;
        let (rows, cols) = (self.variant.rows(), self.variant.cols());
        self.all
            .filter(|square| is_middle(square / 16, rows) && is_middle(square % 16, cols))
            .collect()
    }
}
