//! The fitted weights, which rate a position and say how likely each move is to be the best.
//!
//! They are whole numbers, so that every machine gets the same answer.

use std::sync::OnceLock;

use super::geometry::Point;
use super::pattern::CLASSES;
use super::score::Score;

/// A unit sums a weight for each free point and side, chosen by the class there. The evaluation is
/// a weighted sum of the units, in which a negative one counts for little.
pub const UNITS: usize = 16;
/// What 1.0 is in a unit's sum, and in its weight in the result.
pub const UNIT_SCALE: Score = 512;
/// The score at which the odds of winning are e to 1.
pub const SCORE_SCALE: Score = 128;
/// A negative sum is halved so many times. If it counted for nothing, its unit could not learn.
pub const LEAK_SHIFT: i32 = 3;

/// What the opponent is ready to make: nothing much, a double threat, or an open four.
pub const DANGERS: usize = 3;
/// How one point lies to another: the rows and the columns between them, in any order, up to five.
pub const OFFSETS: usize = 21;

/// One side's share in each unit while it is to move, and then while it waits.
pub type Sums<T = i16> = [T; 2 * UNITS];

const FILES: [&[u8]; 3] = [
    include_bytes!("weights/4.bin"),
    include_bytes!("weights/5.bin"),
    include_bytes!("weights/6.bin"),
];

#[derive(Clone)]
pub struct Network<T = i16> {
    /// What a point of each class adds to its side's sums.
    pub shares: [Sums<T>; CLASSES],
    /// What each unit's sum starts from, and then its weight in the result.
    pub units: [[T; UNITS]; 2],
    /// For each danger, by a point's class to the mover and by that to the opponent.
    pub urge_by_class: [[T; 2 * DANGERS]; CLASSES],
    /// For each danger, by its offset from the mover's last stone and by that from the opponent's.
    pub urge_by_offset: [[T; 2 * DANGERS]; OFFSETS],
}

impl<T: Copy + Default> Network<T> {
    pub fn blank() -> Self {
        let zero = T::default();
        Self {
            shares: [[zero; _]; _],
            units: [[zero; _]; _],
            urge_by_class: [[zero; _]; _],
            urge_by_offset: [[zero; _]; _],
        }
    }

    /// In the order of a file, which has two bytes for each, the low one first.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut T> {
        [
            self.shares.as_flattened_mut(),
            self.units.as_flattened_mut(),
            self.urge_by_class.as_flattened_mut(),
            self.urge_by_offset.as_flattened_mut(),
        ]
        .into_iter()
        .flatten()
    }
}

impl Network {
    /// There is one for lines of up to four, one for five, and one for more.
    pub fn for_lines_of(k: u8) -> &'static Self {
        static NETWORKS: [OnceLock<Box<Network>>; 3] = [const { OnceLock::new() }; _];

        let index = usize::from(k.clamp(4, 6) - 4);
        NETWORKS[index].get_or_init(|| {
            let mut network = Box::new(Self::blank());
            for (weight, &bytes) in network.weights().zip(FILES[index].as_chunks().0) {
                *weight = i16::from_le_bytes(bytes);
            }
            network
        })
    }

    /// For the side to move. Nothing but a guess comes of a sum that wraps around.
    pub fn evaluate(&self, mover: &Sums, waiter: &Sums) -> Score {
        let [start, weight] = &self.units;
        let total = (0..UNITS).fold(0, |total: Score, unit| {
            let sum = start[unit].wrapping_add(mover[unit]).wrapping_add(waiter[UNITS + unit]);
            total.wrapping_add(Score::from(sum.max(sum >> LEAK_SHIFT)) * Score::from(weight[unit]))
        });
        total / (UNIT_SCALE * UNIT_SCALE / SCORE_SCALE)
    }
}

/// What the weights of a move's urge are chosen by, each for the mover and for the opponent.
#[derive(Clone, Copy)]
pub struct Traits {
    pub classes: [usize; 2],
    pub offsets: [usize; 2],
}

impl<T: Copy> Network<T> {
    /// A move's urge is the sum of these.
    pub fn urges(&self, danger: usize, Traits { classes, offsets }: Traits) -> [T; 4] {
        let (own, theirs) = (2 * danger, 2 * danger + 1);
        [
            self.urge_by_class[classes[0]][own],
            self.urge_by_class[classes[1]][theirs],
            self.urge_by_offset[offsets[0]][own],
            self.urge_by_offset[offsets[1]][theirs],
        ]
    }
}

/// Of every point from `stone`. With no stone they are all 0, which no real offset is.
pub fn offsets_from(stone: Option<Point>) -> &'static [u8; 256] {
    static ALL: OnceLock<Vec<[u8; 256]>> = OnceLock::new();

    let from = |stone: Point| {
        std::array::from_fn(|index| {
            let point = index.to_le_bytes()[0];
            let rows = (stone / 16).abs_diff(point / 16).min(5);
            let cols = (stone % 16).abs_diff(point % 16).min(5);
            rows.max(cols) * (rows.max(cols) + 1) / 2 + rows.min(cols)
        })
    };
    let all = ALL.get_or_init(|| (0..=Point::MAX).map(from).collect());
    stone.map_or(&[0; 256], |stone| &all[usize::from(stone)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_were_made_for_this_layout() {
        assert_eq!(FILES.map(<[u8]>::len), [2 * Network::<i16>::blank().weights().count(); 3]);
    }
}
