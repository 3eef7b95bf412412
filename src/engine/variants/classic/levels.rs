//! How each AI plays on 3×3. Its moves and its odds both come from one distribution.

use super::rules::{Classic, cell_of};
use super::table;
use crate::engine::board::luck::mix;
use crate::engine::board::{Ai, Cell, Goal, Level, Mark};
use crate::engine::variants::places::Places;

pub const fn description(level: Level, goal: Goal) -> &'static str {
    match (level, goal) {
        (Level::Easy, Goal::AvoidLine) => "Plays any move that completes no line, if there is one.",
        (Level::Medium, Goal::AvoidLine) => {
            "Plays as easy, but makes the opponent complete a line if it can."
        }
        _ => level.description(),
    }
}

pub fn choose(position: Classic, Ai { level, seed, .. }: Ai) -> Option<u8> {
    // The position is hashed in, since the seed alone would tie one move's luck to the next.
    let [x, o] = Mark::BOTH.map(|mark| u64::from(position.places_of(mark).bits()));
    let o_to_move = u64::from(position.mover == Mark::O);
    let situation = x | o << 16 | o_to_move << 32 | (level as u64) << 40;
    let luck = mix(mix(seed.unwrap_or(0).into()) ^ situation);
    Distribution::of(position, level)?.sample(luck)
}

impl Classic {
    /// The cells that `level` may play, each with its chance.
    pub fn policy(self, level: Level) -> Vec<(Cell, f64)> {
        let weights = Distribution::of(self, level).into_iter().flat_map(Distribution::weights);
        let chance = |weight| f64::from(weight) / f64::from(Distribution::TOTAL);
        weights.map(|(place, weight)| (cell_of(place), chance(weight))).collect()
    }
}

/// The exact chance of each place, as whole numbers that add up to [`Distribution::TOTAL`].
#[derive(Clone, Copy, Debug)]
pub struct Distribution([u16; 9]);

impl Distribution {
    /// A quarter of this is still divisible by every number of places.
    pub const TOTAL: u16 = 4 * 2520;

    /// How `level` plays. There is none once the game is over, or where a script has no move.
    pub fn of(position: Classic, level: Level) -> Option<Self> {
        let any = Some(position.moves()).filter(|moves| !moves.is_empty())?;
        Self::uniform(match (level, position.goal) {
            (Level::Random, _) => any,
            (Level::Easy, Goal::MakeLine) => position.wins().or(any),
            (Level::Easy, Goal::AvoidLine) => position.harmless().or(any),
            (Level::Medium, Goal::MakeLine) => position.wins().or(position.blocks()).or(any),
            (Level::Medium, Goal::AvoidLine) => traps(position).or(position.harmless()).or(any),
            (Level::Hard, _) => {
                let usual = Self::of(position, Level::Perfect)?.0;
                let lapse = Self::of(position, Level::Medium)?.0;
                return Some(Self(std::array::from_fn(|i| 3 * (usual[i] / 4) + lapse[i] / 4)));
            }
            (Level::Perfect | Level::Expert, _) => table::perfect_moves(position),
            (Level::Corner, Goal::MakeLine) => {
                let start = Classic::empty(position.goal, position.mover);
                Places::only(corner_move(position).filter(|_| corner_reaches(start, position))?)
            }
            (Level::Corner, Goal::AvoidLine) => return None,
        })
    }

    fn uniform(places: Places) -> Option<Self> {
        let weight = Self::TOTAL.checked_div(places.size().into())?;
        let mut weights = [0; 9];
        places.for_each(|place| weights[usize::from(place)] = weight);
        Some(Self(weights))
    }

    /// The places that have a chance, in ascending order, each with its weight.
    pub fn weights(self) -> impl Iterator<Item = (u8, u16)> {
        (0..9).zip(self.0).filter(|&(_, weight)| weight > 0)
    }

    /// The place that the uniformly distributed `luck` falls on.
    fn sample(self, luck: u64) -> Option<u8> {
        let ticket = luck % u64::from(Self::TOTAL);
        let mut passed = 0;
        self.weights().find_map(|(place, weight)| {
            passed += u64::from(weight);
            (ticket < passed).then_some(place)
        })
    }
}

/// The moves that complete no line, and leave the opponent only moves that do.
fn traps(position: Classic) -> Places {
    position.harmless().filter(|&place| position.play(place).harmless().is_empty()).collect()
}

/// The move of the corner script, in a position that it reaches.
fn corner_move(position: Classic) -> Option<u8> {
    /// Its second move, by the place of the reply to its first.
    const SECOND_MOVES: [u8; 9] = [0, 6, 8, 2, 8, 2, 8, 6, 2];

    match position.theirs.size() {
        0 => Some(0),
        1 => position.theirs.first().map(|reply| SECOND_MOVES[usize::from(reply)]),
        _ => position.wins().or(position.blocks()).or(position.forks()).or(position.free()).first(),
    }
}

/// Whether the script, to move in `position`, can come to be to move in `target`.
fn corner_reaches(position: Classic, target: Classic) -> bool {
    if position == target {
        return true;
    }
    let Some(place) = corner_move(position).filter(|&place| target.own.contains(place)) else {
        return false;
    };
    let waiting = position.play(place);
    (target.theirs & waiting.moves()).any(|reply| corner_reaches(waiting.play(reply), target))
}
