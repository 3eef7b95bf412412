//! The AI players. Each kind of board has its own `levels`, which says how they play there.

use std::fmt;

/// An AI player. The descriptions are for the classic game, where ties are broken uniformly.
// The discriminants feed `luck`: changing one would change every seeded game of that level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random = 0,
    /// A win if there is one, else as [`Random`](Self::Random).
    Easy = 1,
    /// A win, else a block, else as [`Random`](Self::Random).
    Medium = 2,
    /// As [`Perfect`](Self::Perfect) three times in four, else as [`Medium`](Self::Medium).
    Hard = 3,
    /// The best score, and among equals the move that gives the opponent most room to err.
    Perfect = 4,
    /// A script that opens in a corner and never searches. It plays only as first mover from the
    /// empty board.
    Corner = 5,
    /// The strongest on a board that is too large to solve. On any other it is
    /// [`Perfect`](Self::Perfect).
    Expert = 6,
}

impl Level {
    /// Every level of the classic game: from weakest to strongest, then the script.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect, Self::Corner];

    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            Self::Corner => "corner",
            Self::Expert => "expert",
        }
    }

    /// The level of that name, in any letter case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::every().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// Those of every variant.
    pub(crate) fn every() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().chain([Self::Expert])
    }

    /// How it plays the classic game, in English.
    #[must_use]
    pub const fn description(self) -> &'static str {
        match self {
            Self::Random => "Plays any legal move.",
            Self::Easy => "Wins if it can, else plays any move.",
            Self::Medium => "Wins if it can, else blocks, else plays any move.",
            Self::Hard => "Plays as perfect three times in four, else as medium.",
            Self::Perfect => "Plays a best move, the one that leaves most room to err.",
            Self::Corner => "Opens in a corner and follows a script. Only moves first.",
            Self::Expert => {
                "Searches as far as its budget allows, and plays the best that it finds."
            }
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
