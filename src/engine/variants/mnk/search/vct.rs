//! VCT, victory by continuous threats: a win in which each move is a four, an open three, or a threat
//! to win by fours.
//!
//! This is a depth-first proof-number search. It has no depth, and always works on the line that looks
//! cheapest to settle. What it proves goes into the transposition table.

use std::cmp::Reverse;
use std::ops::Range;

use super::alpha_beta::{MAX_PLY, Search};
use super::pattern::{Threat, unpack};
use super::proof_tree::{Costs, Edge};
use super::shape::Shape;
use crate::engine::board::{Cell, CellSet};
use crate::engine::search::{Bound, Entry, PLY, Score, is_loss, is_win};

/// A proof is dear, so its entries count as this deep, and few others replace them.
const PROOF_DEPTH: i16 = 25 * PLY;
/// The defender starts with so many moves.
const LIKELY_DEFENCES: usize = 8;
/// A quiet move allows so many replies that its proof is about this many times as long as a three's.
const QUIET_COST: u32 = 4;

const fn is_attacker(ply: u8) -> bool {
    ply.is_multiple_of(2)
}

impl Search<'_> {
    /// The first move of a win by threats, with its score, if one is found before the search must end.
    pub fn vct(&mut self) -> Option<(Cell, Score)> {
        let known = self.proofs.get(self.board.hash());
        let edges = known.or_else(|| self.expand(0))?;
        self.settle_moves(edges.clone(), 0, Costs::UNLIMITED)?;
        let best = self.proofs.edges[edges].iter().max_by_key(|edge| edge.score)?;
        is_win(best.score).then_some((best.cell, best.score))
    }

    /// Works on the position until one of its costs has reached its limit. It gives the mover's costs,
    /// and the score if the attacker wins.
    fn settle(&mut self, ply: u8, limits: Costs) -> Option<(Costs, Score)> {
        let edges = match self.proofs.get(self.board.hash()) {
            Some(edges) => edges,
            None => match self.glance(ply)? {
                Glance::Proved(score) if is_attacker(ply) => {
                    return Some((Costs::SUCCEEDED, score));
                }
                Glance::Proved(score) => return Some((Costs::FAILED, score)),
                Glance::Held if is_attacker(ply) => return Some((Costs::FAILED, 0)),
                Glance::Held => return Some((Costs::SUCCEEDED, 0)),
                Glance::Open => self.expand(ply)?,
            },
        };
        self.settle_moves(edges, ply, limits)
    }

    fn settle_moves(
        &mut self,
        mut range: Range<usize>,
        ply: u8,
        limits: Costs,
    ) -> Option<(Costs, Score)> {
        loop {
            let edges = &self.proofs.edges[range.clone()];
            let costs = Costs::of(edges);
            if !is_attacker(ply) && costs.failure == 0 && !self.untried(ply).is_empty() {
                range = self.expand(ply)?;
                continue;
            }
            if if is_attacker(ply) { costs.success } else { costs.failure } == 0 {
                return Some((costs, self.keep_proof(range, ply)));
            }
            if costs.reach(limits) {
                return Some((costs, 0));
            }
            let index = edges.iter().position(|edge| edge.costs.success == costs.success)?;
            let (edge, others) = (edges[index], [&edges[..index], &edges[index + 1..]]);
            let [before, after] = others.map(|edges| Costs::of(edges).success);
            // It stays with a move a little beyond the point at which another looks better.
            let for_move = Costs {
                success: limits.success.min(before.min(after) / 4 * 5 + 4),
                failure: limits.failure - costs.failure + edge.costs.failure,
            };
            let (costs, score) =
                self.after(edge.cell, |it| it.settle(ply + 1, for_move.opposite()))?;
            self.proofs.edges[range.start + index] =
                Edge { costs: costs.opposite(), score: -score, ..edge };
        }
    }

    fn glance(&mut self, ply: u8) -> Option<Glance> {
        let stored = || self.table.get(self.board.hash(), ply).map(|entry| entry.score);
        let known =
            self.board.static_result(ply).or_else(|| stored().filter(|it| is_win(it.abs())));
        if let Some(score) = known {
            let is_proved = if is_attacker(ply) { is_win(score) } else { is_loss(score) };
            return Some(if is_proved { Glance::Proved(score) } else { Glance::Held });
        }
        Some(if ply >= MAX_PLY {
            Glance::Held
        } else if self.board.theirs().has(Threat::Five) {
            Glance::Open
        } else if is_attacker(ply) {
            Some(self.win_by_fours(ply)?)
                .filter(|&it| is_win(it))
                .map_or(Glance::Open, Glance::Proved)
        } else if self.board.is_threatened() || is_win(self.after_a_pass(ply)?) {
            Glance::Open
        } else {
            Glance::Held
        })
    }

    /// What the attacker could do by fours if the defender did not move.
    fn after_a_pass(&mut self, ply: u8) -> Option<Score> {
        self.board.pass();
        let score = self.board.static_result(ply + 1).or_else(|| self.win_by_fours(ply + 1));
        self.board.pass();
        score
    }

    /// Most defences leave a threat as it was, so the four that won last is tried first.
    fn win_by_fours(&mut self, ply: u8) -> Option<Score> {
        let fours = self.board.useful_fours();
        let likely = fours & self.last_winning_four;
        for four in likely.chain(fours - likely) {
            let score = self.vcf(CellSet::only(four), ply)?;
            if is_win(score) {
                self.last_winning_four = CellSet::only(four);
                return Some(score);
            }
        }
        Some(0)
    }

    /// The moves that matter here, and have no edge yet.
    fn untried(&self, ply: u8) -> CellSet {
        let (board, (candidates, last_resorts)) = (&self.board, self.board.candidates());
        let builds =
            |&cell: &Cell| unpack(board.shapes(cell)[0]).iter().any(|&it| it >= Shape::ClosedTwo);
        let cells = if !is_attacker(ply) {
            candidates | last_resorts
        } else if board.theirs().has(Threat::Five) || board.is_threatened() {
            candidates
        } else {
            candidates.filter(builds).collect()
        };
        let tried = &self.proofs.edges[self.proofs.get(board.hash()).unwrap_or_default()];
        cells - tried.iter().map(|edge| edge.cell).collect()
    }

    /// Gives the position its edges. The defender gets only its likeliest moves until those have failed.
    fn expand(&mut self, ply: u8) -> Option<Range<usize>> {
        let (cells, board, mut rated) = (self.untried(ply), &self.board, Vec::new());
        self.evaluator.rate(board, cells, |cell, policy| rated.push((cell, policy)));
        rated.sort_unstable_by_key(|&(cell, policy)| (Reverse(policy), cell));
        if !is_attacker(ply) && self.proofs.get(board.hash()).is_none() {
            rated.truncate(LIKELY_DEFENCES);
        }
        let is_forced = board.theirs().has(Threat::Five);
        let is_quiet = |cell| unpack(board.shapes(cell)[0]).iter().all(|&it| it < Shape::OpenThree);
        let edges = Edge::guess(&rated, self.evaluator.evaluate(board), is_attacker(ply));
        let edges = edges.map(|mut edge| {
            if is_attacker(ply) && !is_forced && is_quiet(edge.cell) {
                edge.costs.success *= QUIET_COST;
            }
            edge
        });
        self.proofs.add(board.hash(), edges)
    }

    /// Stores the attacker's quickest win, or the defender's slowest loss, and gives its score.
    fn keep_proof(&mut self, range: Range<usize>, ply: u8) -> Score {
        let Some(best) = self.proofs.edges[range].iter().max_by_key(|edge| edge.score) else {
            return 0;
        };
        let bound = if is_attacker(ply) { Bound::Lower } else { Bound::Upper };
        let entry =
            Entry { score: best.score, bound, depth: PROOF_DEPTH, best: best.cell.number() };
        self.table.put(self.board.hash(), ply, entry);
        best.score
    }
}

/// What is seen of a position without trying its moves one by one.
enum Glance {
    /// The attacker wins, and this is the mover's score.
    Proved(Score),
    /// The attack is over.
    Held,
    Open,
}
