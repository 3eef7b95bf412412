//! Where the search saves its budget. All of it is guesswork, and its numbers come from matches.

use crate::engine::search::{Depth, Node, PLY, Rank, quarter_log};
use crate::engine::search::{MAX_UNPROVED, Score, is_loss};

/// The numbers that `tune margins` fits. Of each pair, the first is a base, and the second grows with
/// the depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margins {
    /// The lead that makes a search futile. The base counts only against an open three.
    pub safe_lead: [i32; 2],
    /// The deficit that makes a search futile.
    pub hopeless: [i32; 2],
    /// In sixteenths, the moves that are tried before the rest are skipped.
    pub patience: [i32; 2],
    /// How far a move's policy may fall short before it is skipped.
    pub widest_gap: [i32; 2],
    /// How much less deeply a move is searched for its policy.
    pub for_policy: [i32; 2],
    /// How much less deeply a move is searched for being late.
    pub for_lateness: i32,
    /// What a move's policy gains if it has refuted everything of late.
    pub for_history: i32,
    /// How much less deeply a position is searched for lying above the window.
    pub for_lead: i32,
    /// How much less deeply a position is searched if no shallower search has met it.
    pub for_novelty: i32,
}

impl Margins {
    pub const SHIPPED: Self = Self {
        safe_lead: [200, 34],
        hopeless: [60, 40],
        patience: [24, 18],
        widest_gap: [90, 65],
        for_policy: [85, 13],
        for_lateness: 16,
        for_history: 120,
        for_lead: 16,
        for_novelty: 24,
    };

    /// Reverse futility pruning and razoring: whether the evaluation lies so far outside the window
    /// that a search would hardly bring it back.
    pub fn is_futile(&self, node: Node, evaluation: Score, is_threatened: bool) -> bool {
        let [for_threat, for_depth] = self.safe_lead;
        let safe_lead = at_depth([if is_threatened { for_threat } else { 0 }, for_depth], node);
        let is_hopeless = evaluation + at_depth(self.hopeless, node) <= node.alpha;
        !node.is_pv() && !node.wants_proof() && (evaluation - safe_lead >= node.beta || is_hopeless)
    }

    /// How deeply to search a position that is not futile. One that `is_new` has no move in the table.
    pub fn depth_for(&self, node: Node, evaluation: Score, is_new: bool) -> Depth {
        let for_novelty = if is_new && node.depth > 3 * PLY { self.for_novelty } else { 0 };
        let is_guess = !node.is_pv() && !node.wants_proof();
        let for_lead = if is_guess { (evaluation - node.beta) * self.for_lead / 256 } else { 0 };
        let reduction = for_novelty + for_lead.clamp(0, (4 * PLY).into());
        Depth::try_from(reduction).map_or(1, |it| (node.depth - it).max(1))
    }

    /// Late move pruning: whether to skip the move at `rank`, and all after it. `best` is the score
    /// of those before.
    pub fn prunes_late_move(
        &self,
        node: Node,
        Rank { tried, gap }: Rank,
        best: Score,
        is_threatened: bool,
    ) -> bool {
        let (tried, patience) = (i32::from(tried), at_depth(self.patience, node) / 16);
        if best > -MAX_UNPROVED {
            return tried >= patience || gap > at_depth(self.widest_gap, node);
        }
        // All lose so far. Proving that of the rest is worth it where they are few, or a proof is asked for.
        let is_proving = is_threatened || is_loss(best) && is_loss(node.alpha);
        !is_proving && tried >= patience + 6
    }

    /// How much less deeply a move is searched at first: more if it is late, or its policy is low.
    pub fn late_move_reduction(&self, node: Node, Rank { tried, gap }: Rank) -> Depth {
        let depth =
            quarter_log((PLY + node.depth).unsigned_abs()) - quarter_log(PLY.unsigned_abs());
        let for_policy = gap * (self.for_policy[0] + self.for_policy[1] * depth) / 512;
        let for_lateness = self.for_lateness * depth * quarter_log(tried + 1) / 64;
        let spared = if node.is_pv() { 2 * PLY } else { 0 };
        Depth::try_from(for_policy + for_lateness)
            .map_or(node.depth, |it| (it - spared).clamp(0, 60 * PLY))
    }
}

fn at_depth([base, per_ply]: [i32; 2], node: Node) -> i32 {
    base + per_ply * i32::from(node.depth) / i32::from(PLY)
}
