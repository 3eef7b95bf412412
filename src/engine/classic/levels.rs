//! How each AI plays on 3×3, defined once as a distribution over moves.

use super::distribution::Distribution;
use super::goal::Goal;
use super::view::View;
use super::{Cell, CellSet, Position, corner, solved};
use crate::engine::level::Level;
use crate::engine::luck::mix;
use crate::engine::mark::Mark;

impl Level {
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
        self.choose_for(Goal::MakeLine, position, seed)
    }

    /// The chance, over all seeds, that it [chooses](Self::choose) `cell`.
    #[must_use]
    pub fn probability(self, position: Position, cell: Cell) -> f64 {
        self.distribution(Goal::MakeLine, position).map_or(0.0, |moves| moves.probability(cell))
    }

    pub(super) fn choose_for(self, goal: Goal, position: Position, seed: u32) -> Option<Cell> {
        let level = if self == Self::Expert { Self::Perfect } else { self };
        level.distribution(goal, position)?.sample(level.luck(position, seed))
    }

    pub(super) fn distribution(self, goal: Goal, position: Position) -> Option<Distribution> {
        let view = position.view();
        if view.is_over() {
            return None;
        }
        Distribution::uniform(match (self, goal) {
            (Self::Random, _) => view.free(),
            (Self::Easy, Goal::MakeLine) => view.wins().or(view.free()),
            (Self::Easy, Goal::AvoidLine) => view.harmless().or(view.free()),
            (Self::Medium, Goal::MakeLine) => view.wins().or(view.blocks()).or(view.free()),
            (Self::Medium, Goal::AvoidLine) => traps(view).or(view.harmless()).or(view.free()),
            (Self::Hard, _) => {
                let [usual, lapse] =
                    [Self::Perfect, Self::Medium].map(|level| level.distribution(goal, position));
                return Some(usual?.three_times_in_four_else(lapse?));
            }
            (Self::Perfect | Self::Expert, _) => solved::perfect_moves(goal, view),
            (Self::Corner, Goal::MakeLine) if corner::reaches(view) => {
                corner::next_move(view).into_iter().collect()
            }
            (Self::Corner, _) => return None,
        })
    }

    /// A fixed hash of the level, the position and the seed. The seed alone would tie
    /// one move's luck to the next.
    fn luck(self, position: Position, seed: u32) -> u64 {
        let [x, o] = Mark::BOTH.map(|mark| u64::from(position.board().cells(mark).bits()));
        let o_to_move = u64::from(position.next() == Mark::O);
        let situation = x | o << 16 | o_to_move << 32 | (self as u64) << 40;
        mix(mix(seed.into()) ^ situation)
    }
}

/// The moves that complete no line, and leave the opponent only moves that do.
fn traps(view: View) -> CellSet {
    view.harmless().iter().filter(|&cell| view.after(cell).harmless().is_empty()).collect()
}

/// How `level` plays misère, where that differs from the classic game.
pub const fn misere_description(level: Level) -> Option<&'static str> {
    match level {
        Level::Easy => Some("Plays any move that completes no line, if there is one."),
        Level::Medium => Some("Plays as easy, but makes the opponent complete a line if it can."),
        _ => None,
    }
}
