//! The network in real numbers: what it says of a sample, and how each weight should change.

use super::sample::{Rows, Sample};
use crate::engine::search::vectorised;
use crate::engine::tuning::logistic;
use crate::engine::variants::mnk::lines::MAX_LINES;
use crate::engine::variants::mnk::search::network::{FEATURES, INPUT_DIVISOR, INPUTS, LEAK_SHIFT};
use crate::engine::variants::mnk::search::network::{LINE_FEATURES, NEURONS, Network};

/// How much more an error in the value counts than one in the policy.
const VALUE_WEIGHT: f32 = 10.0;
/// A move whose chance is off by less than this teaches nothing.
const NEGLIGIBLE: f32 = 1e-4;
const LEAK: f32 = 1.0 / (1 << LEAK_SHIFT) as f32;

/// The gradient of the cross-entropy of the value and the policy.
pub struct Gradient {
    /// For each weight, summed over the samples so far.
    pub sums: Box<Network<f32>>,
    /// The sum and the count of the value's squared errors, and of the policy's surprise in nats.
    pub losses: [(f64, u32); 2],
    /// The weights, rounded as the search will have them.
    network: Box<Network<f32>>,
    /// What the network has worked out for one sample.
    seen: Layers,
    /// The gradient with respect to each of those numbers.
    slopes: Layers,
    /// The odds of each candidate move.
    odds: Vec<f32>,
}

#[derive(Clone)]
struct Layers {
    cells: Vec<[f32; FEATURES]>,
    lines: [[f32; LINE_FEATURES]; MAX_LINES],
    inputs: [f32; INPUTS],
    neurons: [f32; NEURONS],
}

impl Gradient {
    pub fn new() -> Self {
        let seen =
            Layers { cells: Vec::new(), lines: [[0.0; _]; _], inputs: [0.0; _], neurons: [0.0; _] };
        let (sums, network) = (Network::blank(), Network::blank());
        Self {
            sums,
            losses: Default::default(),
            network,
            slopes: seen.clone(),
            seen,
            odds: Vec::new(),
        }
    }

    pub fn add_batch(&mut self, weights: &Network<f32>, batch: &[Sample]) {
        vectorised(
            #[inline(always)]
            || {
                self.network.as_mut().clone_from(weights);
                for (table, scale) in self.network.tables() {
                    for weight in table {
                        *weight = whole(*weight, scale) / scale as f32;
                    }
                }
                for sample in batch {
                    self.forward(sample);
                    self.learn_value(sample);
                    if let Some(best) = sample.best {
                        self.learn_policy(&sample.cells[..sample.candidates], best);
                    }
                    self.backward(sample);
                }
            },
        );
    }

    #[inline(always)]
    fn forward(&mut self, sample: &Sample) {
        let (network, seen) = (&*self.network, &mut self.seen);
        let (mut total, mut in_line) = ([0.0; FEATURES], [0.0; LINE_FEATURES]);
        seen.cells.clear();
        seen.lines.fill([0.0; _]);
        for rows in &sample.cells {
            let mut features = [0.0; FEATURES];
            for segment in rows.segments {
                add(&mut features, &network.by_segment[usize::from(segment)], 1.0);
            }
            for class in rows.classes {
                add(&mut features, &network.by_class[usize::from(class)], 1.0);
            }
            let features = where_above(&features, &features, &[0.0; _], 0.0);
            add(&mut total, &features, 1.0);
            for line in rows.lines {
                add(&mut seen.lines[usize::from(line)], &features, 1.0);
            }
            seen.cells.push(features);
        }
        for line in &seen.lines {
            let mut excess = *line;
            add(&mut excess, &network.line_floor[0], -1.0);
            add(&mut in_line, &where_above(&excess, &excess, &[0.0; _], 0.0), 1.0);
        }
        for (input, sum) in seen.inputs.iter_mut().zip(total.into_iter().chain(in_line)) {
            *input = sum / INPUT_DIVISOR as f32;
        }
        let sums = layer(&seen.inputs, &network.hidden);
        seen.neurons = where_above(&sums, &sums, &[0.0; _], LEAK);

        self.slopes.cells.clear();
        self.slopes.cells.resize(sample.cells.len(), [0.0; _]);
        self.slopes.lines.fill([0.0; _]);
        self.slopes.neurons.fill(0.0);
    }

    #[inline(always)]
    fn learn_value(&mut self, sample: &Sample) {
        let error = logistic(dot(&self.seen.neurons, &self.network.value[0])) - sample.value;
        self.note_loss(0, error * error);
        add(&mut self.sums.value[0], &self.seen.neurons, VALUE_WEIGHT * error);
        add(&mut self.slopes.neurons, &self.network.value[0], VALUE_WEIGHT * error);
    }

    #[inline(always)]
    fn learn_policy(&mut self, moves: &[Rows], best: usize) {
        let (network, seen, slopes) = (&*self.network, &self.seen, &mut self.slopes);
        let wanted = layer(&seen.neurons, &network.policy);
        self.odds.clear();
        for (rows, features) in moves.iter().zip(&seen.cells) {
            let mut policy = dot(&wanted, features);
            for (line, clash) in rows.lines.into_iter().zip(rows.clashes) {
                policy += dot(
                    &seen.lines[usize::from(line)],
                    &network.policy_by_clash[usize::from(clash)],
                );
            }
            let [own, theirs] = rows.offsets.map(usize::from);
            self.odds.push(
                policy + network.policy_by_offset[own][0] + network.policy_by_offset[theirs][1],
            );
        }
        let highest = self.odds.iter().copied().fold(f32::MIN, f32::max);
        self.odds.iter_mut().for_each(|policy| *policy = exp(*policy - highest));
        let total: f32 = self.odds.iter().sum();

        let mut wanted_slopes = [0.0; FEATURES];
        for (index, rows) in moves.iter().enumerate() {
            let error = self.odds[index] / total - f32::from(index == best);
            if error.abs() < NEGLIGIBLE {
                continue;
            }
            add(&mut wanted_slopes, &seen.cells[index], error);
            add(&mut slopes.cells[index], &wanted, error);
            for (line, clash) in
                rows.lines.map(usize::from).into_iter().zip(rows.clashes.map(usize::from))
            {
                add(&mut self.sums.policy_by_clash[clash], &seen.lines[line], error);
                add(&mut slopes.lines[line], &network.policy_by_clash[clash], error);
            }
            for (side, offset) in rows.offsets.into_iter().enumerate() {
                self.sums.policy_by_offset[usize::from(offset)][side] += error;
            }
        }
        let through = back(&seen.neurons, &network.policy, &mut self.sums.policy, &wanted_slopes);
        add(&mut slopes.neurons, &through, 1.0);
        self.note_loss(1, (total / self.odds[best]).ln());
    }

    #[inline(always)]
    fn backward(&mut self, sample: &Sample) {
        let (network, seen, slopes) = (&*self.network, &self.seen, &mut self.slopes);
        let of_sums = where_above(&slopes.neurons, &seen.neurons, &[0.0; _], LEAK);
        slopes.inputs = back(&seen.inputs, &network.hidden, &mut self.sums.hidden, &of_sums);
        let (mut of_total, mut of_excess) = ([0.0; FEATURES], [0.0; LINE_FEATURES]);
        add(&mut of_total, &slopes.inputs, 1.0 / INPUT_DIVISOR as f32);
        add(&mut of_excess, &slopes.inputs[FEATURES..], 1.0 / INPUT_DIVISOR as f32);

        for (slopes, line) in slopes.lines.iter_mut().zip(&seen.lines) {
            let through = where_above(&of_excess, line, &network.line_floor[0], 0.0);
            add(slopes, &through, 1.0);
            add(&mut self.sums.line_floor[0], &through, -1.0);
        }
        for (index, rows) in sample.cells.iter().enumerate() {
            let (mut of_features, mut of_lines) = (slopes.cells[index], [0.0; LINE_FEATURES]);
            for line in rows.lines {
                add(&mut of_lines, &slopes.lines[usize::from(line)], 1.0);
            }
            add(&mut of_features, &of_total, 1.0);
            of_features.iter_mut().zip(of_lines).for_each(|(sum, slope)| *sum += slope);
            let through = where_above(&of_features, &seen.cells[index], &[0.0; _], 0.0);
            for segment in rows.segments {
                add(&mut self.sums.by_segment[usize::from(segment)], &through, 1.0);
            }
            for class in rows.classes {
                add(&mut self.sums.by_class[usize::from(class)], &through, 1.0);
            }
        }
    }

    fn note_loss(&mut self, kind: usize, loss: f32) {
        let (sum, count) = self.losses[kind];
        self.losses[kind] = (sum + f64::from(loss), count + 1);
    }
}

/// The sum of the rows of `weights`, each times its input. The last row has the input 1.
#[inline(always)]
fn layer<const N: usize>(inputs: &[f32], weights: &[[f32; N]]) -> [f32; N] {
    let mut sums = weights[inputs.len()];
    inputs.iter().zip(weights).for_each(|(&input, row)| add(&mut sums, row, input));
    sums
}

/// Takes the `slopes` of a [`layer`]'s result back to its weights' `gradients`, and gives its inputs'.
#[inline(always)]
fn back<const M: usize, const N: usize>(
    inputs: &[f32; M],
    weights: &[[f32; N]],
    gradients: &mut [[f32; N]],
    slopes: &[f32; N],
) -> [f32; M] {
    let mut of_inputs = [0.0; M];
    for index in 0..M {
        add(&mut gradients[index], slopes, inputs[index]);
        of_inputs[index] = dot(&weights[index], slopes);
    }
    add(&mut gradients[M], slopes, 1.0);
    of_inputs
}

/// `values` where `levels` are above `floor`, and elsewhere the share `leak` of them.
#[inline(always)]
fn where_above<const N: usize>(
    values: &[f32; N],
    levels: &[f32; N],
    floor: &[f32; N],
    leak: f32,
) -> [f32; N] {
    let mut kept = *values;
    for i in 0..N {
        kept[i] *= if levels[i] > floor[i] { 1.0 } else { leak };
    }
    kept
}

/// Adds the first `N` of `terms`, so many `times`.
#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32], times: f32) {
    let mut added = *sums;
    for i in 0..N {
        added[i] += times * terms[i];
    }
    *sums = added;
}

/// Eight sums side by side fit vector instructions, and keep one order of additions on every machine.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for i in 0..N {
        sums[i % 8] += one[i] * other[i];
    }
    let pair = |first: usize| sums[first] + sums[first + 4];
    (pair(0) + pair(2)) + (pair(1) + pair(3))
}

/// Close to `f32::exp` for a power up to 0. The last bit of that differs between machines.
#[inline(always)]
fn exp(power: f32) -> f32 {
    (0..10).fold(1.0 + power.max(-30.0) / 1024.0, |root, _| root * root)
}

/// The whole number that a file has for a `weight`.
#[inline(always)]
pub fn whole(weight: f32, scale: i32) -> f32 {
    (weight * scale as f32).round_ties_even().clamp(i16::MIN.into(), i16::MAX.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Variant;
    use crate::engine::tuning::mnk::Weights;
    use crate::engine::tuning::{Learner, chance_of_winning};
    use crate::engine::variants::mnk::search::board::tests::wander;
    use crate::engine::variants::mnk::search::evaluator::Evaluator;
    use crate::engine::variants::mnk::search::network::TERM_SCALE;

    fn shipped(variant: Variant) -> Weights {
        let file: Vec<u8> =
            Network::of(variant).clone().weights().flat_map(|it| it.to_le_bytes()).collect();
        let weights = Weights::read(variant, &file).unwrap();
        assert!(weights.file() == file && Weights::read(variant, &file[2..]).is_none());
        weights
    }

    #[test]
    fn the_value_and_the_policy_that_are_fitted_are_those_that_the_search_sees() {
        for name in ["renju", "20x20x5"] {
            let variant = name.parse().unwrap();
            let (weights, mut evaluator) = (shipped(variant), Evaluator::new(Network::of(variant)));
            let mut errors = Vec::new();
            wander(name, |board, _| {
                let (moves, mut policies) = (board.candidates().0 & board.near(), Vec::new());
                evaluator.rate(board, moves, |cell, policy| {
                    let fitted = policy - i32::from(board.geometry.sites[cell].bias);
                    policies.push(fitted as f32 / TERM_SCALE as f32);
                });
                let value = chance_of_winning(evaluator.evaluate(board));
                let mut gradient = Gradient::new();
                gradient.add_batch(&weights.real, &[Sample::new(board, moves.first(), value)]);

                assert!(gradient.losses[0].0 < 1e-4);
                // Where the game is as good as decided, the search's whole numbers may saturate.
                if !(0.001..0.999).contains(&value) {
                    return;
                }
                let highest = policies.iter().copied().fold(f32::MIN, f32::max);
                for (policy, odds) in policies.iter().zip(&gradient.odds) {
                    errors.push(((policy - highest).exp() - odds).abs());
                }
            });
            // The search rounds between the layers, and the fit does not.
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            let worst = errors.into_iter().fold(0.0, f32::max);
            assert!(mean < 0.001 && worst < 0.1, "{name}: {mean} on average, and {worst} at worst");
        }
    }
}
