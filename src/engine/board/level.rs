//! The AI players. Each kind of board has a file `levels.rs`, which says how they play there.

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
    /// Every level. [`Variant::levels`](super::Variant::levels) has those that play one variant.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
        Self::Corner,
        Self::Expert,
    ];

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
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// How it plays, in English, unless a kind of board says otherwise.
    pub(in crate::engine) const fn description(self) -> &'static str {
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

/// How well [`Expert`](Level::Expert) plays a searched board, from 1 to 10.
///
/// Every strength takes a win and blocks one. The lowest overlook threes and forks, as a beginner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

impl Strength {
    /// Strength 10, which holds nothing back.
    pub const FULL: Self = Self(10);

    /// The strength of that number, if it is from 1 to 10.
    #[must_use]
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::FULL.0).contains(&number).then_some(Self(number))
    }

    /// Its number, from 1 to 10.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its entry in a table for strengths 1 to 9. Full strength has none.
    pub(in crate::engine) fn among<T: Copy>(self, weaker: &[T; 9]) -> Option<T> {
        weaker.get(usize::from(self.0) - 1).copied()
    }
}

/// All that an AI's move depends on, besides the position and the limits of its search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ai {
    /// How it plays.
    pub level: Level,
    /// How well the [`Expert`](Level::Expert) plays a searched board. Other levels ignore it.
    pub strength: Strength,
    /// Chooses among the moves that it finds equally good. Without a seed, the expert at full
    /// strength plays the move that it rates highest, and any other AI plays as with the seed 0.
    pub seed: Option<u32>,
}

impl Ai {
    /// The strongest player of any variant, with nothing left to chance.
    pub const BEST: Self = Self { level: Level::Expert, strength: Strength::FULL, seed: None };

    /// `level` at full strength.
    #[must_use]
    pub const fn new(level: Level, seed: u32) -> Self {
        Self { level, strength: Strength::FULL, seed: Some(seed) }
    }

    /// The expert, turned down to `strength`.
    #[must_use]
    pub const fn expert(strength: Strength, seed: u32) -> Self {
        Self { level: Level::Expert, strength, seed: Some(seed) }
    }
}
