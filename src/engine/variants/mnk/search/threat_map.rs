//! The squares on which one side would make each [`Threat`].

use super::pattern::{Pattern, Threat};
use crate::engine::variants::mnk::lines::Square;
use crate::engine::variants::mnk::lines::Squares;

/// A word for each row, with 16 bits for each threat. So an update needs no branch, and which way
/// one would go is too hard for a processor to foresee.
#[derive(Clone, Default)]
pub struct ThreatMap {
    rows: [u64; 16],
    /// All the rows together.
    columns: u64,
}

impl ThreatMap {
    /// Changes the pattern of one square. Call [`settle`](Self::settle) after the last change.
    #[inline]
    pub fn update(&mut self, square: Square, old: Pattern, new: Pattern) {
        let changed = u64::from(old.threats() ^ new.threats());
        // Moves bit n to bit 16 n.
        let spread = (changed * 0x2000_4000_8001) & 0x0001_0001_0001_0001;
        self.rows[usize::from(square / 16)] ^= spread << (square % 16);
    }

    pub fn settle(&mut self) {
        self.columns = self.rows.iter().fold(0, |columns, row| columns | row);
    }

    pub const fn has(&self, threat: Threat) -> bool {
        part(self.columns, threat) != 0
    }

    #[inline]
    pub fn first(&self, threat: Threat) -> Option<Square> {
        if self.has(threat) { self.squares(threat).first() } else { None }
    }

    #[inline]
    pub fn squares(&self, threat: Threat) -> Squares {
        if !self.has(threat) {
            return Squares::EMPTY;
        }
        let word = |first: usize| {
            (0..4).fold(0, |word, row| word | part(self.rows[first + row], threat) << (16 * row))
        };
        Squares::from_words([word(0), word(4), word(8), word(12)])
    }
}

const fn part(row: u64, threat: Threat) -> u64 {
    row >> (16 * threat as u32) & 0xFFFF
}
