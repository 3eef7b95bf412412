//! What a kind of board must have for a search, and the value that a search puts on a move.

use super::limits::Budget;
use super::root::SearchTree;
use super::score::{MAX_LINE, SCORE_SCALE, Score, proof};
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

    /// Every legal move with its exact value, best first, once the end is near enough for that.
    fn solve(&self) -> Option<Vec<Appraisal>>;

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

/// A move with its value.
#[derive(Clone)]
pub struct Appraisal {
    pub cell: Cell,
    pub worth: Worth,
    /// The play that is expected, starting with `cell`.
    pub line: Vec<Cell>,
}

impl Appraisal {
    /// The move on `cell`, to which this is the best reply.
    pub(super) fn preceded_by(&self, cell: Cell) -> Self {
        let length = if self.worth.proof.is_some() { usize::MAX } else { MAX_LINE };
        let line = std::iter::once(cell).chain(self.line.iter().copied()).take(length).collect();
        Self { cell, worth: self.worth.before(), line }
    }

    /// The reply that its line expects.
    pub(super) fn reply(&self) -> Option<Self> {
        let proof =
            self.worth.proof.map(|(outcome, plies)| (outcome.opposite(), plies.saturating_sub(1)));
        let worth = Worth { estimate: self.worth.estimate.opposite(), proof };
        Some(Self { cell: *self.line.get(1)?, worth, line: self.line[1..].to_vec() })
    }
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
    fn before(self) -> Self {
        let proof =
            self.proof.map(|(outcome, plies)| (outcome.opposite(), plies.saturating_add(1)));
        Self { estimate: self.estimate.opposite(), proof }
    }

    /// The same value, but with no claim that it is a proved win.
    pub(super) fn short_of_win(self) -> Self {
        if self.is(Outcome::Win) {
            return Self { estimate: Estimate::from_log_odds(f64::INFINITY), proof: None };
        }
        self
    }

    /// A key by which the better of two values is the greater.
    pub(super) fn merit(self) -> impl Ord {
        let haste =
            self.proof.map(|(outcome, plies)| -i16::from(outcome.sign()) * i16::from(plies));
        (self.estimate, haste)
    }

    /// The `moves` that lie no further below the first than so many thousandths.
    pub(super) fn near_first(moves: impl Iterator<Item = (Cell, Self)>, margin: u16) -> CellSet {
        let mut moves = moves.peekable();
        let Some(&(_, first)) = moves.peek() else { return CellSet::EMPTY };
        let is_near =
            |it: Self| it.proof == first.proof && it.estimate.short_of(first.estimate) <= margin;
        moves.filter(|&(_, worth)| is_near(worth)).map(|(cell, _)| cell).collect()
    }

    /// The value of a position that offers the choice between this and `other`.
    pub(super) fn or(self, other: Self) -> Self {
        let better = std::cmp::max_by_key(self, other, |it| it.merit());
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
