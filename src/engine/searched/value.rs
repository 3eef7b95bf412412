//! What a move or a position is worth to the side that has it.

use super::Searched;
use crate::engine::analysis::{Outcome, Rating};
use crate::engine::estimate::Estimate;
use crate::engine::search::{Score, proof};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) struct Value {
    pub estimate: Estimate,
    /// The outcome, and the most plies that it takes.
    pub proof: Option<(Outcome, u8)>,
}

impl Value {
    pub const fn proved(outcome: Outcome, plies: u8) -> Self {
        Self { estimate: Estimate::proved(outcome), proof: Some((outcome, plies)) }
    }

    pub(super) fn of(position: &impl Searched, score: Score) -> Self {
        match proof(score) {
            Some((outcome, plies)) => Self::proved(outcome, plies),
            None => Self { estimate: position.estimate(score), proof: None },
        }
    }

    pub(super) fn is(self, outcome: Outcome) -> bool {
        self.proof.is_some_and(|(proved, _)| proved == outcome)
    }

    /// Whether a search is likely to prove it lost, if it has not yet.
    pub(super) const fn is_hopeless(self) -> bool {
        self.estimate.thousandths() <= 30
    }

    /// That of the move which led to a position of this value.
    pub(super) fn before(self) -> Self {
        let proof =
            self.proof.map(|(outcome, plies)| (outcome.opposite(), plies.saturating_add(1)));
        Self { estimate: self.estimate.opposite(), proof }
    }

    /// That of a position which offers the choice between this and `other`.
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

    pub(super) fn rating(self, position: &impl Searched, cell: u8) -> Rating {
        let (outcome, plies) = self.proof.unzip();
        Rating {
            mark: position.next(),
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
