//! A position as the side to move sees it, and the tactics that need no search.

use super::cell::{Cell, CellSet};
use super::line::{completing, has_line};

/// Play does not depend on which mark is to move, so the search and the tables work on this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct View {
    pub own: CellSet,
    pub theirs: CellSet,
}

impl View {
    /// One more than the highest [`index`](Self::index).
    pub const INDEXES: usize = 3_usize.pow(Cell::COUNT as u32);

    /// The board read as a number in base three.
    pub fn index(self) -> usize {
        let base_three = |cells: CellSet| usize::from(BASE_THREE[usize::from(cells.bits())]);
        base_three(self.own) + 2 * base_three(self.theirs)
    }

    pub fn free(self) -> CellSet {
        !(self.own | self.theirs)
    }

    pub fn faces_a_line(self) -> bool {
        has_line(self.theirs)
    }

    pub fn is_over(self) -> bool {
        self.faces_a_line() || self.free().is_empty()
    }

    pub fn legal_moves(self) -> CellSet {
        if self.faces_a_line() { CellSet::EMPTY } else { self.free() }
    }

    /// What the opponent sees once the mover has taken the free `cell`.
    pub const fn after(self, cell: Cell) -> Self {
        Self { own: self.theirs, theirs: self.own.with(cell) }
    }

    /// What the opponent would see if it were to move now.
    pub const fn passed(self) -> Self {
        Self { own: self.theirs, theirs: self.own }
    }

    /// The cells on which the mover wins at once.
    pub fn wins(self) -> CellSet {
        completing(self.own) & self.free()
    }

    /// The free cells that complete no line of the mover's.
    pub fn harmless(self) -> CellSet {
        self.free() & !self.wins()
    }

    /// The cells on which the opponent would win.
    pub fn blocks(self) -> CellSet {
        self.passed().wins()
    }

    /// The cells that leave the mover two or more cells to win on, and the opponent none.
    pub fn forks(self) -> CellSet {
        let is_fork = |&cell: &Cell| {
            let reply = self.after(cell);
            reply.blocks().len() >= 2 && reply.wins().is_empty()
        };
        self.free().iter().filter(is_fork).collect()
    }

    /// The free cells that `cell` would newly line up with one more of the mover's.
    pub fn threats_through(self, cell: Cell) -> CellSet {
        let pairs = self.own.iter().map(|other| [cell, other].into_iter().collect());
        pairs.map(completing).fold(CellSet::EMPTY, |all, third| all | third) & self.free()
    }
}

/// Each set's bits, read as digits in base three.
static BASE_THREE: [u16; CellSet::COUNT] = {
    let mut table = [0; CellSet::COUNT];
    let mut bits = 1;
    while bits < CellSet::COUNT {
        table[bits] = 3 * table[bits / 2] + if bits % 2 == 1 { 1 } else { 0 };
        bits += 1;
    }
    table
};
