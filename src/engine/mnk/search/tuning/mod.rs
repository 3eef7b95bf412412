//! Makes the weights of a [`Network`](super::network::Network) from nothing but games against itself.
//!
//! Each round has games of [`self_play`] with the weights so far, takes [`samples`] from them, and
//! [`fit`]s the weights to those of the last few rounds.
#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "counts are small, and weights are rounded on purpose"
)]

mod fit;
mod groups;
pub mod margins;
mod samples;
mod self_play;
mod weights;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use self::samples::Sample;
use self::weights::Weights;
use crate::engine::search::TranspositionTable;
use crate::engine::tuning::{Plan, Round};
use crate::engine::variant::Variant;

/// Games of earlier rounds than these were played too badly to learn from.
const ROUNDS_REMEMBERED: usize = 6;

/// Plays and fits a round at each step, on all cores. The same plan gives the same weights.
pub fn run(plan: Plan, variant: Variant) -> impl Iterator<Item = Round> {
    let mut random = StdRng::seed_from_u64(1);
    let mut weights = Weights::at_random(variant, &mut random);
    let mut rounds: Vec<Vec<Sample>> = Vec::new();
    (0..plan.rounds).map(move |round| {
        let (network, budget) = (weights.rounded(variant), plan.budget_in(round));
        let one_game =
            |table: &mut _, seed| self_play::play(variant, &network, budget, table, seed);
        let games =
            plan.seeds_in(round).into_par_iter().map_init(TranspositionTable::new, one_game);
        rounds.insert(0, games.flatten_iter().collect());
        rounds.truncate(ROUNDS_REMEMBERED);

        let samples = rounds.iter().flatten().collect();
        let [value_loss, policy_loss] = fit::fit(&mut weights, variant, samples, &mut random);
        let file =
            weights.rounded(variant).weights(variant).flat_map(|it| it.to_le_bytes()).collect();
        Round { file, value_loss, policy_loss: Some(policy_loss) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_learns_and_gives_the_same_weights_each_time() {
        let plan = Plan { rounds: 3, games: 30, budget: 90 };
        let [first, second] = [(); 2].map(|()| run(plan, Variant::GOMOKU).collect::<Vec<_>>());
        assert!(first[2].file == second[2].file && first[2].file != first[1].file);
        assert!(first[2].policy_loss.unwrap() < 0.9 * first[0].policy_loss.unwrap());
        assert!(first[2].value_loss < 0.9 * first[0].value_loss);
    }
}
