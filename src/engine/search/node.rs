//! Where a search stands in the tree.

use super::score::{Score, is_loss, is_win};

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

    /// Whether it is on the principal variation, and so wants a score and not just to know on which side of a bound that lies.
    pub const fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether its window reaches beyond all guesses.
    pub const fn wants_proof(self) -> bool {
        is_loss(self.alpha) || is_win(self.beta)
    }
}

/// Where a move stands among those of its node.
#[derive(Clone, Copy)]
pub struct Rank {
    /// The moves before it.
    pub tried: u8,
    /// By how much its policy falls short of the highest.
    pub gap: i32,
}

impl Rank {
    pub const FIRST: Self = Self { tried: 0, gap: 0 };
}
