//! Chance that repeats. A library's generator may change its stream, and seeded moves must not.

use super::bits::Bits;
use super::kind::Kind;
use super::level::Ai;
use super::mark::Mark;

/// One step of `SplitMix64`: every bit of the input stirs every bit of the output.
pub(super) const fn mix(input: u64) -> u64 {
    let mut bits = input.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// The seed that follows `seed` in a series of rounds.
pub(crate) const fn next_seed(seed: u32) -> u32 {
    (mix(seed as u64) >> 32) as u32
}

/// A fixed hash of the level, the position and the seed.
pub(super) fn luck(position: &impl Kind, Ai { level, seed, .. }: Ai) -> u64 {
    let start =
        u64::from(seed) | u64::from(position.next() == Mark::O) << 32 | (level as u64) << 40;
    let words = Mark::BOTH.into_iter().flat_map(|mark| position.marks().of(mark).0);
    words.fold(mix(start), |hash, word| mix(hash ^ word))
}

/// One of `cells`, each as likely as another.
pub(super) fn any(mut cells: Bits, luck: u64) -> Option<u8> {
    cells.nth(luck.checked_rem(cells.size().into())?.try_into().ok()?)
}

/// Whether something happens that has a chance of so many `per_cent`.
pub(super) const fn happens(per_cent: u8, luck: u64) -> bool {
    mix(luck) % 100 < per_cent as u64
}
