//! Sets of the nine places of a 3×3 grid, which are numbered from 0 in reading order. They serve for
//! the classic board, for the cells of a small board in ultimate, and for the small boards themselves.

use std::ops::{BitAnd, BitOr, Not, Sub};

/// It has a bit for each place, and iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Places(u16);

impl Places {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0o777);
    pub const CENTRE: Self = Self(0o020);
    pub const CORNERS: Self = Self(0o505);
    pub const EDGES: Self = Self(0o252);
    /// In the order of their first places, and then of their second.
    pub const LINES: [Self; 8] = [
        Self(0o007),
        Self(0o111),
        Self(0o421),
        Self(0o222),
        Self(0o124),
        Self(0o444),
        Self(0o070),
        Self(0o700),
    ];
    /// The rotations and reflections of the grid, of which the first changes nothing.
    pub const SYMMETRIES: usize = 8;
    /// The ways to fill the grid with two kinds of mark.
    pub const FILLINGS: usize = 3_usize.pow(9);

    pub const fn only(place: u8) -> Self {
        Self(1 << place)
    }

    /// Every set that there is.
    pub fn every_set() -> impl Iterator<Item = Self> {
        (0..=Self::ALL.0).map(Self)
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn contains(self, place: u8) -> bool {
        self.0 >> place & 1 == 1
    }

    pub const fn with(self, place: u8) -> Self {
        Self(self.0 | 1 << place)
    }

    pub const fn without(self, place: u8) -> Self {
        Self(self.0 & !(1 << place))
    }

    pub const fn size(self) -> u8 {
        self.0.count_ones().to_le_bytes()[0]
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(mut self) -> Option<u8> {
        self.next()
    }

    /// This set, or `fallback` if it is empty.
    pub const fn or(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    /// The places that would give it a line, whether or not they are free. If it has a line already,
    /// that is every place.
    pub const fn completions(self) -> Self {
        Self(COMPLETIONS[self.index()])
    }

    pub const fn has_line(self) -> bool {
        self.completions().0 & self.0 != 0
    }

    /// The lines that lie wholly in it.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        Self::LINES.into_iter().filter(move |&line| (line - self).is_empty())
    }

    /// A number below [`FILLINGS`](Self::FILLINGS) for a grid in which two sides hold these places.
    #[inline]
    pub const fn filling(own: Self, theirs: Self) -> usize {
        BASE_THREE[own.index()] as usize + 2 * BASE_THREE[theirs.index()] as usize
    }

    /// Its image under one of the [`SYMMETRIES`](Self::SYMMETRIES).
    pub fn transformed(self, symmetry: usize) -> Self {
        self.map(|place| transformed(place, symmetry)).collect()
    }

    /// The mask lets the compiler drop the bounds check of a table.
    const fn index(self) -> usize {
        (self.0 & Self::ALL.0) as usize
    }
}

/// The image of a place under one of the [`SYMMETRIES`](Places::SYMMETRIES).
pub const fn transformed(place: u8, symmetry: usize) -> u8 {
    let row = if symmetry & 1 == 0 { place / 3 } else { 2 - place / 3 };
    let col = if symmetry & 2 == 0 { place % 3 } else { 2 - place % 3 };
    if symmetry & 4 == 0 { 3 * row + col } else { 3 * col + row }
}

/// The searches ask for these at every node, so the compiler works them out for every set.
static COMPLETIONS: [u16; 512] = {
    let mut table = [0; 512];
    let mut set: u16 = 0;
    while set <= Places::ALL.0 {
        let mut line = 0;
        while line < Places::LINES.len() {
            let lacking = Places::LINES[line].0 & !set;
            match lacking.count_ones() {
                0 => table[set as usize] = Places::ALL.0,
                1 => table[set as usize] |= lacking,
                _ => {}
            }
            line += 1;
        }
        set += 1;
    }
    table
};

/// Each set's bits, read as digits in base three.
static BASE_THREE: [u16; 512] = {
    let mut table = [0; 512];
    let mut set: u16 = 1;
    while set <= Places::ALL.0 {
        table[set as usize] = 3 * table[set as usize / 2] + set % 2;
        set += 1;
    }
    table
};

#[expect(clippy::copy_iterator, reason = "a loop takes a copy, as it would of an array")]
impl Iterator for Places {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros().to_le_bytes()[0])?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<u8> for Places {
    fn from_iter<I: IntoIterator<Item = u8>>(places: I) -> Self {
        places.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitAnd for Places {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Places {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Places {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}
