//! A board as the stones along each of its rows, columns and diagonals.

use crate::engine::board::{Cell, Variant};

/// 0 is the side that starts, which in renju is Black, and 1 the other.
pub type Side = usize;

/// The rows, columns and diagonals of the largest board.
pub const MAX_LINES: usize = 6 * Variant::MAX_SIDE as usize - 2;
/// The wall before each line's first cell, in bits.
const MARGIN: u8 = Variant::MAX_SIDE;

/// Where a cell lies on one of its four lines.
#[derive(Clone, Copy, Default)]
pub struct Crossing {
    /// The number of the line.
    pub line: u8,
    /// The cell's bit along it.
    pub place: u8,
}

/// For each line, the bits that each side holds. Both sides hold those that are off the board.
#[derive(Clone)]
pub struct Stones([[u64; 2]; MAX_LINES]);

impl Stones {
    pub fn none(variant: Variant) -> Self {
        let (rows, cols) = (variant.rows(), variant.cols());
        let diagonals = (1..rows + cols).map(|nth| nth.min(rows + cols - nth).min(rows).min(cols));
        let straight = (0..rows).map(|_| cols).chain((0..cols).map(|_| rows));
        let mut lengths = straight.chain(diagonals.clone()).chain(diagonals);
        Self(std::array::from_fn(|_| [!(((1 << lengths.next().unwrap_or(0)) - 1) << MARGIN); 2]))
    }

    /// Puts a stone on a free cell, or takes it away again.
    #[inline]
    pub fn toggle(&mut self, crossings: [Crossing; 4], side: Side) {
        for Crossing { line, place } in crossings {
            self.0[usize::from(line)][side & 1] ^= 1 << place;
        }
    }

    #[inline]
    pub fn along(&self, line: u8) -> [u64; 2] {
        self.0[usize::from(line)]
    }
}

pub const fn line_count(variant: Variant) -> usize {
    3 * (variant.rows() + variant.cols()) as usize - 2
}

/// The lines through `cell`: across, down, down to the right, and down to the left.
#[inline]
pub fn crossings(variant: Variant, cell: Cell) -> [Crossing; 4] {
    let (rows, cols) = (variant.rows(), variant.cols());
    let (row, col) = variant.row_and_col(cell);
    let (above, left, right) = (row - 1, col - 1, cols - col);
    let (straight, diagonals) = (rows + cols, rows + cols - 1);
    [
        (above, left),
        (rows + left, above),
        (straight + above + right, above.min(left)),
        (straight + diagonals + above + left, above.min(right)),
    ]
    .map(|(line, before)| Crossing { line, place: MARGIN + before })
}

/// By how much a cell's number grows with each step along each of its [`crossings`].
pub const fn strides(variant: Variant) -> [u16; 4] {
    let cols = variant.cols() as u16;
    [1, cols, cols + 1, cols - 1]
}

/// The cell at `other` along a line of that `stride`, on which `cell` is at `place`.
#[inline]
pub const fn step(cell: Cell, stride: u16, place: u8, other: u8) -> Cell {
    Cell::from_index(cell.number() + other as u16 * stride - place as u16 * stride - 1)
}
