//! The cells on which each side would make each [`Threat`].

use super::pattern::{Pattern, Threat};
use crate::engine::board::{Cell, CellSet};
use crate::engine::variants::mnk::lines::Side;

/// One word of a [`CellSet`] for each side and threat. Side by side, all change in one instruction.
type Words = [u64; 8];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct ThreatMap {
    words: [Words; CellSet::WORDS],
    /// All the words together.
    summary: Words,
}

impl ThreatMap {
    /// Changes both sides' patterns of one cell. Call [`settle`](Self::settle) after the last change.
    #[inline(always)]
    pub fn update(&mut self, cell: Cell, old: [Pattern; 2], new: [Pattern; 2]) {
        let threats = |[first, second]: [Pattern; 2]| first.threats() | second.threats() << 4;
        let changed = u64::from(threats(old) ^ threats(new));
        if changed != 0 {
            let bit = usize::from(cell.number());
            for (index, word) in self.words[bit / 64].iter_mut().enumerate() {
                *word ^= (changed >> index & 1) << (bit % 64);
            }
        }
    }

    #[inline(always)]
    pub fn settle(&mut self) {
        let join = |all: Words, words: &Words| std::array::from_fn(|i| all[i] | words[i]);
        self.summary = self.words.iter().fold([0; _], join);
    }

    pub const fn of(&self, side: Side) -> Threats<'_> {
        Threats { map: self, first: 4 * (side & 1) }
    }
}

/// One side's part of a [`ThreatMap`].
#[derive(Clone, Copy)]
pub struct Threats<'a> {
    map: &'a ThreatMap,
    first: usize,
}

impl Threats<'_> {
    #[inline]
    pub const fn has(self, threat: Threat) -> bool {
        self.map.summary[self.first + threat as usize] != 0
    }

    #[inline]
    pub fn first(self, threat: Threat) -> Option<Cell> {
        if self.has(threat) { self.cells(threat).first() } else { None }
    }

    #[inline]
    pub fn cells(self, threat: Threat) -> CellSet {
        CellSet::from_words(std::array::from_fn(|i| {
            self.map.words[i][self.first + threat as usize]
        }))
    }
}
