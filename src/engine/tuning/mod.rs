//! Fitting the weights of a network to nothing but its own games.
//!
//! The loop here is the same for every kind of board: play a round of games with the weights so far,
//! and fit the weights to the last few rounds. `mnk` and `ultimate` each say how, as a [`Learner`].
#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "counts are small, and weights are rounded on purpose"
)]
#![expect(clippy::inline_always, reason = "only what is inlined gets the vector instructions")]

mod adam;
mod mnk;
pub mod openings;
mod record;
mod ultimate;

use std::fmt::Debug;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use self::record::Game;
use super::board::Variant;
use super::board::luck::mix;
use super::search::{SCORE_SCALE, Score, TranspositionTable};

/// Games of earlier rounds than these were played too badly to learn from.
const ROUNDS_REMEMBERED: usize = 6;

/// How much to play.
#[derive(Clone, Copy)]
pub struct Plan {
    /// How many times to play and then fit.
    pub rounds: u32,
    /// The games of each round.
    pub games: u32,
    /// The positions that a move may visit. While a network learns from nothing, it grows evenly to that.
    pub budget: u32,
}

/// The network that a [`Plan`] is to make.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// A variant that uses it.
    pub variant: Variant,
    /// The file of a network to start from, in place of random weights. Ultimate cannot take one.
    pub start: Option<&'a [u8]>,
    /// Where the games are kept. A round whose games are there already is not played again.
    pub folder: &'a Path,
    /// Is told how many games of a round have been played, after each.
    pub progress: &'a (dyn Fn(u32) + Sync),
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
    fn file(&self) -> Vec<u8>;

    /// Gives a function that plays one game from a seed, with the weights as they are now and with so
    /// many `nodes` for a move.
    fn player(&self, nodes: u32) -> impl Fn(&mut TranspositionTable, u32) -> Game + Send + Sync;

    fn fit(&mut self, games: Vec<&Game>, is_last: bool, random: &mut StdRng) -> Round;
}

impl Plan {
    /// Makes a network, a round at each step, on all cores. The same plan gives the same weights on any
    /// machine, also if it is stopped and run again.
    #[must_use]
    pub fn run(self, task: Task<'_>) -> Box<dyn Iterator<Item = io::Result<Round>> + '_> {
        let mut random = StdRng::seed_from_u64(1);
        let refuse = |cause| Box::new(std::iter::once(Err(io::Error::other(cause))));
        match (task.variant.has_small_boards(), task.start) {
            (true, Some(_)) => refuse("ultimate starts only from random weights"),
            (true, None) => {
                Box::new(self.teach(ultimate::Weights::at_random(&mut random), task, random))
            }
            (false, None) => Box::new(self.teach(
                mnk::Weights::at_random(task.variant, &mut random),
                task,
                random,
            )),
            (false, Some(file)) => match mnk::Weights::read(task.variant, file) {
                Some(weights) => Box::new(self.teach(weights, task, random)),
                None => refuse("the file to start from is no network for K in a row"),
            },
        }
    }

    /// Fits the margins of the m,n,k search, a round at each step. The budget stays the same.
    pub fn run_for_margins(self) -> impl Iterator<Item = impl Debug> {
        mnk::margins::run(self)
    }

    fn teach(
        self,
        mut learner: impl Learner,
        task: Task<'_>,
        mut random: StdRng,
    ) -> impl Iterator<Item = io::Result<Round>> {
        let mut remembered = Vec::new();
        (0..self.rounds).map(move |round| {
            remembered.insert(0, self.games_of(round, &learner, task)?);
            remembered.truncate(ROUNDS_REMEMBERED);
            let games = remembered.iter().flatten().collect();
            Ok(learner.fit(games, round + 1 == self.rounds, &mut random))
        })
    }

    fn games_of(self, round: u32, learner: &impl Learner, task: Task<'_>) -> io::Result<Vec<Game>> {
        let grown = self.budget * (round + 1) / self.rounds;
        let (nodes, seeds) = (task.start.map_or(grown, |_| self.budget), self.seeds_in(round));
        // The name holds all that the games depend on, so those of another plan are never taken.
        let weights = learner.file().into_iter().fold(0, |hash, byte| mix(hash ^ u64::from(byte)));
        let name =
            format!("{}-{}-{}-{nodes}-{weights:x}.json", task.variant, seeds.start, seeds.end);
        record::read_or_play(&task.folder.join(name), || {
            let (player, count) = (learner.player(nodes), AtomicU32::new(0));
            let games = seeds.into_par_iter().map_init(TranspositionTable::new, player);
            games.inspect(|_| (task.progress)(count.fetch_add(1, Relaxed) + 1)).collect()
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

    /// Takes so many `rounds` of the plan, and counts the games that were played for them.
    fn run(plan: Plan, variant: Variant, folder: &Path, rounds: usize) -> (Vec<Round>, u32) {
        let played = AtomicU32::new(0);
        let progress = &|_| _ = played.fetch_add(1, Relaxed);
        let all = plan.run(Task { variant, start: None, folder, progress });
        (all.take(rounds).map(Result::unwrap).collect(), played.into_inner())
    }

    /// Runs the plan on one thread, and on three with a stop after the first round. It gives the rounds
    /// if they are the same.
    fn rounds(plan: Plan, variant: Variant) -> Vec<Round> {
        let [first, second] = [(1, 0), (3, 1)].map(|(threads, stop)| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let folder = tempfile::tempdir().unwrap();
            let [(_, before), (rounds, after)] = [stop, usize::MAX]
                .map(|rounds| pool.install(|| run(plan, variant, folder.path(), rounds)));
            assert_eq!(before + after, plan.rounds * plan.games);
            rounds
        });
        assert!(first.iter().map(|it| &it.file).eq(second.iter().map(|it| &it.file)));
        assert!(first[0].file != first[1].file);
        first
    }

    #[test]
    fn gomoku_is_learned_the_same_way_on_any_number_of_threads_and_after_a_stop() {
        let rounds = rounds(Plan { rounds: 3, games: 30, budget: 90 }, Variant::GOMOKU);
        assert!(rounds[2].policy_loss.unwrap() < 0.9 * rounds[0].policy_loss.unwrap());
        assert!(rounds[2].value_loss < 0.9 * rounds[0].value_loss);
    }

    #[test]
    fn ultimate_is_learned_the_same_way_on_any_number_of_threads_and_after_a_stop() {
        let rounds = rounds(Plan { rounds: 2, games: 300, budget: 60 }, Variant::ULTIMATE);
        assert!(rounds[1].value_loss < rounds[0].value_loss);
    }
}
