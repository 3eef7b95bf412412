//! Chance that repeats. A library's generator may change its stream, and seeded moves must not.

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
