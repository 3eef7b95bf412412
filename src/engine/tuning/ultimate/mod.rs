//! How the network of ultimate learns.

mod fit;
mod self_play;

use rand::rngs::StdRng;

pub use self::fit::Weights;
use super::record::Game;
use super::{Learner, Round};
use crate::engine::search::TranspositionTable;
use crate::engine::variants::ultimate::network::Network;

/// The passes over the samples in the last round. Each earlier round makes one.
const LAST_PASSES: usize = 4;

impl Learner for Weights {
    fn file(&self) -> Vec<u8> {
        self.rounded()
    }

    fn player(&self, nodes: u32) -> impl Fn(&mut TranspositionTable, u32) -> Game {
        let network = Network::read(&self.file());
        move |table, seed| self_play::play(&network, nodes, table, seed)
    }

    fn fit(&mut self, games: Vec<&Game>, is_last: bool, random: &mut StdRng) -> Round {
        let passes = if is_last { LAST_PASSES } else { 1 };
        let value_loss =
            self.descend(games.into_iter().flat_map(self_play::samples).collect(), passes, random);
        Round { file: self.file(), value_loss, policy_loss: None }
    }
}
