//! Moving the weights towards what the samples say.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::self_play::Sample;
use crate::engine::board::Variant;
use crate::engine::tuning::adam::Adam;
use crate::engine::tuning::{logistic, paces};
use crate::engine::variants::mnk::search::network::{
    LEAK_SHIFT, NEURONS, Network, OFFSETS, classes_in,
};
use crate::engine::variants::mnk::search::pattern::{CLASSES, class_of};
use crate::engine::variants::mnk::search::shape::Shape;

const PASSES: usize = 4;
const BATCH: usize = 1024;
/// The learning rates at the start of a fit.
const INPUT_RATE: f32 = 0.0002;
const NEURON_RATE: f32 = 0.005;
const POLICY_RATE: f32 = 0.02;

/// Gives the mean losses of the last pass, in value and in policy.
pub fn fit(
    weights: &mut Network<f32>,
    variant: Variant,
    mut samples: Vec<&Sample>,
    random: &mut StdRng,
) -> [f32; 2] {
    let (mut inputs, mut neurons) = (adam_for_classes(variant), Adam::for_rows(2));
    let (mut by_class, mut by_offset) = (adam_for_classes(variant), Adam::for_rows(OFFSETS));
    let (mut gradients, mut losses) = (Network::blank(), [0.0; 2]);
    let mut paces = paces(PASSES * samples.len().div_ceil(BATCH));
    for _ in 0..PASSES {
        samples.shuffle(random);
        losses = [0.0; 2];
        for (batch, pace) in samples.chunks(BATCH).zip(&mut paces) {
            losses[0] +=
                batch.iter().map(|it| value_loss(weights, it, &mut gradients)).sum::<f32>();
            losses[1] +=
                batch.iter().map(|it| policy_loss(weights, it, &mut gradients)).sum::<f32>();
            inputs.step(&mut weights.inputs, &mut gradients.inputs, pace * INPUT_RATE);
            neurons.step(&mut weights.neurons, &mut gradients.neurons, pace * NEURON_RATE);
            by_class.step(
                &mut weights.policy_by_class,
                &mut gradients.policy_by_class,
                pace * POLICY_RATE,
            );
            by_offset.step(
                &mut weights.policy_by_offset,
                &mut gradients.policy_by_offset,
                pace * POLICY_RATE,
            );
        }
    }
    losses.map(|loss| loss / samples.len() as f32)
}

/// Classes that have a shape in common also move together, so the rare learn from the usual.
/// In renju each group moves as one, and besides for Black alone and for White alone.
fn adam_for_classes<const N: usize>(variant: Variant) -> Adam<N> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    let up_to = |last| Shape::ALL.into_iter().filter(move |&shape| shape <= last);
    for best in up_to(Shape::Five) {
        for (second, third) in
            up_to(best).flat_map(|second| up_to(second).map(move |third| (second, third)))
        {
            let shapes = [third, second, best];
            for shared in 1..8 {
                let key = [0, 1, 2].map(|rank| (shared >> rank & 1 == 1).then_some(shapes[rank]));
                let classes = (class_of(shapes)..classes_in(variant)).step_by(CLASSES);
                groups.entry(key).or_default().extend(classes);
            }
        }
    }
    if !variant.has_bans() {
        return Adam::for_groups(groups.into_values());
    }
    let by_colour = |classes: &Vec<usize>| {
        let (whites, blacks) = classes.iter().partition(|&&class| class < CLASSES);
        [whites, blacks]
    };
    Adam::for_groups(groups.values().flat_map(by_colour).chain(groups.values().cloned()))
}

/// The squared error of the value. It adds the gradient of the cross-entropy to `gradients`.
fn value_loss(weights: &Network<f32>, sample: &Sample, gradients: &mut Network<f32>) -> f32 {
    let inputs = || {
        (sample.counts.iter().zip([0, NEURONS])).flat_map(|(counts, first)| {
            counts.iter().map(move |&(class, count)| (usize::from(class), first, f32::from(count)))
        })
    };
    let [mut sums, outputs] = weights.neurons;
    inputs().for_each(|(class, first, count)| {
        add(&mut sums, &weights.inputs[class][first..], count);
    });
    let gains = sums.map(|sum| if sum > 0.0 { 1.0 } else { 0.5_f32.powi(LEAK_SHIFT) });
    let active: [f32; NEURONS] = std::array::from_fn(|neuron| sums[neuron] * gains[neuron]);
    let error =
        logistic(active.iter().zip(outputs).map(|(sum, output)| sum * output).sum()) - sample.value;

    let through: [f32; NEURONS] = std::array::from_fn(|neuron| outputs[neuron] * gains[neuron]);
    add(&mut gradients.neurons[0], &through, error);
    add(&mut gradients.neurons[1], &active, error);
    inputs().for_each(|(class, first, count)| {
        add(&mut gradients.inputs[class][first..], &through, error * count);
    });
    error * error
}

fn add(sums: &mut [f32], terms: &[f32], times: f32) {
    sums[..NEURONS].iter_mut().zip(&terms[..NEURONS]).for_each(|(sum, term)| *sum += times * term);
}

/// How surprising the best move is, in nats. It adds the gradient of that to `gradients`.
fn policy_loss(weights: &Network<f32>, sample: &Sample, gradients: &mut Network<f32>) -> f32 {
    let odds = |features| exp(weights.policy_terms(sample.threat_level, features).iter().sum());
    let odds: Vec<f32> = sample.moves().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (rank, (features, odds)) in sample.moves().zip(&odds).enumerate() {
        let error = odds / total - f32::from(rank == 0);
        for side in 0..2 {
            gradients.policy_by_class[features.classes[side]][2 * sample.threat_level + side] +=
                error;
            gradients.policy_by_offset[features.offsets[side]][2 * sample.threat_level + side] +=
                error;
        }
    }
    odds.first().map_or(0.0, |best| (total / best).ln())
}

/// Close to `f32::exp`, whose last bit differs between machines.
fn exp(power: f32) -> f32 {
    (0..10).fold(1.0 + power / 1024.0, |root, _| root * root)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::board::Mark;
    use crate::engine::tuning::chance_of_winning;
    use crate::engine::tuning::mnk::Weights;
    use crate::engine::variants::mnk::Grid;
    use crate::engine::variants::mnk::search::board::Board;
    use crate::engine::variants::mnk::search::geometry::Geometry;

    #[test]
    fn the_value_that_is_fitted_is_the_one_that_the_search_sees() {
        let mut weights = Weights::at_random(Variant::RENJU, &mut StdRng::seed_from_u64(1));
        weights.real.inputs.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 10.0);
        let (geometry, network) = (Geometry::new(Variant::RENJU, 0), weights.rounded());
        let empty = Board::new(&Grid::empty(Variant::RENJU, Mark::X), &geometry, &network);
        let (mut board, mut seen) = (empty.clone(), Vec::new());
        for square in [0x77, 0x78, 0x66, 0x88, 0x68, 0x00, 0x67] {
            board.play(square);

            let sample = Sample::new(&empty, &board, 0x55, board.evaluation());
            assert!(value_loss(&weights.real, &sample, &mut Network::blank()) < 1e-4);
            seen.push(chance_of_winning(board.evaluation()));
        }
        assert!(seen.iter().any(|chance| (chance - seen[0]).abs() > 0.05), "{seen:?}");
    }
}
