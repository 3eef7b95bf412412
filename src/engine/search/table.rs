//! The transposition table: the positions that one search has seen.

use super::node::{Depth, Node, PLY};
use super::score::{Score, is_loss, is_win};

/// Each takes 16 bytes.
const ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

impl Bound {
    /// What a `score` that a search of `node` has found says of the true one.
    pub const fn of(score: Score, node: Node) -> Self {
        match score {
            _ if score >= node.beta => Self::Lower,
            _ if score <= node.alpha => Self::Upper,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
    /// The square of the best move, as its kind of board numbers them.
    pub best: u8,
}

impl Entry {
    /// Whether it makes a search of `node` needless.
    pub fn cuts_off(self, node: Node) -> bool {
        let is_deep = self.depth >= node.depth && !node.is_pv();
        let is_above = is_win(self.score) || is_deep && self.bound != Bound::Upper;
        let is_below = is_loss(self.score) || is_deep && self.bound != Bound::Lower;
        is_above && self.score >= node.beta || is_below && self.score <= node.alpha
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u64,
    search: u16,
    /// A proof counts its plies from the root. Every way to a position takes as many.
    score: i16,
    bound: Bound,
    depth: Depth,
    best: u8,
}

/// It allocates its memory at the first search.
pub struct TranspositionTable {
    entries: Vec<Slot>,
    /// Entries of other searches count as empty, so that an answer never depends on them.
    search: u16,
}

impl TranspositionTable {
    pub const fn new() -> Self {
        Self { entries: Vec::new(), search: u16::MAX }
    }

    pub fn clear(&mut self) {
        if self.search == u16::MAX {
            (self.entries, self.search) = (vec![Slot::default(); ENTRIES], 0);
        }
        self.search += 1;
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let Slot { hash: found, search, score, bound, depth, best } = self.entries[slot(hash)];
        (found == hash && search == self.search).then(|| Entry {
            score: score.into(),
            bound,
            depth,
            best,
        })
    }

    #[expect(clippy::cast_possible_truncation, reason = "scores fit in 16 bits")]
    pub fn put(&mut self, hash: u64, Entry { score, bound, depth, best }: Entry) {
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
            *entry = Slot { hash, search: self.search, score, bound, depth, best };
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
const fn slot(hash: u64) -> usize {
    hash as usize % ENTRIES
}
