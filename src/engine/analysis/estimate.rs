//! How a game ends for one side, and how well that side can expect to do if the end is not proved.

use std::fmt;

const WHOLE: u16 = 1000;
/// How near to a loss or a win an estimate comes without a proof.
const MARGIN: u16 = 10;

/// How the game ends for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That side wins.
    Win,
    /// Nobody does.
    Draw,
    /// Its opponent does.
    Loss,
}

impl Outcome {
    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }

    /// The outcome that the sign of a solver's `score` stands for.
    pub(in crate::engine) const fn of(score: i8) -> Self {
        match score {
            1.. => Self::Win,
            0 => Self::Draw,
            _ => Self::Loss,
        }
    }

    pub(in crate::engine) const fn opposite(self) -> Self {
        Self::of(-self.sign())
    }

    pub(in crate::engine) const fn sign(self) -> i8 {
        match self {
            Self::Win => 1,
            Self::Draw => 0,
            Self::Loss => -1,
        }
    }
}

/// The result that a side can expect if both play as [`Expert`](crate::engine::Level::Expert) does: 0 for a
/// loss and 1 for a win, with a draw counting half.
///
/// It is exactly 0, 0.5 or 1 for a proved outcome, and otherwise from 0.01 to 0.99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(pub(super) u16);

impl Estimate {
    /// The estimate as a whole number from 0 to 1000.
    #[must_use]
    pub const fn thousandths(self) -> u16 {
        self.0
    }

    /// The same estimate for the other side.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self(WHOLE - self.0)
    }

    pub(in crate::engine) const fn proved(outcome: Outcome) -> Self {
        Self(match outcome {
            Outcome::Win => WHOLE,
            Outcome::Draw => WHOLE / 2,
            Outcome::Loss => 0,
        })
    }

    /// An estimate that is not proved, from the logarithm of the odds of winning.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 0 to 1000")]
    pub(in crate::engine) fn from_log_odds(log_odds: f64) -> Self {
        let behind =
            Self(((f64::from(WHOLE) * logistic(-log_odds.abs())).round() as u16).max(MARGIN));
        if log_odds > 0.0 { behind.opposite() } else { behind }
    }

    /// How many thousandths it lies below `other`, or 0 if it does not.
    pub(in crate::engine) const fn short_of(self, other: Self) -> u16 {
        other.0.saturating_sub(self.0)
    }
}

/// The logistic function. It squares its way to `exp`, whose last bit differs between machines.
pub fn logistic(log_odds: f64) -> f64 {
    let odds = (0..8).fold(1.0 + log_odds.abs() / 256.0, |power, _| power * power);
    let behind = 1.0 / (1.0 + odds);
    if log_odds > 0.0 { 1.0 - behind } else { behind }
}

impl From<Estimate> for f64 {
    fn from(estimate: Estimate) -> Self {
        Self::from(estimate.0) / Self::from(WHOLE)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_logistic_curve_and_stops_short_of_a_proof() {
        let at = |log_odds| Estimate::from_log_odds(log_odds).thousandths();
        assert_eq!([-1e9, -2.0, 0.0, 1.0, 9.0, 1e9].map(at), [10, 120, 500, 731, 990, 990]);
    }
}
