//! A board as the stones along each of its rows, columns and diagonals.

use crate::engine::board::{BitSet, Cell, Variant};

/// A cell as the search numbers it: 16 × row + column, both from 0, whatever the board's width.
pub type Square = u8;
pub type Squares = BitSet<Square, 4>;

/// 0 is the side that starts, which in renju is Black, and 1 the other.
pub type Side = usize;

/// Across, down, and the two diagonals: how far it is to the next square.
pub const STEPS: [u8; 4] = [1, 16, 17, 15];
pub const LINES: usize = 96;
/// The wall before each line's first square, in bits.
pub const MARGIN: u8 = 16;

/// For each line, the bits that are off the board.
pub type Walls = [u64; LINES];

/// For each line, the bits that each side holds.
#[derive(Clone)]
pub struct Stones([[u16; 2]; LINES]);

impl Stones {
    pub const NONE: Self = Self([[0; 2]; LINES]);

    pub fn put(&mut self, square: Square, side: Side) {
        for (line, place) in lines_through(square) {
            self.0[line][side & 1] |= 1 << place;
        }
    }

    /// Each side's stones along a line, from bit [`MARGIN`] on. Both sides hold the walls.
    #[inline]
    pub fn along(&self, line: usize, walls: &Walls) -> [u64; 2] {
        self.0[line].map(|stones| u64::from(stones) << MARGIN | walls[line])
    }
}

/// The line through `square` in each direction, and the square's place along it.
pub const fn lines_through(square: Square) -> [(usize, u8); 4] {
    let (row, col) = (square / 16, square % 16);
    let (r, c) = (row as usize, col as usize);
    [(r, col), (16 + c, row), (32 + 15 + r - c, row), (64 + r + c, row)]
}

/// The square at `other` along the line on which `square` is at `place`.
pub const fn step(square: Square, direction: usize, place: u8, other: u8) -> Square {
    square.wrapping_add(other.wrapping_sub(place).wrapping_mul(STEPS[direction]))
}

pub const fn square_of(variant: Variant, cell: Cell) -> Square {
    let (row, col) = variant.row_and_col(cell);
    16 * (row - 1) + col - 1
}

pub const fn cell_of(variant: Variant, square: Square) -> Cell {
    Cell::from_index(square as u16 / 16 * variant.cols() as u16 + square as u16 % 16)
}

pub fn walls_of(variant: Variant) -> Walls {
    let mut walls = [u64::MAX; LINES];
    for (line, place) in variant.cells().flat_map(|it| lines_through(square_of(variant, it))) {
        walls[line] ^= 1 << (MARGIN + place);
    }
    walls
}
