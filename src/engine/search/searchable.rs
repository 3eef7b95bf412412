//! What a kind of board must have for a search, and the value that a search puts on a move.

use super::limits::Budget;
use super::root::SearchTree;
use super::score::{SCORE_SCALE, Score, proof};
use super::table::TranspositionTable;
use crate::engine::analysis::{Estimate, Outcome, Rating, Reason};
use crate::engine::board::{Cell, CellSet, Rules};

/// A kind of board that has a search. The game must not be over.
pub trait Searchable: Rules {
    /// Lends `work` a new search, in which `seed` decides the order of moves that look equal. The
    /// result depends on nothing that `table` has seen before.
    fn with_tree<T>(
        &self,
        seed: u64,
        budget: Budget<'_>,
        table: &mut TranspositionTable,
        work: impl FnOnce(&mut dyn SearchTree) -> T,
    ) -> T;

    /// The exact answer, once the end is near enough for that.
    fn solve(&self) -> Option<Solution>;

    /// The power that the network's odds are raised to, so that they fit the expert's games and not
    /// the quick ones that the network learned from.
    fn confidence(&self) -> f64;

    /// The legal moves that do not lose at once.
    fn safe_moves(&self) -> CellSet;

    fn reason(&self, cell: Cell) -> Reason;

    /// The analysis in English. `line` starts with `best`, and `is_complete` says that no move was
    /// left out that could avoid a loss.
    fn explain(&self, best: &Rating, line: &[Cell], is_complete: bool) -> String;
}

/// What a solver finds at the end of a game.
pub struct Solution {
    /// Every legal move, best first.
    pub moves: Vec<(Cell, Worth)>,
    pub best_line: Vec<Cell>,
}

/// What a move or a position is worth to the side that has it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Worth {
    pub estimate: Estimate,
    /// The outcome, and the most plies that it takes.
    pub proof: Option<(Outcome, u8)>,
}

impl Worth {
    pub const fn proved(outcome: Outcome, plies: u8) -> Self {
        Self { estimate: Estimate::proved(outcome), proof: Some((outcome, plies)) }
    }

    pub(super) fn of(position: &impl Searchable, score: Score) -> Self {
        if let Some((outcome, plies)) = proof(score) {
            return Self::proved(outcome, plies);
        }
        let log_odds = position.confidence() * f64::from(score) / f64::from(SCORE_SCALE);
        Self { estimate: Estimate::from_log_odds(log_odds), proof: None }
    }

    pub(super) fn is(self, outcome: Outcome) -> bool {
        self.proof.is_some_and(|(proved, _)| proved == outcome)
    }

    /// Whether a search is likely to prove it lost, if it has not yet.
    pub(super) const fn is_hopeless(self) -> bool {
        self.estimate.thousandths() <= 30
    }

    /// The value of the move that led to a position of this value.
    pub(super) fn before(self) -> Self {
        let proof =
            self.proof.map(|(outcome, plies)| (outcome.opposite(), plies.saturating_add(1)));
        Self { estimate: self.estimate.opposite(), proof }
    }

    /// The value of a position that offers the choice between this and `other`.
    pub(super) fn or(self, other: Self) -> Self {
        let merit = |value: &Self| {
            let haste =
                value.proof.map(|(outcome, plies)| -i16::from(outcome.sign()) * i16::from(plies));
            (value.estimate, haste)
        };
        let better = std::cmp::max_by_key(self, other, merit);
        // Beside a draw, a move that is not proved could still be a win.
        let is_settled = better.is(Outcome::Win) || self.proof.and(other.proof).is_some();
        Self { proof: better.proof.filter(|_| is_settled), ..better }
    }

    pub(super) fn rating(self, position: &impl Searchable, cell: Cell) -> Rating {
        let (outcome, plies) = self.proof.unzip();
        Rating {
            mark: position.mover(),
            cell,
            outcome,
            plies,
            score: None,
            win_rate_vs_random: None,
            estimate: Some(self.estimate),
            reason: position.reason(cell),
        }
    }
}
