//! Where the search saves its budget. All of it is guesswork, and its numbers come from matches.

use crate::engine::search::{Depth, Node, PLY, Rank};
use crate::engine::search::{MAX_UNPROVED, Score, is_loss};

/// Reverse futility pruning: whether the evaluation lies so far above the window that a search would hardly bring it down.
pub fn is_reverse_futile(node: Node, evaluation: Score, is_threatened: bool) -> bool {
    let safe_lead = per_ply(36, node) + if is_threatened { 120 } else { 0 };
    !node.is_pv() && !node.wants_proof() && evaluation - safe_lead >= node.beta
}

/// Late move pruning: whether to skip the move at `rank`, and all after it. `best` is the score of those before.
pub fn prunes_late_move(
    node: Node,
    Rank { tried, gap }: Rank,
    best: Score,
    is_threatened: bool,
) -> bool {
    let (tried, patience) = (i32::from(tried), (40 + per_ply(30, node)) / 16);
    if best > -MAX_UNPROVED {
        return tried >= patience || gap > 80 + per_ply(100, node);
    }
    // All lose so far. Proving that of the rest is worth it where they are few, or a proof is asked for.
    let is_proving = is_threatened || is_loss(best) && is_loss(node.alpha);
    !is_proving && tried >= patience + 6
}

/// How much less deeply a move is searched at first: more if it is late, or its policy is low.
pub fn late_move_reduction(node: Node, Rank { tried, gap }: Rank) -> Depth {
    // Four times the binary logarithm.
    let log = |number: u64| number.pow(4).ilog2().cast_signed();
    let depth = log(u64::from((PLY + node.depth).unsigned_abs())) - log(PLY.unsigned_abs().into());
    let for_policy = gap * (72 + 11 * depth) / 512;
    let for_lateness = 5 * depth * log(u64::from(tried) + 1) / 16;
    let spared = if node.is_pv() { 2 * PLY } else { 0 };
    Depth::try_from(for_policy + for_lateness)
        .map_or(node.depth, |it| (it - spared).clamp(0, 60 * PLY))
}

fn per_ply(amount: i32, node: Node) -> i32 {
    amount * i32::from(node.depth) / i32::from(PLY)
}
