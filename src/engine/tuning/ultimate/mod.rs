//! How the network of ultimate learns.

mod fit;
mod self_play;

use rand::rngs::StdRng;

pub use self::fit::Weights;
use self::self_play::Sample;
use super::{Learner, Round};
use crate::engine::search::TranspositionTable;
use crate::engine::variants::ultimate::network::Network;

/// The passes over the samples in the last round. Each earlier round makes one.
const LAST_PASSES: usize = 4;

impl Learner for Weights {
    type Sample = Sample;

    fn player(&self, nodes: u32) -> impl Fn(&mut TranspositionTable, u32) -> Vec<Sample> {
        let network = Network::read(&self.file());
        move |table, seed| self_play::play(&network, nodes, table, seed)
    }

    fn fit(&mut self, samples: Vec<&Sample>, is_last: bool, random: &mut StdRng) -> Round {
        let passes = if is_last { LAST_PASSES } else { 1 };
        let value_loss = self.descend(samples.into_iter().copied().collect(), passes, random);
        Round { file: self.file(), value_loss, policy_loss: None }
    }
}
