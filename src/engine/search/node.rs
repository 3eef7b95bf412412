//! Where a search stands in the tree, and how deeply it looks at each move there.

use super::score::{Score, is_loss, is_win};
use crate::engine::board::Member;

/// How much further to search, in fractions of a [`PLY`].
pub type Depth = i16;
pub const PLY: Depth = 16;

#[derive(Clone, Copy)]
pub struct Node {
    pub ply: u8,
    pub depth: Depth,
    pub alpha: Score,
    pub beta: Score,
}

impl Node {
    pub const fn child(self, cost: Depth) -> Self {
        Self { ply: self.ply + 1, depth: self.depth - cost, alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether it is on the principal variation, and so wants an exact score and not just a bound.
    pub const fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether its window reaches beyond all guesses.
    pub const fn wants_proof(self) -> bool {
        is_loss(self.alpha) || is_win(self.beta)
    }

    /// The score of a move, by principal variation search. `search` searches the position after the
    /// move, and gives `None` once the budget is spent.
    ///
    /// The first move is searched in full. A later one must first beat alpha in a null window that is
    /// shallower by its `reduction`, and then in one at full depth.
    #[inline]
    pub fn search_move(
        self,
        rank: Rank,
        reduction: Depth,
        mut search: impl FnMut(Self) -> Option<Score>,
    ) -> Option<Score> {
        if rank.tried > 0 {
            let probe = Self { beta: self.alpha + 1, ..self };
            let mut score = -search(probe.child(PLY + reduction))?;
            if score > self.alpha && reduction > 0 && self.depth > PLY && !is_win(score) {
                score = -search(probe.child(PLY))?;
            }
            if score <= self.alpha || !self.is_pv() {
                return Some(score);
            }
        }
        Some(-search(self.child(PLY))?)
    }
}

/// Where a move stands among those of its node.
#[derive(Clone, Copy)]
pub struct Rank {
    /// How many moves were tried before it.
    pub tried: u16,
    /// By how much its policy falls short of the highest.
    pub gap: i32,
}

impl Rank {
    pub const FIRST: Self = Self { tried: 0, gap: 0 };
}

/// A move with the score that orders it. The score is in the high bits, so that moves compare as
/// plain numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoredMove(i32);

impl ScoredMove {
    const MOVE_BITS: u32 = 9;

    #[expect(clippy::cast_possible_truncation, reason = "a move takes nine bits")]
    #[inline]
    pub fn new(member: impl Member, score: i32) -> Self {
        Self(score << Self::MOVE_BITS | i32::from(member.bit() as u16))
    }

    #[inline]
    pub fn best(moves: &[Self]) -> Option<Self> {
        moves.first().map(|first| Self(moves.iter().fold(first.0, |best, it| best.max(it.0))))
    }

    pub fn member<T: Member>(self) -> T {
        T::from_bit(self.0.cast_unsigned() as usize % (1 << Self::MOVE_BITS))
    }

    pub const fn score(self) -> i32 {
        self.0 >> Self::MOVE_BITS
    }
}

/// The binary logarithm in quarters, which late move reductions grow by.
pub const fn quarter_log(number: u16) -> i32 {
    (number as u64).pow(4).ilog2().cast_signed()
}
