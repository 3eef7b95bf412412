//! The fitted weights, which rate a position and say how likely each move is to be the best.
//!
//! They are whole numbers, so that every machine gets the same answer.

use std::sync::OnceLock;

use super::pattern::CLASSES;
use crate::engine::board::{Overline, Variant};
use crate::engine::search::{SCORE_SCALE, Score};
use crate::engine::variants::mnk::lines::Square;

/// A neuron sums a weight for each free square and side, chosen by the class there. The evaluation is
/// a weighted sum of the neurons, in which a negative one counts for little.
pub const NEURONS: usize = 16;
/// What 1.0 is in a neuron's sum, and in its weight in the result.
pub const NEURON_SCALE: Score = 512;
/// A negative sum is halved so many times. If it counted for nothing, its neuron could not learn.
pub const LEAK_SHIFT: i32 = 3;

/// What the opponent is ready to make: nothing much, a double threat, or an open four.
pub const THREAT_LEVELS: usize = 3;
/// How one square lies to another: the rows and the columns between them, in any order, up to five.
pub const OFFSETS: usize = 21;

/// One side's share in each neuron while it is to move, and then while it waits.
pub type Accumulator<T = i16> = [T; 2 * NEURONS];

const FILES: [&[u8]; 5] = [
    include_bytes!("weights/4.bin"),
    include_bytes!("weights/5.bin"),
    include_bytes!("weights/6.bin"),
    include_bytes!("weights/exact.bin"),
    include_bytes!("weights/renju.bin"),
];

/// How many classes the squares of `variant` can have.
pub const fn classes_in(variant: Variant) -> usize {
    if variant.has_bans() { 2 * CLASSES } else { CLASSES }
}

#[derive(Clone)]
pub struct Network<T = i16> {
    /// What a square of each class adds to its side's sums.
    pub inputs: [Accumulator<T>; 2 * CLASSES],
    /// What each neuron's sum starts from, and then its weight in the result.
    pub neurons: [[T; NEURONS]; 2],
    /// For each threat level, by a square's class to the mover and by that to the opponent.
    pub policy_by_class: [[T; 2 * THREAT_LEVELS]; 2 * CLASSES],
    /// For each threat level, by its offset from the mover's last stone and by that from the opponent's.
    pub policy_by_offset: [[T; 2 * THREAT_LEVELS]; OFFSETS],
}

impl<T: Copy + Default> Network<T> {
    pub fn blank() -> Self {
        let zero = T::default();
        Self {
            inputs: [[zero; _]; _],
            neurons: [[zero; _]; _],
            policy_by_class: [[zero; _]; _],
            policy_by_offset: [[zero; _]; _],
        }
    }

    /// The weights that `variant` uses, in the order of a file. That has two bytes for each, the low
    /// one first.
    pub fn weights(&mut self, variant: Variant) -> impl Iterator<Item = &mut T> {
        [
            self.inputs[..classes_in(variant)].as_flattened_mut(),
            self.neurons.as_flattened_mut(),
            self.policy_by_class[..classes_in(variant)].as_flattened_mut(),
            self.policy_by_offset.as_flattened_mut(),
        ]
        .into_iter()
        .flatten()
    }
}

impl Network {
    /// The network of `variant`. There is one for lines of up to four, one for five and one for more,
    /// and one each for exact five and renju.
    pub fn of(variant: Variant) -> &'static Self {
        static NETWORKS: [OnceLock<Box<Network>>; FILES.len()] = [const { OnceLock::new() }; _];

        let index = match variant.overline() {
            Overline::Wins => usize::from(variant.in_a_row().clamp(4, 6) - 4),
            Overline::IsNothing => 3,
            Overline::Renju => 4,
        };
        NETWORKS[index].get_or_init(|| {
            let mut network = Box::new(Self::blank());
            for (weight, &bytes) in network.weights(variant).zip(FILES[index].as_chunks().0) {
                *weight = i16::from_le_bytes(bytes);
            }
            network
        })
    }

    /// The score of the side to move. A sum may wrap around, which can only spoil a guess.
    pub fn evaluate(&self, mover: &Accumulator, waiter: &Accumulator) -> Score {
        let [start, weight] = &self.neurons;
        let total = (0..NEURONS).fold(0, |total: Score, neuron| {
            let sum =
                start[neuron].wrapping_add(mover[neuron]).wrapping_add(waiter[NEURONS + neuron]);
            total
                .wrapping_add(Score::from(sum.max(sum >> LEAK_SHIFT)) * Score::from(weight[neuron]))
        });
        total / (NEURON_SCALE * NEURON_SCALE / SCORE_SCALE)
    }
}

/// What the weights of a move's policy are chosen by, each for the mover and for the opponent.
#[derive(Clone, Copy)]
pub struct Features {
    pub classes: [usize; 2],
    pub offsets: [usize; 2],
}

impl<T: Copy> Network<T> {
    /// A move's policy is the sum of these.
    pub fn policy_terms(
        &self,
        threat_level: usize,
        Features { classes, offsets }: Features,
    ) -> [T; 4] {
        let (own, theirs) = (2 * threat_level, 2 * threat_level + 1);
        [
            self.policy_by_class[classes[0]][own],
            self.policy_by_class[classes[1]][theirs],
            self.policy_by_offset[offsets[0]][own],
            self.policy_by_offset[offsets[1]][theirs],
        ]
    }
}

/// The offset of every square from `stone`. With no stone they are all 0, which no real offset is.
pub fn offsets_from(stone: Option<Square>) -> &'static [u8; 256] {
    static ALL: OnceLock<Vec<[u8; 256]>> = OnceLock::new();

    let from = |stone: Square| {
        std::array::from_fn(|index| {
            let square = index.to_le_bytes()[0];
            let rows = (stone / 16).abs_diff(square / 16).min(5);
            let cols = (stone % 16).abs_diff(square % 16).min(5);
            rows.max(cols) * (rows.max(cols) + 1) / 2 + rows.min(cols)
        })
    };
    let all = ALL.get_or_init(|| (0..=Square::MAX).map(from).collect());
    stone.map_or(&[0; 256], |stone| &all[usize::from(stone)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_were_made_for_this_layout() {
        let size = |variant| 2 * Network::<i16>::blank().weights(variant).count();
        let [free, renju] = [Variant::GOMOKU, Variant::RENJU].map(size);
        assert_eq!(FILES.map(<[u8]>::len), [free, free, free, free, renju]);
    }
}
