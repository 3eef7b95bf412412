//! How the cells of one variant's board lie, worked out once for a search.

use super::classifier::Classifier;
use super::pattern::{self, Patterns};
use crate::engine::board::luck::mix;
use crate::engine::board::{Cell, CellSet, PerCell, Variant};
use crate::engine::variants::mnk::lines::{Crossing, crossings, strides};
use crate::engine::variants::mnk::win_rule::WinRule;

/// Moves are looked for within so many rows and columns of a stone, and one more in line with it.
const NEAR: i8 = 2;
const RAYS: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

pub struct Geometry {
    pub variant: Variant,
    pub classifier: Classifier,
    /// Each side's table of patterns.
    pub patterns: [&'static Patterns; 2],
    pub all: CellSet,
    pub strides: [u16; 4],
    pub sites: PerCell<Site>,
    pub surroundings: PerCell<Surroundings>,
}

/// Where one cell lies.
#[derive(Clone, Copy, Default)]
pub struct Site {
    pub crossings: [Crossing; 4],
    pub row: u8,
    pub col: u8,
    /// Sets equal moves apart: the middle first, then by chance.
    pub bias: i16,
}

/// The cells around one cell.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub near: CellSet,
    /// Those that can share a five with it.
    pub star: CellSet,
    /// Those whose readings change with a stone on it.
    pub in_sight: CellSet,
}

impl Geometry {
    pub fn new(variant: Variant, seed: u64) -> Self {
        let classifier = Classifier::new(variant);
        Self {
            variant,
            classifier,
            patterns: WinRule::of(variant).map(pattern::table),
            all: CellSet::up_to(variant.cell_count()),
            strides: strides(variant),
            sites: PerCell::from_fn(variant.cells(), |cell| Site::of(variant, cell, seed)),
            surroundings: PerCell::from_fn(variant.cells(), |cell| {
                Surroundings::of(variant, cell, classifier.reach())
            }),
        }
    }

    /// The one to four cells in the middle.
    pub fn middle(&self) -> CellSet {
        self.all
            .filter(|&cell| off_middle(self.variant, cell).iter().all(|&off| off <= 1))
            .collect()
    }
}

impl Site {
    fn of(variant: Variant, cell: Cell, seed: u64) -> Self {
        let (row, col) = variant.row_and_col(cell);
        let distance = off_middle(variant, cell).iter().sum::<u8>() / 2;
        let chance = mix(seed ^ mix(cell.number().into())).to_le_bytes()[0] % 4;
        let bias = i16::from(chance) - i16::from(distance / 2);
        Self { crossings: crossings(variant, cell), row, col, bias }
    }
}

impl Surroundings {
    fn of(variant: Variant, cell: Cell, reach: u8) -> Self {
        let (row, col) = variant.row_and_col(cell);
        let at = move |(down, right): (i8, i8)| {
            variant.cell(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        };
        let rays = |length: u8| -> CellSet {
            let ray = |(down, right)| {
                (1..=length.cast_signed()).map_while(move |steps| at((steps * down, steps * right)))
            };
            RAYS.into_iter().flat_map(ray).collect()
        };
        let square = (-NEAR..=NEAR).flat_map(|down| (-NEAR..=NEAR).map(move |right| (down, right)));
        let near = rays(NEAR.cast_unsigned() + 1) | square.filter_map(at).collect();
        Self { near, star: rays(variant.in_a_row() - 1).with(cell), in_sight: rays(reach) }
    }
}

/// How far `cell` lies from the middle row and from the middle column, in half cells.
fn off_middle(variant: Variant, cell: Cell) -> [u8; 2] {
    let (row, col) = variant.row_and_col(cell);
    [(2 * row - 1).abs_diff(variant.rows()), (2 * col - 1).abs_diff(variant.cols())]
}
