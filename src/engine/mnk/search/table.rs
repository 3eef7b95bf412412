//! The positions that one search has seen.

use super::geometry::Point;
use super::node::{Depth, PLY};
use super::score::{Score, is_win};

/// Of 16 bytes each.
const ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Known {
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
    pub best: Point,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    hash: u64,
    search: u16,
    /// A proof counts its plies from the root. Every way to a position takes as many.
    score: i16,
    bound: Bound,
    depth: Depth,
    best: Point,
}

/// It takes its memory at the first search.
pub struct Table {
    entries: Vec<Entry>,
    /// Entries of other searches count as empty, so that an answer never depends on them.
    search: u16,
}

impl Table {
    pub const fn new() -> Self {
        Self { entries: Vec::new(), search: u16::MAX }
    }

    pub(super) fn clear(&mut self) {
        if self.search == u16::MAX {
            (self.entries, self.search) = (vec![Entry::default(); ENTRIES], 0);
        }
        self.search += 1;
    }

    pub(super) fn get(&self, hash: u64) -> Option<Known> {
        let Entry { hash: found, search, score, bound, depth, best } = self.entries[slot(hash)];
        (found == hash && search == self.search).then(|| Known {
            score: score.into(),
            bound,
            depth,
            best,
        })
    }

    #[expect(clippy::cast_possible_truncation, reason = "scores fit in 16 bits")]
    pub(super) fn put(&mut self, hash: u64, Known { score, bound, depth, best }: Known) {
        let entry = &mut self.entries[slot(hash)];
        let is_better = if entry.hash == hash {
            // A search for a quicker win that finds none leaves the proof as it was.
            let held = Score::from(entry.score).abs();
            !is_win(held) || score.abs() >= held
        } else {
            depth + 2 * PLY >= entry.depth
        };
        if is_better || entry.search != self.search {
            let score = score as i16;
            *entry = Entry { hash, search: self.search, score, bound, depth, best };
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
const fn slot(hash: u64) -> usize {
    hash as usize % ENTRIES
}
