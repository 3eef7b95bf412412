//! How a move compares with the others.

/// How a move compares with the others that were legal: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// All legal moves score alike.
    Forced,
    /// No move scores better.
    Best,
    /// The same outcome as the best, but a slower win or a quicker loss.
    Inaccuracy,
    /// A win became a draw.
    MissedWin,
    /// A win or a draw became a loss.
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
    pub(super) const fn of(played: i8, best: i8, worst: i8) -> Self {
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
}
