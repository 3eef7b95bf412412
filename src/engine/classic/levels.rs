//! How each AI plays on 3×3, defined once as a distribution over moves.

use super::cell::{Cell, CellSet};
use super::position::Position;
use super::view::View;
use super::{corner, solved};
use crate::engine::level::Level;
use crate::engine::luck::mix;
use crate::engine::mark::Mark;
use crate::engine::variant::Goal;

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

    pub(super) const fn description_for(self, goal: Goal) -> &'static str {
        match (self, goal) {
            (Self::Easy, Goal::AvoidLine) => {
                "Plays any move that completes no line, if there is one."
            }
            (Self::Medium, Goal::AvoidLine) => {
                "Plays as easy, but makes the opponent complete a line if it can."
            }
            _ => self.description(),
        }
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

/// Exact chances over the cells, for both play and the odds: whole-number weights that add up to [`Distribution::TOTAL`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Distribution([u16; Cell::COUNT as usize]);

impl Distribution {
    /// A quarter of this is still divisible by every number of cells.
    pub const TOTAL: u16 = 4 * 2520;

    /// The same chance for each of `cells`, or `None` if there are none.
    pub fn uniform(cells: CellSet) -> Option<Self> {
        let weight = Self::TOTAL.checked_div(cells.len().into())?;
        let mut weights = [0; Cell::COUNT as usize];
        for cell in cells {
            weights[cell.index()] = weight;
        }
        Some(Self(weights))
    }

    /// This uniform distribution three times in four, else the uniform `other`.
    pub fn three_times_in_four_else(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| 3 * (self.0[i] / 4) + other.0[i] / 4))
    }

    pub const fn weight(&self, cell: Cell) -> u16 {
        self.0[cell.index()]
    }

    pub fn probability(&self, cell: Cell) -> f64 {
        f64::from(self.weight(cell)) / f64::from(Self::TOTAL)
    }

    /// The cell that the uniformly distributed `luck` falls on, counting up from cell 1.
    pub fn sample(&self, luck: u64) -> Option<Cell> {
        let ticket = luck % u64::from(Self::TOTAL);
        let mut passed = 0;
        CellSet::ALL.iter().find(|&cell| {
            passed += u64::from(self.weight(cell));
            ticket < passed
        })
    }
}
