//! Sets of the nine places of a 3×3 grid. They serve for the cells of a small board, and for the
//! small boards of the whole.

/// A bit for each place, in reading order.
pub type Places = u16;

pub const ALL: Places = 0o777;
/// In the order of their first places, and then of their second.
pub const LINES: [Places; 8] = [0o007, 0o111, 0o421, 0o222, 0o124, 0o444, 0o070, 0o700];

/// For each set, the places that would give it a line. One that has a line has every place.
static COMPLETIONS: [Places; 512] = {
    let mut table = [0; 512];
    let mut set: Places = 0;
    while set <= ALL {
        let mut line = 0;
        while line < LINES.len() {
            let lacking = LINES[line] & !set;
            match lacking.count_ones() {
                0 => table[set as usize] = ALL,
                1 => table[set as usize] |= lacking,
                _ => {}
            }
            line += 1;
        }
        set += 1;
    }
    table
};

pub const fn completions(set: Places) -> Places {
    COMPLETIONS[(set & ALL) as usize]
}

pub const fn has_line(set: Places) -> bool {
    completions(set) & set != 0
}

pub const fn contains(set: Places, place: u8) -> bool {
    set >> place & 1 == 1
}

pub const fn count(set: Places) -> u8 {
    set.count_ones().to_le_bytes()[0]
}

/// In ascending order, from 0.
pub fn each(mut set: Places) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros().to_le_bytes()[0])?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A cell of the whole board: 16 × its small board + its place there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square(pub u8);

impl Square {
    pub const fn new(small_board: u8, place: u8) -> Self {
        Self(16 * small_board + place)
    }

    /// Cells count in reading order of the whole 9×9 grid.
    pub const fn of_cell(cell: u8) -> Self {
        let (row, col) = ((cell - 1) / 9, (cell - 1) % 9);
        Self::new(row / 3 * 3 + col / 3, row % 3 * 3 + col % 3)
    }

    pub const fn cell(self) -> u8 {
        let (small_board, place) = (self.small_board(), self.place());
        9 * (small_board / 3 * 3 + place / 3) + small_board % 3 * 3 + place % 3 + 1
    }

    pub const fn small_board(self) -> u8 {
        self.0 / 16
    }

    pub const fn place(self) -> u8 {
        self.0 % 16
    }
}
