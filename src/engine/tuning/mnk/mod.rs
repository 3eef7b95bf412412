//! How the network of the m,n,k search learns, and how the search's [`margins`] are fitted.

mod fit;
mod gradient;
pub mod margins;
mod sample;
mod self_play;

use rand::RngExt;
use rand::rngs::StdRng;

use super::record::Game;
use super::{Learner, Round};
use crate::engine::board::Variant;
use crate::engine::search::TranspositionTable;
use crate::engine::variants::mnk::search::network::Network;
use crate::engine::variants::mnk::search::shape::Shape;

/// The passes over the games in the last round. Each earlier round makes one.
const LAST_PASSES: usize = 4;
/// The learning rate at the start of each fit. Weights that were read get less, and so forget less.
const RATE: f32 = 0.01;
const RATE_IF_READ: f32 = 0.004;

pub struct Weights {
    variant: Variant,
    real: Box<Network<f32>>,
    rate: f32,
}

impl Weights {
    /// The weights start at random, since neurons that started alike would stay alike.
    pub fn at_random(variant: Variant, random: &mut StdRng) -> Self {
        let mut real = Network::<f32>::blank();
        let mut fill = |weights: &mut [f32], limit: f32| {
            weights.fill_with(|| random.random_range(-limit..limit));
        };
        // Segments with the same shapes start alike, and strong shapes start with more to say.
        let mut by_shape = [[[0.0; _]; Shape::ALL.len()]; 2];
        for (strength, row) in by_shape.iter_mut().flat_map(|rows| (1_u8..).zip(rows)) {
            fill(row, 0.02 * f32::from(strength));
        }
        for (row, segment) in real.by_segment.iter_mut().zip(fit::segments()) {
            let [own, theirs] = segment.shapes.map(|shape| shape as usize);
            *row = by_shape[0][own];
            gradient::add(row, &by_shape[1][theirs], 1.0);
        }
        fill(real.hidden.as_flattened_mut(), 0.1);
        fill(real.value.as_flattened_mut(), 0.2);
        fill(real.policy.as_flattened_mut(), 0.05);
        real.line_floor = [[1.0; _]];
        Self { variant, real, rate: RATE }
    }

    /// The weights in `file`, if that has the size of a network.
    pub fn read(variant: Variant, file: &[u8]) -> Option<Self> {
        let (mut whole, mut real) = (Network::read(file), Network::blank());
        for ((real, scale), (whole, _)) in real.tables().into_iter().zip(whole.tables()) {
            real.iter_mut()
                .zip(whole)
                .for_each(|(real, whole)| *real = f32::from(*whole) / scale as f32);
        }
        Some(Self { variant, real, rate: RATE_IF_READ }).filter(|weights| weights.file() == file)
    }
}

impl Learner for Weights {
    fn file(&self) -> Vec<u8> {
        let mut real = self.real.clone();
        let bytes = |(table, scale): (&mut [f32], i32)| -> Vec<u8> {
            table
                .iter()
                .flat_map(|&weight| (gradient::whole(weight, scale) as i16).to_le_bytes())
                .collect()
        };
        real.tables().into_iter().flat_map(bytes).collect()
    }

    fn player(&self, nodes: u32) -> impl Fn(&mut TranspositionTable, u32) -> Game {
        let (variant, network) = (self.variant, Network::read(&self.file()));
        move |table, seed| self_play::play(variant, &network, nodes, table, seed)
    }

    fn fit(&mut self, games: Vec<&Game>, is_last: bool, random: &mut StdRng) -> Round {
        let passes = if is_last { LAST_PASSES } else { 1 };
        let [value_loss, policy_loss] =
            fit::fit(&mut self.real, self.variant, games, passes, self.rate, random);
        Round { file: self.file(), value_loss, policy_loss: Some(policy_loss) }
    }
}
