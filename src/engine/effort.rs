//! How hard an analysis looks.

/// How many positions an analysis of a searched board visits. On a solved board all are alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// A sixteenth of [`Normal`](Self::Normal).
    Quick,
    /// The searcher's budget for the best move, and up to half as many again for the others.
    #[default]
    Normal,
    /// Eight times [`Normal`](Self::Normal).
    Deep,
}

impl Effort {
    /// From least to most.
    pub const ALL: &[Self] = &[Self::Quick, Self::Normal, Self::Deep];

    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Normal => "normal",
            Self::Deep => "deep",
        }
    }

    /// What it makes of a `normal` amount.
    pub(crate) const fn scale(self, normal: u32) -> u32 {
        match self {
            Self::Quick => normal / 16,
            Self::Normal => normal,
            Self::Deep => normal.saturating_mul(8),
        }
    }
}
