//! Cells, and sets of them as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

/// A square of the board, numbered in reading order.
///
/// ```text
/// 1 2 3
/// 4 5 6
/// 7 8 9
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Cells on the board.
    pub(super) const COUNT: u8 = 9;
    /// Cells in a row or a column.
    const PER_SIDE: u8 = 3;

    /// The cell of that number, if it is 1 to 9.
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=Self::COUNT => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// The cell in that row and column, if both are 1 to 3, counted from the top left.
    #[must_use]
    pub const fn at(row: u8, col: u8) -> Option<Self> {
        match (row, col) {
            (1..=Self::PER_SIDE, 1..=Self::PER_SIDE) => Self::new((row - 1) * Self::PER_SIDE + col),
            _ => None,
        }
    }

    /// Its number, 1 to 9.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its row, 1 to 3 from the top.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.0 / Self::PER_SIDE + 1
    }

    /// Its column, 1 to 3 from the left.
    #[must_use]
    pub const fn col(self) -> u8 {
        self.0 % Self::PER_SIDE + 1
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Where it lands when the board is flipped over the 1-5-9 diagonal.
    pub(super) const fn transposed(self) -> Self {
        Self((self.col() - 1) * Self::PER_SIDE + self.row() - 1)
    }

    /// Where it lands when the board is turned a quarter clockwise.
    pub(super) const fn rotated(self) -> Self {
        Self(self.col() * Self::PER_SIDE - self.row())
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.number()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

/// A set of cells, one bit each. It iterates in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u16);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// Every cell.
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);

    pub(super) const CENTER: Self = Self::of(&[5]);
    pub(super) const CORNERS: Self = Self::of(&[1, 3, 7, 9]);
    pub(super) const EDGES: Self = Self::of(&[2, 4, 6, 8]);

    /// How many different sets there are.
    pub(super) const COUNT: usize = 1 << Cell::COUNT;

    /// Spells a constant by its cell numbers.
    pub(super) const fn of(mut numbers: &[u8]) -> Self {
        let mut bits = 0;
        while let [number, rest @ ..] = numbers {
            bits |= 1 << (*number - 1);
            numbers = rest;
        }
        Self(bits)
    }

    pub(super) const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(super) const fn bits(self) -> u16 {
        self.0
    }

    /// Whether `cell` is in the set.
    #[must_use]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & (1 << cell.0) != 0
    }

    /// The set with `cell` added.
    #[must_use]
    pub const fn with(self, cell: Cell) -> Self {
        Self(self.0 | (1 << cell.0))
    }

    /// How many cells it holds.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a u16 has at most 16 ones")]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether it holds no cell.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its lowest cell.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a u16 has at most 16 zeros")]
    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell(self.0.trailing_zeros() as u8)) }
    }

    /// Its cells in ascending order.
    #[must_use]
    pub const fn iter(self) -> Cells {
        Cells(self)
    }

    pub(super) fn is_subset(self, other: Self) -> bool {
        self & other == self
    }

    /// This set, or `fallback` if it is empty.
    pub(super) const fn or(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::number)).finish()
    }
}

/// The cells of a [`CellSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let lowest = self.0.first()?;
        let bits = self.0.bits();
        self.0 = CellSet(bits & (bits - 1));
        Some(lowest)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::from(self.0.len());
        (left, Some(left))
    }
}

impl ExactSizeIterator for Cells {}
