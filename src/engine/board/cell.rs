//! The two ways to name a cell: by its number, and by its point.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::bits::{BitSet, Member};

/// A cell of a board, numbered from 1 in reading order.
///
/// Its row and column depend on the board's width, so ask the [`Variant`](super::Variant) for those.
///
/// ```
/// use tictactoe::engine::{Cell, Variant};
///
/// let cell = Cell::new(6).unwrap();
/// assert_eq!(Variant::CLASSIC.row_and_col(cell), (2, 3));
/// assert_eq!(Variant::GOMOKU.row_and_col(cell), (1, 6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The highest number that a cell can have, which is enough for 20×20.
    pub const MAX: u16 = 400;

    /// The cell of that number, if it is from 1 to [`MAX`](Self::MAX).
    #[must_use]
    pub const fn new(number: u16) -> Option<Self> {
        if matches!(number, 1..=Self::MAX) { Some(Self(number)) } else { None }
    }

    /// Its number, counted from 1.
    #[must_use]
    pub const fn number(self) -> u16 {
        self.0
    }

    /// Its index in an array of all the cells, counted from 0.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The cell with an [`index`](Self::index) that is known to be on a board.
    pub(in crate::engine) const fn from_index(index: u16) -> Self {
        Self(index + 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Member for Cell {
    fn bit(self) -> usize {
        self.0.into()
    }

    #[expect(clippy::cast_possible_truncation, reason = "it came from a cell")]
    fn from_bit(bit: usize) -> Self {
        Self(bit as u16)
    }
}

pub type CellSet = BitSet<Cell, { Cell::MAX as usize / 64 + 1 }>;

impl CellSet {
    /// The cells from 1 to `last`.
    pub fn up_to(last: u16) -> Self {
        let word = |index: usize| {
            let bits = (usize::from(last) + 1).saturating_sub(64 * index);
            if bits >= 64 { u64::MAX } else { (1 << bits) - 1 }
        };
        let mut words = std::array::from_fn(word);
        // No cell has the number 0.
        words[0] &= !1;
        Self::from_words(words)
    }
}

/// A value for each cell of any board.
#[derive(Clone)]
pub struct PerCell<T>([T; Cell::MAX as usize + 1]);

impl<T: Copy + Default> PerCell<T> {
    /// The `value` of each of `cells`, and the default for any other.
    pub fn from_fn(cells: impl Iterator<Item = Cell>, value: impl Fn(Cell) -> T) -> Self {
        let mut values = Self::default();
        cells.for_each(|cell| values[cell] = value(cell));
        values
    }
}

impl<T: Copy + Default> Default for PerCell<T> {
    fn default() -> Self {
        Self([T::default(); _])
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.bit()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.bit()]
    }
}

/// A cell's name as on a chessboard: a letter from `a` at the left, `i` included, and a number from
/// 1 at the bottom.
///
/// ```
/// use tictactoe::engine::Variant;
///
/// let centre = Variant::GOMOKU.cell_at("H8".parse()?).unwrap();
/// assert_eq!(centre.number(), 113);
/// assert_eq!(Variant::GOMOKU.point(centre).to_string(), "h8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// Counted from 1 at the left.
    pub(super) col: u8,
    /// Counted from 1 at the bottom. It may lie far off any board.
    pub(super) number: u32,
}

/// The text is not a [`Point`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is a column's letter and then a row's number, as in h8")]
#[non_exhaustive]
pub struct ParsePointError;

impl Point {
    /// The letter of its column, in lower case.
    #[must_use]
    pub const fn letter(self) -> char {
        (b'a' - 1 + self.col) as char
    }

    /// The number of its row, counted from 1 at the bottom.
    #[must_use]
    pub const fn number(self) -> u32 {
        self.number
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        let (letter, digits) = text.trim().split_at_checked(1).ok_or(ParsePointError)?;
        let letter = letter.bytes().find(u8::is_ascii_alphabetic).ok_or(ParsePointError)?;
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParsePointError);
        }
        Ok(Self {
            col: letter.to_ascii_lowercase() - b'a' + 1,
            number: digits.parse().unwrap_or(u32::MAX),
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.number)
    }
}
