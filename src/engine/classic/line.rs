//! The eight lines, and what a set of cells can make of them.

use std::fmt;

use super::cell::CellSet;

/// Three cells in a row, a column or a diagonal. It displays as `1-2-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line(CellSet);

impl Line {
    /// In ascending order of their cells.
    const ALL: [Self; 8] = [
        Self(CellSet::of(&[1, 2, 3])),
        Self(CellSet::of(&[1, 4, 7])),
        Self(CellSet::of(&[1, 5, 9])),
        Self(CellSet::of(&[2, 5, 8])),
        Self(CellSet::of(&[3, 5, 7])),
        Self(CellSet::of(&[3, 6, 9])),
        Self(CellSet::of(&[4, 5, 6])),
        Self(CellSet::of(&[7, 8, 9])),
    ];

    /// Its three cells.
    #[must_use]
    pub const fn cells(self) -> CellSet {
        self.0
    }

    /// The lines that lie wholly in `cells`.
    pub(super) fn within(cells: CellSet) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |line| line.0.is_subset(cells))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for cell in self.0 {
            write!(f, "{separator}{cell}")?;
            separator = "-";
        }
        Ok(())
    }
}

/// The cells that lie in a line with two other cells of `marks`, whether free or not.
pub(super) fn completing(marks: CellSet) -> CellSet {
    COMPLETING[usize::from(marks.bits())]
}

/// Whether `marks` holds a whole line.
pub(super) fn has_line(marks: CellSet) -> bool {
    !(completing(marks) & marks).is_empty()
}

/// The search asks this at every node, so the compiler works it out for every set.
static COMPLETING: [CellSet; CellSet::COUNT] = {
    let mut table = [CellSet::EMPTY; CellSet::COUNT];
    let mut marks = 0;
    while marks <= CellSet::ALL.bits() {
        let mut cells = 0;
        let mut lines = Line::ALL.as_slice();
        while let [Line(line), rest @ ..] = lines {
            let missing = line.bits() & !marks;
            match missing.count_ones() {
                0 => cells |= line.bits(),
                1 => cells |= missing,
                _ => {}
            }
            lines = rest;
        }
        table[marks as usize] = CellSet::from_bits(cells);
        marks += 1;
    }
    table
};
