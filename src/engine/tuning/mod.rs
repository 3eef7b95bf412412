//! Fitting the weights of a network to nothing but its own games.
//!
//! The loop here is the same for every kind of board: play a round of games with the weights so far,
//! and fit the weights to the last few rounds. `mnk` and `ultimate` each say how, as a [`Learner`].
#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "counts are small, and weights are rounded on purpose"
)]

mod adam;
mod mnk;
mod ultimate;

use std::fmt::Debug;
use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::board::Variant;
use super::search::{SCORE_SCALE, Score, TranspositionTable};

/// Games of earlier rounds than these were played too badly to learn from.
const ROUNDS_REMEMBERED: usize = 6;

/// How to make one network.
#[derive(Clone, Copy)]
pub struct Plan {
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
    /// How surprising the best move is on average, in nats, if the network has a policy.
    pub policy_loss: Option<f32>,
}

/// A network in real numbers, as it is while it learns.
trait Learner {
    /// What one searched position teaches.
    type Sample: Send;

    /// Gives a function that plays one game from a seed, with the weights as they are now and with so
    /// many `nodes` for a move.
    fn player(
        &self,
        nodes: u32,
    ) -> impl Fn(&mut TranspositionTable, u32) -> Vec<Self::Sample> + Send + Sync;

    fn fit(&mut self, samples: Vec<&Self::Sample>, is_last: bool, random: &mut StdRng) -> Round;
}

impl Plan {
    /// Makes the network that `variant` uses, a round at each step, on all cores. The same plan gives
    /// the same weights on any machine.
    #[must_use]
    pub fn run(self, variant: Variant) -> Box<dyn Iterator<Item = Round>> {
        let mut random = StdRng::seed_from_u64(1);
        if variant.has_small_boards() {
            Box::new(self.teach(ultimate::Weights::at_random(&mut random), random))
        } else {
            Box::new(self.teach(mnk::Weights::at_random(variant, &mut random), random))
        }
    }

    /// Fits the margins of the m,n,k search, a round at each step. The budget stays the same.
    pub fn run_for_margins(self) -> impl Iterator<Item = impl Debug> {
        mnk::margins::run(self)
    }

    fn teach(self, mut learner: impl Learner, mut random: StdRng) -> impl Iterator<Item = Round> {
        let mut remembered: Vec<Vec<_>> = Vec::new();
        (0..self.rounds).map(move |round| {
            let player = learner.player(self.budget * (round + 1) / self.rounds);
            let games =
                self.seeds_in(round).into_par_iter().map_init(TranspositionTable::new, player);
            remembered.insert(0, games.flatten_iter().collect());
            remembered.truncate(ROUNDS_REMEMBERED);
            learner.fit(
                remembered.iter().flatten().collect(),
                round + 1 == self.rounds,
                &mut random,
            )
        })
    }

    /// A seed for each game of a round.
    const fn seeds_in(self, round: u32) -> Range<u32> {
        round * self.games..(round + 1) * self.games
    }
}

/// The share of the full learning rate for each of so many steps. It falls evenly to nothing.
fn paces(steps: usize) -> impl Iterator<Item = f32> {
    (0..steps).rev().map(move |left| left as f32 / steps as f32)
}

fn logistic(log_odds: f32) -> f32 {
    super::analysis::logistic(log_odds.into()) as f32
}

fn chance_of_winning(score: Score) -> f32 {
    logistic(score as f32 / SCORE_SCALE as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs the plan on one thread and on three, and gives its rounds if they are the same.
    fn rounds(plan: Plan, variant: Variant) -> Vec<Round> {
        let [first, second] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| plan.run(variant).collect::<Vec<_>>())
        });
        assert!(first.iter().map(|it| &it.file).eq(second.iter().map(|it| &it.file)));
        assert!(first[0].file != first[1].file);
        first
    }

    #[test]
    fn gomoku_is_learned_the_same_way_on_any_number_of_threads() {
        let rounds = rounds(Plan { rounds: 3, games: 30, budget: 90 }, Variant::GOMOKU);
        assert!(rounds[2].policy_loss.unwrap() < 0.9 * rounds[0].policy_loss.unwrap());
        assert!(rounds[2].value_loss < 0.9 * rounds[0].value_loss);
    }

    #[test]
    fn ultimate_is_learned_the_same_way_on_any_number_of_threads() {
        let rounds = rounds(Plan { rounds: 2, games: 300, budget: 60 }, Variant::ULTIMATE);
        assert!(rounds[1].value_loss < rounds[0].value_loss);
    }
}
