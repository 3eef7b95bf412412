//! The AI players, each defined once as a distribution over moves.

use std::fmt;

use super::distribution::Distribution;
use super::{Cell, Mark, Position, corner, solved};

/// An AI player. Ties between moves are broken uniformly.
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
}

impl Level {
    /// Every level: from weakest to strongest, then the script.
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
        }
    }

    /// The level of that name, in any letter case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        let mut levels = Self::ALL.iter().copied();
        levels.find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// How it plays, in English.
    #[must_use]
    pub const fn description(self) -> &'static str {
        match self {
            Self::Random => "Plays any legal move.",
            Self::Easy => "Wins if it can, else plays any move.",
            Self::Medium => "Wins if it can, else blocks, else plays any move.",
            Self::Hard => "Plays as perfect three times in four, else as medium.",
            Self::Perfect => "Plays a best move, the one that leaves most room to err.",
            Self::Corner => "Opens in a corner and follows a script. Only moves first.",
        }
    }

    /// Whether it can take the side `mark` in a game that starts at `start`.
    #[must_use]
    pub fn can_play(self, mark: Mark, start: Position) -> bool {
        self != Self::Corner || start == Position::empty(mark)
    }

    /// Its move, which depends on the level, the position and `seed` alone, and is the same in
    /// every release.
    ///
    /// There is none once the game is over, nor where [`Corner`](Self::Corner) is off its script.
    #[must_use]
    pub fn choose(self, position: Position, seed: u32) -> Option<Cell> {
        self.distribution(position)?.sample(self.luck(position, seed))
    }

    /// The chance, over all seeds, that it [chooses](Self::choose) `cell`.
    #[must_use]
    pub fn probability(self, position: Position, cell: Cell) -> f64 {
        let weight = self.distribution(position).map_or(0, |moves| moves.weight(cell));
        f64::from(weight) / f64::from(Distribution::TOTAL)
    }

    pub(super) fn distribution(self, position: Position) -> Option<Distribution> {
        let view = position.view();
        if view.is_over() {
            return None;
        }
        Distribution::uniform(match self {
            Self::Random => view.free(),
            Self::Easy => view.wins().or(view.free()),
            Self::Medium => view.wins().or(view.blocks()).or(view.free()),
            Self::Hard => {
                let lapse = Self::Medium.distribution(position)?;
                return Some(Self::Perfect.distribution(position)?.three_times_in_four_else(lapse));
            }
            Self::Perfect => solved::perfect_moves(view),
            Self::Corner if corner::reaches(view) => corner::next_move(view).into_iter().collect(),
            Self::Corner => return None,
        })
    }

    /// A fixed hash of the level, the position and the seed. A library's generator may change its
    /// stream, and the seed alone would tie one move's luck to the next.
    fn luck(self, position: Position, seed: u32) -> u64 {
        let [x, o] = Mark::BOTH.map(|mark| u64::from(position.board().cells(mark).bits()));
        let o_to_move = u64::from(position.next() == Mark::O);
        let situation = x | o << 16 | o_to_move << 32 | (self as u64) << 40;
        mix(mix(seed.into()) ^ situation)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One step of `SplitMix64`: every bit of the input stirs every bit of the output.
const fn mix(input: u64) -> u64 {
    let mut bits = input.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
