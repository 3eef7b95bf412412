//! An arrangement of marks, possible or not.

use std::fmt;
use std::str::FromStr;

use super::cell::{Cell, CellSet};
use crate::engine::bits::Bits;
use crate::engine::mark::Mark;
use crate::engine::notation::{self, ParseBoardError};
use crate::engine::rules::Marks;
use crate::engine::variant::Variant;

/// Any arrangement of marks. [`Position::new`](super::Position::new) checks that a game reaches it.
///
/// It displays as nine characters, `X...O....`, and parses from that and from the other forms that
/// people write:
///
/// ```
/// use tictactoe::engine::Board;
///
/// for text in ["x---o----", "X . . / . O . / . . .", "X,,,,O,,,,", "X234O6789"] {
///     assert_eq!(text.parse::<Board>()?.to_string(), "X...O....");
/// }
/// # Ok::<(), tictactoe::engine::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    x: CellSet,
    o: CellSet,
}

impl Board {
    /// The board with no marks.
    pub const EMPTY: Self = Self { x: CellSet::EMPTY, o: CellSet::EMPTY };

    /// For sets that share no cell.
    pub(super) const fn of(x: CellSet, o: CellSet) -> Self {
        Self { x, o }
    }

    pub(super) fn from_marks(marks: Marks) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| marks.of(mark).filter_map(Cell::new).collect());
        Self::of(x, o)
    }

    pub(super) fn marks(self) -> Marks {
        let numbers = |cells: CellSet| Bits([u64::from(cells.bits()) << 1, 0, 0, 0]);
        Marks { x: numbers(self.x), o: numbers(self.o) }
    }

    /// The mark on `cell`, if any.
    #[must_use]
    pub fn get(self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.cells(mark).contains(cell))
    }

    /// The cells that hold `mark`.
    #[must_use]
    pub const fn cells(self, mark: Mark) -> CellSet {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// The cells that hold no mark.
    #[must_use]
    pub fn free_cells(self) -> CellSet {
        !(self.x | self.o)
    }

    /// The board with `mark` on `cell`, in place of whatever was there.
    #[must_use]
    pub fn with(self, cell: Cell, mark: Mark) -> Self {
        let elsewhere = !CellSet::EMPTY.with(cell);
        let (x, o) = match mark {
            Mark::X => (self.x.with(cell), self.o & elsewhere),
            Mark::O => (self.x & elsewhere, self.o.with(cell)),
        };
        Self { x, o }
    }

    /// The least of its eight rotations and reflections, which they all share.
    pub(super) fn canonical(self) -> Self {
        [self, self.mapped(Cell::transposed)]
            .into_iter()
            .flat_map(|side| {
                std::iter::successors(Some(side), |board| Some(board.mapped(Cell::rotated))).take(4)
            })
            .min_by_key(|board| (board.x.bits(), board.o.bits()))
            .unwrap_or(self)
    }

    fn mapped(self, symmetry: fn(Cell) -> Cell) -> Self {
        Self::of(self.x.iter().map(symmetry).collect(), self.o.iter().map(symmetry).collect())
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self::from_marks(notation::read(text, Variant::CLASSIC)?.marks))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [b'.'; Cell::COUNT as usize];
        for (cells, symbol) in [(self.x, b'X'), (self.o, b'O')] {
            for cell in cells {
                text[cell.index()] = symbol;
            }
        }
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
