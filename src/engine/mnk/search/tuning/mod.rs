//! Makes the weights of a [`Network`](super::network::Network) from nothing but games against itself.
//!
//! Each round has games of [`self_play`] with the weights so far, takes [`samples`] from them, and
//! [`fit`]s the weights to those of the last few rounds.
#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "counts are small, and weights are rounded on purpose"
)]

mod adam;
mod fit;
mod samples;
mod self_play;
mod weights;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use self::samples::Sample;
use self::weights::Weights;
use crate::engine::search::TranspositionTable;

/// Games of earlier rounds than these were played too badly to learn from.
const ROUNDS_REMEMBERED: usize = 6;

/// How to make one network.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The length of a line.
    pub k: u8,
    /// How many times to play and then fit.
    pub rounds: u32,
    /// The games of each round.
    pub games: u32,
    /// The positions that a move may visit in the last round. It grows evenly to that.
    pub budget: u32,
}

/// What a round of a [`Plan`] leaves.
pub struct Round {
    /// The weights so far, as a file.
    pub file: Vec<u8>,
    /// The mean squared error of the positions' values.
    pub value_loss: f32,
    /// How surprising the best move is on average, in nats.
    pub policy_loss: f32,
}

impl Plan {
    /// Plays and fits a round at each step, on all cores. The same plan gives the same weights.
    pub fn run(self) -> impl Iterator<Item = Round> {
        let mut random = StdRng::seed_from_u64(1);
        let mut weights = Weights::at_random(&mut random);
        let mut rounds: Vec<Vec<Sample>> = Vec::new();
        (0..self.rounds).map(move |round| {
            let (network, budget) = (weights.rounded(), self.budget * (round + 1) / self.rounds);
            let seeds = (round * self.games..(round + 1) * self.games).into_par_iter();
            let play = |table: &mut _, seed| self_play::play(self.k, &network, budget, table, seed);
            rounds
                .insert(0, seeds.map_init(TranspositionTable::new, play).flatten_iter().collect());
            rounds.truncate(ROUNDS_REMEMBERED);

            let samples = rounds.iter().flatten().collect();
            let [value_loss, policy_loss] = fit::fit(&mut weights, samples, &mut random);
            let file = weights.rounded().weights().flat_map(|it| it.to_le_bytes()).collect();
            Round { file, value_loss, policy_loss }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_learns_and_gives_the_same_weights_each_time() {
        let plan = Plan { k: 5, rounds: 3, games: 30, budget: 90 };
        let [first, second] = [(); 2].map(|()| plan.run().collect::<Vec<_>>());
        assert!(first[2].file == second[2].file && first[2].file != first[1].file);
        assert!(first[2].policy_loss < 0.9 * first[0].policy_loss);
        assert!(first[2].value_loss < 0.9 * first[0].value_loss);
    }
}
