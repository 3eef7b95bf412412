//! The positions that a proof-number search has looked at, and what it guesses each will cost to settle.

use std::collections::HashMap;
use std::ops::Range;

use super::network::TERM_SCALE;
use crate::engine::board::Cell;
use crate::engine::search::{SCORE_SCALE, Score};

/// The cost of what cannot be done.
const NEVER: u32 = u32::MAX / 4;
/// With these the tree takes at most about 20 MB.
const MAX_EDGES: usize = 1 << 19;
const MAX_NODES: usize = 100_000;
/// Logarithms count in so many parts of a doubling. That is nearly the unit of a policy.
const DOUBLING: i32 = TERM_SCALE * 693 / 1000;
/// A greater lead than this makes no proof look cheaper.
const MAX_LEAD: Score = 300;

/// The proof and disproof numbers: the work that it may take to show that a side gets its way, and that
/// it does not. The attacker's way is to win, and the defender's is to hold.
#[derive(Clone, Copy)]
pub struct Costs {
    pub success: u32,
    pub failure: u32,
}

impl Costs {
    pub const SUCCEEDED: Self = Self { success: 0, failure: NEVER };
    pub const FAILED: Self = Self::SUCCEEDED.opposite();
    pub const UNLIMITED: Self = Self { success: NEVER, failure: NEVER };

    /// The costs of a position: one move must succeed, or all must fail.
    pub fn of(edges: &[Edge]) -> Self {
        edges.iter().fold(Self::FAILED, |all, edge| Self {
            success: all.success.min(edge.costs.success),
            failure: NEVER.min(all.failure + edge.costs.failure),
        })
    }

    pub const fn opposite(self) -> Self {
        Self { success: self.failure, failure: self.success }
    }

    pub const fn reach(self, limits: Self) -> bool {
        self.success >= limits.success || self.failure >= limits.failure
    }
}

/// A move, as the side that makes it sees it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub costs: Costs,
    /// A proof, once the attacker is known to win after it. Until then it is 0.
    pub score: Score,
}

impl Edge {
    /// The edges of moves that have not been tried, from their policies and the mover's evaluation.
    /// A likely move is cheap to make good, and dear to refute.
    pub fn guess(
        rated: &[(Cell, i32)],
        evaluation: Score,
        is_attack: bool,
    ) -> impl Iterator<Item = Self> {
        let highest = rated.iter().map(|&(_, policy)| policy).max().unwrap_or(0);
        let total = logarithm(rated.iter().map(|&(_, policy)| power(policy - highest)).sum());
        let lead = evaluation.clamp(-MAX_LEAD, MAX_LEAD) * TERM_SCALE / SCORE_SCALE;
        rated.iter().map(move |&(cell, policy)| {
            let surprise = total + highest - policy;
            // The policy knows little of which threat wins in the end, so it counts less for the attacker.
            let for_success = if is_attack { surprise / 4 } else { surprise };
            let costs = Costs {
                success: power(for_success - lead / 2),
                failure: power((lead - surprise) / 2),
            };
            Self { cell, costs, score: 0 }
        })
    }
}

/// 256, doubled for each [`DOUBLING`] in `logarithm`, and kept from 1 to about a million.
fn power(logarithm: i32) -> u32 {
    let above_one = (logarithm + 8 * DOUBLING).clamp(0, 20 * DOUBLING);
    (((DOUBLING + above_one % DOUBLING) << (above_one / DOUBLING)) / DOUBLING).cast_unsigned()
}

/// The inverse of [`power`].
fn logarithm(power: u32) -> i32 {
    let (power, doublings) = (power.cast_signed(), power.max(1).ilog2().cast_signed());
    (doublings - 9) * DOUBLING + ((power * DOUBLING) >> doublings)
}

/// It is kept, so that a search can go on later.
#[derive(Default)]
pub struct ProofTree {
    nodes: HashMap<u64, Range<usize>>,
    pub edges: Vec<Edge>,
}

impl ProofTree {
    /// Where the edges of a position are.
    pub fn get(&self, hash: u64) -> Option<Range<usize>> {
        self.nodes.get(&hash).cloned()
    }

    /// Adds edges to any that a position has, unless the tree is full.
    pub fn add(&mut self, hash: u64, edges: impl Iterator<Item = Edge>) -> Option<Range<usize>> {
        let start = self.edges.len();
        if start + usize::from(Cell::MAX) > MAX_EDGES || self.nodes.len() >= MAX_NODES {
            return None;
        }
        self.edges.extend_from_within(self.get(hash).unwrap_or_default());
        self.edges.extend(edges);
        self.nodes.insert(hash, start..self.edges.len());
        Some(start..self.edges.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_power_doubles_and_its_logarithm_undoes_it() {
        assert_eq!(
            [-1000, -DOUBLING, 0, 3 * DOUBLING, 9000].map(power),
            [1, 128, 256, 2048, 1 << 20]
        );
        assert!((0..400).all(|it| (logarithm(power(it)) - it).abs() <= 1));
    }
}
