//! Chance that repeats. A library's generator may change its stream, and seeded moves must not.

use super::cell::{Cell, CellSet};
use super::level::Ai;
use super::mark::Mark;
use super::rules::Rules;

/// The words of a [`CellSet`] that are hashed on any board. Seeded moves depend on their number.
const HASHED_WORDS: usize = 4;

/// One step of `SplitMix64`: every bit of the input stirs every bit of the output.
pub const fn mix(input: u64) -> u64 {
    let mut bits = input.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// The seed for the game after one that had `seed`, so that one seed repeats a whole series.
#[must_use]
pub const fn next_seed(seed: u32) -> u32 {
    (mix(seed as u64) >> 32) as u32
}

/// A fixed hash of the level, the position and the seed.
pub fn luck(position: &impl Rules, Ai { level, seed, .. }: Ai) -> u64 {
    let o_to_move = u64::from(position.mover() == Mark::O);
    let start = u64::from(seed.unwrap_or(0)) | o_to_move << 32 | (level as u64) << 40;
    let count = HASHED_WORDS.max(usize::from(position.variant().cell_count()) / 64 + 1);
    let words = Mark::BOTH.map(|mark| position.marks().of(mark).words().into_iter().take(count));
    words.into_iter().flatten().fold(mix(start), |hash, word| mix(hash ^ word))
}

/// One of `cells`, each as likely as another.
pub fn any(mut cells: CellSet, luck: u64) -> Option<Cell> {
    cells.nth(luck.checked_rem(cells.size().into())?.try_into().ok()?)
}

/// Whether something happens that has a chance of so many `per_cent`.
pub const fn happens(per_cent: u8, luck: u64) -> bool {
    mix(luck) % 100 < per_cent as u64
}
