//! The network in real numbers, and moving its weights towards what the samples say.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rayon::iter::{IndexedParallelIterator, IntoParallelRefMutIterator, ParallelIterator};
use rayon::slice::ParallelSlice;

use super::self_play::Sample;
use crate::engine::tuning::adam::Adam;
use crate::engine::tuning::{logistic, paces};
use crate::engine::variants::places::{self, Places};
use crate::engine::variants::ultimate::Ultimate;
use crate::engine::variants::ultimate::features::{self, FEATURES, seen_by};
use crate::engine::variants::ultimate::network::{INPUT_SCALE, NEURONS, OUTPUT_SCALE, ROWS, Row};

/// A batch is cut into a fixed number of shards, so that its sums are the same on any number of cores.
const SHARDS: usize = 2;
const SHARD: usize = 2048;
/// The learning rate at the start of a fit.
const RATE: f32 = 0.008;
const MAX_OUTPUT_WEIGHT: f32 = 1.98;

pub struct Weights(Vec<Row<f32>>);

impl Weights {
    /// The weights start at random, since neurons that started alike would stay alike.
    pub fn at_random(random: &mut StdRng) -> Self {
        let mut row = |index| {
            let range = match index {
                ..features::FIRST_TARGET => -0.03..0.03,
                features::FIRST_TARGET..FEATURES => 0.2..0.3,
                _ => -0.1..0.1,
            };
            std::array::from_fn(|_| random.random_range(range.clone()))
        };
        Self((0..ROWS).map(&mut row).collect())
    }

    /// The weights as a file.
    pub fn rounded(&self) -> Vec<u8> {
        let bytes = |(index, row): (usize, &Row<f32>)| {
            let scale = f32::from(if index < FEATURES { INPUT_SCALE } else { OUTPUT_SCALE });
            row.map(|weight| ((weight * scale).round() as i16).to_le_bytes())
        };
        self.0.iter().enumerate().flat_map(bytes).flatten().collect()
    }

    /// Runs gradient descent, and gives the mean squared error of the last pass.
    pub fn descend(&mut self, mut samples: Vec<Sample>, passes: usize, random: &mut StdRng) -> f32 {
        let mut adam = Adam::for_rows(ROWS);
        let mut gradients = [(); SHARDS].map(|()| vec![[0.0; NEURONS]; ROWS]);
        let mut paces = paces(passes * samples.len().div_ceil(SHARDS * SHARD));
        let mut loss = 0.0;
        for _ in 0..passes {
            samples.shuffle(random);
            loss = 0.0;
            for (batch, pace) in samples.chunks(SHARDS * SHARD).zip(&mut paces) {
                let first_symmetry = random.random_range(0..8);
                let learn = |(gradients, shard): (&mut Vec<_>, &[Sample])| {
                    let turned = shard.iter().zip(first_symmetry..).map(|(sample, symmetry)| {
                        Sample { board: transformed(&sample.board, symmetry % 8), ..*sample }
                    });
                    let mut seen = Default::default();
                    turned.map(|sample| self.loss(&sample, gradients, &mut seen)).sum::<f32>()
                };
                let losses: Vec<f32> =
                    gradients.par_iter_mut().zip(batch.par_chunks(SHARD)).map(learn).collect();
                loss += losses.iter().sum::<f32>();

                let [total, others @ ..] = &mut gradients;
                for (sum, row) in others.iter_mut().flatten().enumerate() {
                    add(&mut total[sum % ROWS], &std::mem::replace(row, [0.0; NEURONS]), 1.0);
                }
                adam.step(&mut self.0, total, pace * RATE);
                for weight in self.0[FEATURES..].as_flattened_mut() {
                    *weight = weight.clamp(-MAX_OUTPUT_WEIGHT, MAX_OUTPUT_WEIGHT);
                }
            }
        }
        loss / samples.len() as f32
    }

    /// The squared error of the value. It adds the gradient of the cross-entropy to `gradients`.
    /// `seen` is room for the features of the mover and of the other side.
    fn loss(
        &self,
        Sample { board, value }: &Sample,
        gradients: &mut [Row<f32>],
        seen: &mut [Vec<usize>; 2],
    ) -> f32 {
        let (targets, outputs) =
            (features::of_target(board, features::class), FEATURES + 2 * features::head(board));
        let (mut active, mut result) = ([[0.0; NEURONS]; 2], [0.0; NEURONS]);
        for (view, seen) in seen.iter_mut().enumerate() {
            seen.clear();
            seen.push(targets[view]);
            for (small_board, held) in (0..).zip(board.held) {
                let held = seen_by(board.mover as usize ^ view, held);
                features::of_small_board(small_board, held, board.tiebreak)
                    .for_each(|feature| seen.push(feature));
            }
            let mut sums = [0.0; NEURONS];
            for &feature in &*seen {
                add(&mut sums, &self.0[feature], 1.0);
            }
            active[view] = sums.map(|sum| sum.clamp(0.0, 1.0));
            result = std::array::from_fn(|i| {
                result[i] + active[view][i] * active[view][i] * self.0[outputs + view][i]
            });
        }
        let error = logistic(result.iter().sum()) - value;
        for (view, active) in active.iter().enumerate() {
            add(&mut gradients[outputs + view], &active.map(|it| it * it), error);
            let slope = |i: usize| {
                if active[i] < 1.0 {
                    2.0 * active[i] * self.0[outputs + view][i] * error
                } else {
                    0.0
                }
            };
            let through = std::array::from_fn(slope);
            seen[view].iter().for_each(|&feature| add(&mut gradients[feature], &through, 1.0));
        }
        error * error
    }
}

#[inline]
fn add(sums: &mut Row<f32>, terms: &Row<f32>, times: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

/// One of the eight rotations and reflections of `board`, which are all worth the same.
fn transformed(board: &Ultimate, symmetry: usize) -> Ultimate {
    let of_set = |set: Places| set.transformed(symmetry);
    let of_place = |place| places::transformed(place, symmetry);
    let mut image = Ultimate {
        taken: board.taken.map(of_set),
        open: of_set(board.open),
        target: board.target.map(of_place),
        ..*board
    };
    for (small_board, held) in (0..).zip(board.held) {
        image.held[usize::from(of_place(small_board))] = held.map(of_set);
    }
    image
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::engine::board::Tiebreak;
    use crate::engine::board::{Mark, Rules};
    use crate::engine::tuning::chance_of_winning;
    use crate::engine::variants::ultimate::network::Network;

    #[test]
    fn the_value_that_is_fitted_is_the_one_that_the_search_sees() {
        let mut random = StdRng::seed_from_u64(1);
        let mut weights = Weights::at_random(&mut random);
        weights.0[FEATURES..].as_flattened_mut().iter_mut().for_each(|weight| *weight *= 15.0);
        let (network, mut board) =
            (Network::read(&weights.rounded()), Ultimate::empty(Tiebreak::Majority, Mark::X));
        let mut values = Vec::new();
        while board.ending().is_none() {
            let value = chance_of_winning(network.evaluate(&board, &network.accumulators(&board)));
            assert!(
                weights.loss(
                    &Sample { board, value },
                    &mut vec![[0.0; NEURONS]; ROWS],
                    &mut Default::default()
                ) < 1e-3
            );
            assert!(
                (0..8).all(|symmetry| transformed(&board, symmetry).moves().count()
                    == board.moves().count())
            );
            values.push(value);
            board = board.play(board.moves().choose(&mut random).unwrap());
        }
        assert!(values.iter().any(|value| (value - values[0]).abs() > 0.2), "{values:?}");
    }
}
