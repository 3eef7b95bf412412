//! The two sides, and what they have written on a board.

use std::fmt;

use super::cell::{Cell, CellSet};
use super::variant::Variant;

/// One of the two sides, and the symbol that it writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Crosses, who usually start.
    X,
    /// Noughts.
    O,
}

impl Mark {
    /// Both marks, X first.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// `"X"` or `"O"`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }

    /// The mark of that name, in either letter case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|mark| mark.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A mark that is written on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who moves.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
}

/// The cells that each side holds. They need not make a possible position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    pub x: CellSet,
    pub o: CellSet,
}

impl Marks {
    pub const EMPTY: Self = Self { x: CellSet::EMPTY, o: CellSet::EMPTY };

    pub const fn of(&self, mark: Mark) -> CellSet {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub fn get(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.of(mark).contains(cell))
    }

    /// How many marks X has, and how many O has.
    pub fn counts(&self) -> [u16; 2] {
        [self.x.size(), self.o.size()]
    }

    pub fn with(self, cell: Cell, mark: Mark) -> Self {
        match mark {
            Mark::X => Self { x: self.x.with(cell), ..self },
            Mark::O => Self { o: self.o.with(cell), ..self },
        }
    }

    pub fn without(self, cell: Cell) -> Self {
        Self { x: self.x - CellSet::only(cell), o: self.o - CellSet::only(cell) }
    }

    /// An `X`, an `O` or a `.` for each cell, in reading order.
    pub fn text(&self, variant: Variant) -> String {
        let symbol = |cell| match self.get(cell) {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None => '.',
        };
        variant.cells().map(symbol).collect()
    }
}
