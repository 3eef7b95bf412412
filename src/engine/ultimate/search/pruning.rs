//! Where the search saves its budget. All of it is guesswork, and its numbers come from matches.

use crate::engine::search::{Depth, Node, PLY, Rank, Score};

/// Futility pruning: whether a move is so far below the window at sight that a search would hardly bring it up.
pub fn is_futile(node: Node, rank: Rank, at_sight: Score) -> bool {
    let margin = 24 + 16 * i32::from(node.depth) / i32::from(PLY);
    rank.tried > 0 && !node.wants_proof() && at_sight + margin <= node.alpha
}

/// How much less deeply a move is searched at first: more if it is late, lies behind the best, or
/// lies below the window.
pub fn late_move_reduction(node: Node, Rank { tried, gap }: Rank, at_sight: Score) -> Depth {
    // Four times the binary logarithm.
    let log = |number: u64| number.pow(4).ilog2().cast_signed();
    let depth = log(node.depth.max(PLY).unsigned_abs().into()) - log(PLY.unsigned_abs().into());
    let for_looks = (16 * gap.min(400) + 20 * (node.alpha - at_sight).clamp(0, 400)) * depth / 512;
    let for_lateness = 7 * depth * log(u64::from(tried) + 1) / 16;
    let spared = if node.is_pv() { PLY } else { 0 };
    Depth::try_from(for_looks + for_lateness).map_or(node.depth, |it| (it - spared).max(0))
}
