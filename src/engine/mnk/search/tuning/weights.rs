//! A network in real numbers, as it is while it learns.

use rand::RngExt;
use rand::rngs::StdRng;

use crate::engine::mnk::search::network::{NEURON_SCALE, Network};
use crate::engine::mnk::search::pattern::CLASSES;
use crate::engine::variant::Variant;

/// A move whose policy is so much higher than another's is e times as likely to be the best.
const POLICY_SCALE: f32 = 64.0;

pub type Weights = Network<f32>;

impl Weights {
    /// Neurons that started alike would stay alike.
    pub fn at_random(variant: Variant, random: &mut StdRng) -> Self {
        let mut weights = Self::blank();
        let (usual, blacks) = weights.inputs.split_at_mut(CLASSES);
        usual.as_flattened_mut().fill_with(|| random.random_range(-0.01..0.01));
        if variant.has_bans() {
            blacks.copy_from_slice(usual);
        }
        weights.neurons[0].fill_with(|| random.random_range(-1.0..1.0));
        weights.neurons[1] = std::array::from_fn(|neuron| [0.3, -0.3][neuron % 2]);
        weights
    }

    pub fn rounded(&self, variant: Variant) -> Network {
        let (mut real, mut scales, mut network) = (self.clone(), Self::blank(), Network::blank());
        scales.weights(variant).for_each(|scale| *scale = POLICY_SCALE);
        scales.inputs.as_flattened_mut().fill(NEURON_SCALE as f32);
        scales.neurons.as_flattened_mut().fill(NEURON_SCALE as f32);
        for ((whole, real), scale) in
            network.weights(variant).zip(real.weights(variant)).zip(scales.weights(variant))
        {
            *whole = (*real * *scale).round() as i16;
        }
        network
    }
}
