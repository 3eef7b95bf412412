//! Iterative deepening: searching ever deeper until the budget is spent.

use std::cmp::Reverse;

use super::node::{Depth, Node, PLY, Rank};
use super::score::{INFINITY, MAX_UNPROVED, Score, is_loss, is_win, proof};
use super::tree::Tree;
use crate::engine::analysis::Outcome;
use crate::engine::bits::Bits;

/// The most times that a search is deepened.
const MAX_ITERATIONS: Depth = 100;
/// So many moves get a short search for their own values, and the best of them a longer one.
const SHORTLISTED: usize = 10;
const LISTED: usize = 5;

#[derive(Clone, Copy)]
pub struct RootMove {
    pub cell: u8,
    /// The latest. Unless it is a proof or exact, it only bounds the move's value from above.
    pub score: Score,
    is_exact: bool,
    /// Those spent on it. A move that takes long to refute is a good one.
    nodes: u32,
}

impl RootMove {
    const fn new(cell: u8, score: Score) -> Self {
        Self { cell, score, is_exact: false, nodes: 0 }
    }

    fn is_proved(&self) -> bool {
        proof(self.score).is_some()
    }

    fn has_value(&self) -> bool {
        self.is_exact || self.is_proved()
    }
}

/// A search for the best move that is over, and can go on to learn about the others.
pub struct Root<'a> {
    pub tree: &'a mut dyn Tree,
    /// Those that were weighed, best first.
    pub moves: Vec<RootMove>,
    /// The other legal moves.
    rest: Vec<u8>,
    /// That of the last iteration.
    depth: Depth,
}

impl<'a> Root<'a> {
    /// Finds the best move but for any `excluded` one, within so many `nodes`.
    pub fn search(tree: &'a mut dyn Tree, excluded: Option<u8>, nodes: u32) -> Self {
        if let Some((cell, score)) = tree.sure_win().filter(|&(cell, _)| Some(cell) != excluded) {
            return Self {
                tree,
                moves: vec![RootMove::new(cell, score)],
                rest: Vec::new(),
                depth: 0,
            };
        }
        let [mut weighed, mut rest] = tree.root_moves();
        for cells in [&mut weighed, &mut rest] {
            cells.retain(|&cell| Some(cell) != excluded);
        }
        if weighed.is_empty() {
            std::mem::swap(&mut weighed, &mut rest);
        }
        tree.allow(nodes);
        let moves = weighed.into_iter().map(|cell| RootMove::new(cell, 0)).collect();
        let mut root = Self { tree, moves, rest, depth: PLY };
        while root.deepen().is_some() && root.depth < MAX_ITERATIONS * PLY {
            root.depth += PLY;
        }
        root
    }

    /// Tries to prove within so many `nodes` that every move loses. It gives the score of the
    /// position, or else a move that has not been refuted.
    pub fn prove_loss(&mut self, nodes: u32) -> Result<Score, u8> {
        self.tree.allow(nodes);
        let mut slowest = -INFINITY;
        for weighed in &mut self.moves {
            if !is_loss(weighed.score) {
                weighed.score = refute(self.tree, weighed.cell)?;
            }
            slowest = slowest.max(weighed.score);
        }
        self.rest
            .iter()
            .try_fold(slowest, |slowest, &cell| Ok(slowest.max(refute(self.tree, cell)?)))
    }

    /// Searches the best few moves for their own values within so many `nodes`, and keeps only
    /// those, sorted by them. Where few were weighed, it makes up their number from the `playable`.
    pub fn rate_runners_up(&mut self, playable: Bits, nodes: u32) {
        let Some(&best) = self.moves.first() else { return };
        if !is_win(best.score) {
            let spare = self.rest.iter().filter(|&&cell| playable.contains(cell));
            let lacking = LISTED.saturating_sub(self.moves.len());
            self.moves.extend(spare.take(lacking).map(|&cell| RootMove::new(cell, 0)));
            let mut depth = PLY;
            // The first list keeps one value, since the others date from before the best overtook them.
            for (kept, count, nodes) in
                [(1, SHORTLISTED, nodes / 4), (LISTED, LISTED, nodes - nodes / 4)]
            {
                self.moves.iter_mut().skip(kept).for_each(|other| other.is_exact = false);
                self.tree.allow(nodes);
                while depth <= self.depth && self.rate_each(count, best, depth).is_some() {
                    depth += PLY;
                }
                self.moves.sort_by_key(|it| {
                    Reverse((!is_loss(it.score), it.has_value().then_some(it.score)))
                });
            }
        }
        let Some(&first) = self.moves.first() else { return };
        let is_listed =
            |it: &RootMove| if is_win(first.score) { is_win(it.score) } else { it.has_value() };
        self.moves.retain(|it| it.cell == first.cell || is_listed(it));
        self.moves.truncate(LISTED);
    }

    /// Searches the first `count` moves that are not proved, with no window.
    fn rate_each(&mut self, count: usize, best: RootMove, depth: Depth) -> Option<()> {
        let has_ceiling = best.is_exact && !best.is_proved();
        let node = Node { ply: 0, depth, alpha: -INFINITY, beta: INFINITY };
        let open = self.moves.iter_mut().filter(|it| !it.is_proved()).take(count);
        for rated in open.filter(|it| !(has_ceiling && it.cell == best.cell)) {
            let score = self.tree.try_root_move(rated.cell, node, Rank::FIRST)?;
            // A deeper search has found it no better than the best, and only a proof overrules that.
            rated.score = if has_ceiling && !is_win(score) { score.min(best.score) } else { score };
            rated.is_exact = true;
        }
        Some(())
    }

    /// Puts the moves in order by one iteration. Gives `None` if that is the last.
    fn deepen(&mut self) -> Option<()> {
        let mut best = 0;
        let finished = self.compare(&mut best);
        let chosen = self.moves.get(best)?.cell;
        self.moves.sort_by_key(|it| {
            Reverse((if it.is_proved() { it.score } else { 0 }, it.cell == chosen, it.nodes))
        });
        finished?;
        match proof(self.moves.first()?.score) {
            None => Some(()),
            // A quicker win may yet be found, and a game that is won should be ended.
            Some((Outcome::Win, plies)) => (self.depth < PLY * Depth::from(plies)).then_some(()),
            Some(_) => None,
        }
    }

    fn compare(&mut self, best: &mut usize) -> Option<()> {
        let won = self.moves.first().map(|first| first.score).filter(|&score| is_win(score));
        let alpha = won.unwrap_or(-INFINITY);
        let mut node = Node { ply: 0, depth: self.depth, alpha, beta: INFINITY };
        let open = self.moves.iter_mut().enumerate().filter(|(_, it)| !is_loss(it.score));
        for ((index, candidate), tried) in open.zip(0..=u8::MAX) {
            let before = self.tree.nodes();
            // They are ordered by the nodes spent and not by policy, so their number stands in for the gap.
            let rank = Rank { tried, gap: 16 * i32::from(tried.min(3)) };
            let score = self.tree.try_root_move(candidate.cell, node, rank)?;
            candidate.nodes += self.tree.nodes() - before;
            if !is_win(candidate.score) || score > candidate.score {
                (candidate.score, candidate.is_exact) = (score, score > node.alpha);
            }
            if score > node.alpha && !is_loss(score) {
                (node.alpha, *best) = (score, index);
            }
            // With the favourite refuted there is no bound, and a deep search of each other move
            // would cost as much as that did. Most lose to the same idea, which a shallow one finds.
            if node.alpha == -INFINITY {
                self.depth = PLY.max(self.depth / PLY / 2 * PLY);
                node.depth = self.depth;
            }
        }
        Some(())
    }
}

/// The score of a move that is proved to lose, by ever deeper searches that ask nothing else.
fn refute(tree: &mut dyn Tree, cell: u8) -> Result<Score, u8> {
    let at = |depth| Node { ply: 0, depth, alpha: -MAX_UNPROVED - 1, beta: -MAX_UNPROVED };
    let depths = (1..MAX_ITERATIONS).map(|plies| at(plies * PLY));
    let mut scores = depths.map_while(|node| tree.try_root_move(cell, node, Rank::FIRST));
    scores.find(|&score| is_loss(score)).ok_or(cell)
}
