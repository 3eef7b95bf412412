//! The transposition table: the positions that a search has seen.

use super::node::{Depth, Node, PLY};
use super::score::{Score, is_loss, is_win};
use crate::engine::board::Variant;

/// A table has room for one in so many of the positions that a search may visit. Most are leaves,
/// which it does not keep.
const POSITIONS_PER_SLOT: usize = 8;
const MEGABYTE: usize = 1 << 20;
const FEWEST_SLOTS: usize = 4 * MEGABYTE / size_of::<Slot>();
const MOST_SLOTS: usize = 32 * MEGABYTE / size_of::<Slot>();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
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
    /// The best move, as its kind of board numbers them.
    pub best: u16,
}

impl Entry {
    /// Whether it makes a search of `node` needless.
    pub fn cuts_off(self, node: Node) -> bool {
        let is_deep = self.depth >= node.depth && !node.is_pv();
        let is_above = is_win(self.score) || is_deep && self.bound != Bound::Upper;
        let is_below = is_loss(self.score) || is_deep && self.bound != Bound::Lower;
        is_above && self.score >= node.beta || is_below && self.score <= node.alpha
    }

    /// Moves the end of a proof so many plies further away.
    fn delayed(self, plies: Score) -> Self {
        let sign = Score::from(is_win(self.score)) - Score::from(is_loss(self.score));
        Self { score: self.score - sign * plies, ..self }
    }

    #[expect(clippy::cast_possible_truncation, reason = "scores fit in 16 bits")]
    const fn pack(self) -> Packed {
        (self.score as i16, self.depth, self.best << 2 | self.bound as u16)
    }

    fn unpack((score, depth, best_and_bound): Packed) -> Self {
        let bound = match best_and_bound & 3 {
            0 => Bound::Exact,
            1 => Bound::Lower,
            _ => Bound::Upper,
        };
        Self { score: score.into(), bound, depth, best: best_and_bound >> 2 }
    }
}

/// An [`Entry`] whose proof counts its plies from its own position.
type Packed = (i16, Depth, u16);

/// A hash, the search that stored it, and its entry. Plain numbers can be allocated as zeros, which
/// takes neither time nor memory until they are used.
type Slot = (u64, u16, Packed);

/// It allocates its memory at the first search.
pub struct TranspositionTable {
    slots: Vec<Slot>,
    /// This search uses the slots up to here, which is one less than a power of two.
    last_slot: usize,
    /// The number of this search.
    search: u16,
    /// Entries of searches before this one count as empty.
    oldest: u16,
    /// Without this, no search learns from an earlier one.
    memory: Option<Memory>,
}

struct Memory {
    slots: usize,
    /// The game of the last search, if its entries can serve the next.
    variant: Option<Variant>,
}

impl TranspositionTable {
    pub const fn new() -> Self {
        Self { slots: Vec::new(), last_slot: 0, search: 0, oldest: 0, memory: None }
    }

    /// A table of at most so many `bytes`, whose entries outlast a search.
    pub fn remembering(bytes: usize) -> Self {
        let slots = 1 << (bytes / size_of::<Slot>()).clamp(1, MOST_SLOTS).ilog2();
        Self { memory: Some(Memory { slots, variant: None }), ..Self::new() }
    }

    /// Readies it for a search of so many `nodes`. `variant` is the game, if a position of that has
    /// the same hash in every search.
    pub fn start(&mut self, nodes: u32, variant: Option<Variant>) {
        let for_nodes = (nodes as usize / POSITIONS_PER_SLOT).clamp(FEWEST_SLOTS, MOST_SLOTS);
        let wanted = self.memory.as_ref().map_or(for_nodes.next_power_of_two(), |it| it.slots);
        if self.slots.len() < wanted || self.search == u16::MAX {
            // The old slots go first, so that both are never held at once.
            self.slots = Vec::new();
            (self.slots, self.search, self.oldest) = (vec![Slot::default(); wanted], 0, 1);
        }
        (self.last_slot, self.search) = (wanted - 1, self.search + 1);
        let earlier =
            self.memory.as_mut().and_then(|it| std::mem::replace(&mut it.variant, variant));
        if earlier.is_none() || earlier != variant {
            self.oldest = self.search;
        }
    }

    /// The entry of a position that is `ply` from the root.
    #[inline]
    pub fn get(&self, hash: u64, ply: u8) -> Option<Entry> {
        let (found, search, entry) = self.slots[self.index(hash)];
        (found == hash && search >= self.oldest).then(|| Entry::unpack(entry).delayed(ply.into()))
    }

    #[inline]
    pub fn put(&mut self, hash: u64, ply: u8, entry: Entry) {
        let (index, entry) = (self.index(hash), entry.delayed(-Score::from(ply)));
        let (found, search, held) = self.slots[index];
        let held = Entry::unpack(held);
        let is_better = if found == hash && search >= self.oldest {
            // A search for a quicker win that finds none leaves the proof as it was.
            !is_win(held.score.abs()) || entry.score.abs() >= held.score.abs()
        } else {
            search != self.search || entry.depth + 2 * PLY >= held.depth
        };
        if is_better {
            self.slots[index] = (hash, self.search, entry.pack());
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    const fn index(&self, hash: u64) -> usize {
        hash as usize & self.last_slot
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::win_at;

    const WIN_AT_9: Entry = Entry { score: win_at(9), bound: Bound::Lower, depth: PLY, best: 400 };

    /// The score that a search of `next` finds at ply 2, after one of gomoku has stored a win at ply 4.
    fn found_later(mut table: TranspositionTable, next: Option<Variant>) -> Option<Score> {
        table.start(0, Some(Variant::GOMOKU));
        table.put(7, 4, WIN_AT_9);
        assert_eq!(table.get(7, 4).map(|it| (it.score, it.best)), Some((win_at(9), 400)));
        table.start(0, next);
        table.get(7, 2).map(|entry| entry.score)
    }

    #[test]
    fn only_a_remembering_table_serves_a_later_search_and_only_of_the_same_game() {
        let remembering = || TranspositionTable::remembering(MEGABYTE);
        assert_eq!(found_later(remembering(), Some(Variant::GOMOKU)), Some(win_at(7)));
        assert_eq!(found_later(remembering(), Some(Variant::RENJU)), None);
        assert_eq!(found_later(remembering(), None), None);
        assert_eq!(found_later(TranspositionTable::new(), Some(Variant::GOMOKU)), None);
    }

    #[test]
    fn its_size_follows_the_search_and_stays_within_its_limit() {
        let megabytes = |mut table: TranspositionTable, nodes| {
            table.start(nodes, None);
            size_of_val(&table.slots[..]) / MEGABYTE
        };
        let usual = [0, 2_800_000, u32::MAX].map(|it| megabytes(TranspositionTable::new(), it));
        assert_eq!(usual, [4, 8, 32]);
        assert_eq!(megabytes(TranspositionTable::remembering(3 * MEGABYTE), u32::MAX), 2);
    }
}
