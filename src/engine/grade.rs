//! How good a move was.

use super::analysis::Outcome;
use super::estimate::Estimate;

/// On a searched board, the drops in thousandths from which a move is no longer the best, and from
/// which it is more than an inaccuracy.
pub(super) const NOTABLE_DROP: u16 = 100;
const SERIOUS_DROP: u16 = 250;
/// The least estimate that is left of a proved win if that was only missed.
const STILL_PLAYABLE: u16 = 400;

/// How a move compares with the others that were legal: the first of these that applies.
///
/// On a searched board it goes by the move's *drop*: how far its estimate lies below the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// All legal moves score alike. On a searched board, it was the only legal move, or the only one
    /// that did not lose at once.
    Forced,
    /// No move scores better. On a searched board, the drop is under 0.1, and the move neither gives
    /// up a proved win nor walks into a proved loss that could be avoided.
    Best,
    /// The same outcome as the best, but a slower win or a quicker loss. On a searched board, the
    /// drop is under 0.25.
    Inaccuracy,
    /// A win became a draw. On a searched board, a proved win became an estimate of 0.4 or more.
    MissedWin,
    /// A win or a draw became a loss. On a searched board, any other move.
    Blunder,
}

impl Grade {
    /// Every grade, in the order above.
    pub const ALL: &[Self] =
        &[Self::Forced, Self::Best, Self::Inaccuracy, Self::MissedWin, Self::Blunder];

    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Inaccuracy => "inaccuracy",
            Self::MissedWin => "missed_win",
            Self::Blunder => "blunder",
        }
    }

    /// From the move's score, and the highest and the lowest of all legal moves.
    pub(super) const fn by_scores(played: i8, best: i8, worst: i8) -> Self {
        if best == worst {
            Self::Forced
        } else if played == best {
            Self::Best
        } else if played.signum() == best.signum() {
            Self::Inaccuracy
        } else if played == 0 {
            Self::MissedWin
        } else {
            Self::Blunder
        }
    }

    /// That of a move which was not forced, from its estimate and the best.
    pub(super) fn by_estimates(played: Estimate, best: Estimate) -> Self {
        let [won, lost] = [Outcome::Win, Outcome::Loss].map(Estimate::proved);
        let changes_proof = played != best && (best == won || played == lost);
        match played.short_of(best) {
            ..NOTABLE_DROP if !changes_proof => Self::Best,
            ..SERIOUS_DROP => Self::Inaccuracy,
            _ if best == won && played.thousandths() >= STILL_PLAYABLE => Self::MissedWin,
            _ => Self::Blunder,
        }
    }
}
