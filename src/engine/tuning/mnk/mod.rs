//! How the network of the m,n,k search learns, and how the search's [`margins`] are fitted.

mod fit;
pub mod margins;
mod self_play;

use rand::RngExt;
use rand::rngs::StdRng;

use self::self_play::Sample;
use super::{Learner, Round};
use crate::engine::board::Variant;
use crate::engine::search::TranspositionTable;
use crate::engine::variants::mnk::search::network::{NEURON_SCALE, Network};
use crate::engine::variants::mnk::search::pattern::CLASSES;

/// A move whose policy is so much higher than another's is e times as likely to be the best.
const POLICY_SCALE: f32 = 64.0;

pub struct Weights {
    variant: Variant,
    real: Network<f32>,
}

impl Weights {
    /// The weights start at random, since neurons that started alike would stay alike.
    pub fn at_random(variant: Variant, random: &mut StdRng) -> Self {
        let mut real = Network::blank();
        let (usual, blacks) = real.inputs.split_at_mut(CLASSES);
        usual.as_flattened_mut().fill_with(|| random.random_range(-0.01..0.01));
        if variant.has_bans() {
            blacks.copy_from_slice(usual);
        }
        real.neurons[0].fill_with(|| random.random_range(-1.0..1.0));
        real.neurons[1] = std::array::from_fn(|neuron| [0.3, -0.3][neuron % 2]);
        Self { variant, real }
    }

    /// The network in whole numbers, as the search uses it.
    fn rounded(&self) -> Network {
        let (mut real, mut scales, mut whole) =
            (self.real.clone(), Network::blank(), Network::blank());
        scales.weights(self.variant).for_each(|scale| *scale = POLICY_SCALE);
        scales.inputs.as_flattened_mut().fill(NEURON_SCALE as f32);
        scales.neurons.as_flattened_mut().fill(NEURON_SCALE as f32);
        let pairs = real.weights(self.variant).zip(scales.weights(self.variant));
        for (weight, (real, scale)) in whole.weights(self.variant).zip(pairs) {
            *weight = (*real * *scale).round() as i16;
        }
        whole
    }
}

impl Learner for Weights {
    type Sample = Sample;

    fn player(&self, nodes: u32) -> impl Fn(&mut TranspositionTable, u32) -> Vec<Sample> {
        let (variant, network) = (self.variant, self.rounded());
        move |table, seed| self_play::play(variant, &network, nodes, table, seed)
    }

    fn fit(&mut self, samples: Vec<&Sample>, _: bool, random: &mut StdRng) -> Round {
        let [value_loss, policy_loss] = fit::fit(&mut self.real, self.variant, samples, random);
        let file = self.rounded().weights(self.variant).flat_map(|it| it.to_le_bytes()).collect();
        Round { file, value_loss, policy_loss: Some(policy_loss) }
    }
}
