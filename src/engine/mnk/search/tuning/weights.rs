//! A network in real numbers, as it is while it learns.

use rand::RngExt;
use rand::rngs::StdRng;

use crate::engine::mnk::search::network::{Network, UNIT_SCALE};

/// A move with so much more urge than another is e times as likely to be the best.
const URGE_SCALE: f32 = 64.0;

pub type Weights = Network<f32>;

impl Weights {
    /// Units that started alike would stay alike.
    pub fn at_random(random: &mut StdRng) -> Self {
        let mut weights = Self::blank();
        weights.shares.as_flattened_mut().fill_with(|| random.random_range(-0.01..0.01));
        weights.units[0].fill_with(|| random.random_range(-1.0..1.0));
        weights.units[1] = std::array::from_fn(|unit| [0.3, -0.3][unit % 2]);
        weights
    }

    pub fn rounded(&self) -> Network {
        let (mut real, mut scales, mut network) = (self.clone(), Self::blank(), Network::blank());
        scales.weights().for_each(|scale| *scale = URGE_SCALE);
        scales.shares.as_flattened_mut().fill(UNIT_SCALE as f32);
        scales.units.as_flattened_mut().fill(UNIT_SCALE as f32);
        for ((whole, real), scale) in network.weights().zip(real.weights()).zip(scales.weights()) {
            *whole = (*real * *scale).round() as i16;
        }
        network
    }
}
