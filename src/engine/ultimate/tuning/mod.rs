//! Makes the weights of the [`Network`] from nothing but games against itself.
//!
//! Each round has games of [`self_play`] with the weights so far, and then [`fit`]s the weights to
//! the positions of the last few rounds.
#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "counts are small, and weights are rounded on purpose"
)]

mod fit;
mod self_play;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use self::fit::Weights;
use self::self_play::Sample;
use super::network::Network;
use crate::engine::search::TranspositionTable;
use crate::engine::tuning::{Plan, Round};

/// Games of earlier rounds than these were played too badly to learn from.
const ROUNDS_REMEMBERED: usize = 6;

/// Plays and fits a round at each step, on all cores. The same plan gives the same weights.
pub fn run(plan: Plan) -> impl Iterator<Item = Round> {
    let mut random = StdRng::seed_from_u64(1);
    let mut weights = Weights::at_random(&mut random);
    let mut rounds: Vec<Vec<Sample>> = Vec::new();
    (0..plan.rounds).map(move |round| {
        let (network, budget) = (Network::read(&weights.file()), plan.budget_in(round));
        let one_game = |table: &mut _, seed| self_play::play(&network, budget, table, seed);
        let games =
            plan.seeds_in(round).into_par_iter().map_init(TranspositionTable::new, one_game);
        rounds.insert(0, games.flatten_iter().collect());
        rounds.truncate(ROUNDS_REMEMBERED);

        let passes = if round + 1 == plan.rounds { 4 } else { 1 };
        let value_loss = weights.fit(rounds.concat(), passes, &mut random);
        Round { file: weights.file(), value_loss, policy_loss: None }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_learns_and_gives_the_same_weights_on_any_number_of_threads() {
        let [first, second] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| run(Plan { rounds: 2, games: 300, budget: 60 }).collect::<Vec<_>>())
        });
        assert!(first[1].file == second[1].file && first[1].file != first[0].file);
        assert!(first[1].value_loss < first[0].value_loss);
    }
}
