//! A set of small numbers, with one bit for each.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// What a [`BitSet`] can hold.
pub trait Member: Copy {
    fn bit(self) -> usize;

    /// The member that has this [`bit`](Self::bit).
    fn from_bit(bit: usize) -> Self;
}

impl Member for u8 {
    fn bit(self) -> usize {
        self.into()
    }

    fn from_bit(bit: usize) -> Self {
        bit.to_le_bytes()[0]
    }
}

/// A set with room for 64 × `WORDS` members. It iterates in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitSet<T, const WORDS: usize>([u64; WORDS], PhantomData<T>);

impl<T: Member, const WORDS: usize> BitSet<T, WORDS> {
    pub const WORDS: usize = WORDS;
    pub const EMPTY: Self = Self::from_words([0; WORDS]);

    pub const fn from_words(words: [u64; WORDS]) -> Self {
        Self(words, PhantomData)
    }

    pub const fn words(self) -> [u64; WORDS] {
        self.0
    }

    pub fn only(member: T) -> Self {
        Self::EMPTY.with(member)
    }

    pub fn contains(&self, member: T) -> bool {
        self.0[member.bit() / 64] >> (member.bit() % 64) & 1 == 1
    }

    pub fn with(mut self, member: T) -> Self {
        self.0[member.bit() / 64] |= 1 << (member.bit() % 64);
        self
    }

    pub fn toggle(&mut self, member: T) {
        self.0[member.bit() / 64] ^= 1 << (member.bit() % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[expect(clippy::cast_possible_truncation, reason = "a set has a few hundred members at most")]
    pub fn size(&self) -> u16 {
        self.0.iter().map(|word| word.count_ones()).sum::<u32>() as u16
    }

    pub fn first(mut self) -> Option<T> {
        self.next()
    }

    /// As `for_each`, but always inlined, for the loops that need vector instructions.
    #[expect(clippy::inline_always, reason = "only what is inlined gets the vector instructions")]
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(T)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(T::from_bit(64 * index + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
    }

    /// This set, or `fallback` if it is empty.
    pub fn or(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self::from_words(std::array::from_fn(|i| words(self.0[i], other.0[i])))
    }
}

impl<T: Member, const WORDS: usize> Default for BitSet<T, WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

#[expect(clippy::copy_iterator, reason = "a loop takes a copy, as it would of an array")]
impl<T: Member, const WORDS: usize> Iterator for BitSet<T, WORDS> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let lowest = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(T::from_bit(64 * index + lowest))
    }

    /// A loop for each word is quicker than looking for the next word at every step.
    #[inline]
    fn fold<B, F: FnMut(B, T) -> B>(self, mut folded: B, mut step: F) -> B {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                folded = step(folded, T::from_bit(64 * index + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
        folded
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.size().into(), Some(self.size().into()))
    }
}

impl<T: Member, const WORDS: usize> FromIterator<T> for BitSet<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T: Member, const WORDS: usize> BitAnd for BitSet<T, WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<T: Member, const WORDS: usize> BitOr for BitSet<T, WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<T: Member, const WORDS: usize> BitXor for BitSet<T, WORDS> {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        self.combine(other, |a, b| a ^ b)
    }
}

impl<T: Member, const WORDS: usize> Sub for BitSet<T, WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
