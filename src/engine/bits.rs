//! A set of the numbers below 256, for the cells of a board of any size.

use std::ops::{BitAnd, BitOr, Sub};

/// It iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Bits(pub [u64; 4]);

impl Bits {
    pub const EMPTY: Self = Self([0; 4]);

    /// The numbers 1 to `last`.
    pub fn up_to(last: u8) -> Self {
        let below = |end: u32| u64::MAX.unbounded_shr(64_u32.saturating_sub(end));
        let words =
            [0, 64, 128, 192].map(|start| below((u32::from(last) + 1).saturating_sub(start)));
        Self(words) - Self::EMPTY.with(0)
    }

    pub const fn contains(&self, number: u8) -> bool {
        self.0[number as usize / 64] >> (number % 64) & 1 == 1
    }

    pub const fn with(mut self, number: u8) -> Self {
        self.0[number as usize / 64] |= 1 << (number % 64);
        self
    }

    pub const fn toggle(&mut self, number: u8) {
        self.0[number as usize / 64] ^= 1 << (number % 64);
    }

    pub const fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 225 cells")]
    pub fn size(&self) -> u8 {
        self.0.iter().map(|word| word.count_ones()).sum::<u32>() as u8
    }

    pub fn first(mut self) -> Option<u8> {
        self.next()
    }

    /// This set, or `fallback` if it is empty.
    pub const fn or(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| words(self.0[i], other.0[i])))
    }
}

#[expect(clippy::copy_iterator, reason = "a loop takes a copy, as it would of an array")]
impl Iterator for Bits {
    type Item = u8;

    #[expect(clippy::cast_possible_truncation, reason = "the result is below 256")]
    fn next(&mut self) -> Option<u8> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let lowest = word.trailing_zeros();
        *word &= *word - 1;
        Some(index as u8 * 64 + lowest as u8)
    }

    /// A loop for each word is quicker than looking for the next word at every step.
    #[inline]
    fn fold<T, F: FnMut(T, u8) -> T>(self, mut folded: T, mut step: F) -> T {
        for (mut word, start) in self.0.into_iter().zip([0, 64, 128, 192]) {
            while word != 0 {
                folded = step(folded, start + word.trailing_zeros().to_le_bytes()[0]);
                word &= word - 1;
            }
        }
        folded
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.size().into(), Some(self.size().into()))
    }
}

impl FromIterator<u8> for Bits {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
