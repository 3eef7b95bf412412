//! Moving the weights towards what the lessons say.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::adam::Adam;
use super::lessons::{Lesson, logistic};
use super::weights::Weights;
use crate::engine::mnk::search::network::{LEAK_SHIFT, OFFSETS, UNITS};

const PASSES: usize = 4;
const BATCH: usize = 1024;
/// At the start of a fit. They fall to nothing by its end.
const SHARE_RATE: f32 = 0.0002;
const UNIT_RATE: f32 = 0.005;
const URGE_RATE: f32 = 0.02;

/// Gives the mean losses of the last pass, in value and in urge.
pub fn fit(weights: &mut Weights, mut lessons: Vec<&Lesson>, random: &mut StdRng) -> [f32; 2] {
    let (mut shares, mut units) = (Adam::for_classes(), Adam::for_rows(2));
    let (mut by_class, mut by_offset) = (Adam::for_classes(), Adam::for_rows(OFFSETS));
    let (mut slopes, mut losses) = (Weights::blank(), [0.0; 2]);
    let steps = PASSES * lessons.len().div_ceil(BATCH);
    let mut paces = (0..steps).rev().map(|left| left as f32 / steps as f32);
    for _ in 0..PASSES {
        lessons.shuffle(random);
        losses = [0.0; 2];
        for (batch, pace) in lessons.chunks(BATCH).zip(&mut paces) {
            losses[0] += batch.iter().map(|it| value_loss(weights, it, &mut slopes)).sum::<f32>();
            losses[1] += batch.iter().map(|it| urge_loss(weights, it, &mut slopes)).sum::<f32>();
            shares.step(&mut weights.shares, &mut slopes.shares, pace * SHARE_RATE);
            units.step(&mut weights.units, &mut slopes.units, pace * UNIT_RATE);
            by_class.step(&mut weights.urge_by_class, &mut slopes.urge_by_class, pace * URGE_RATE);
            by_offset.step(
                &mut weights.urge_by_offset,
                &mut slopes.urge_by_offset,
                pace * URGE_RATE,
            );
        }
    }
    losses.map(|loss| loss / lessons.len() as f32)
}

/// The squared error of the value. It adds the gradient of the cross-entropy to `slopes`.
fn value_loss(weights: &Weights, lesson: &Lesson, slopes: &mut Weights) -> f32 {
    let inputs = || {
        (lesson.counts.iter().zip([0, UNITS])).flat_map(|(counts, first)| {
            counts.iter().map(move |&(class, count)| (usize::from(class), first, f32::from(count)))
        })
    };
    let [mut sums, outputs] = weights.units;
    inputs()
        .for_each(|(class, first, count)| add(&mut sums, &weights.shares[class][first..], count));
    let gains = sums.map(|sum| if sum > 0.0 { 1.0 } else { 0.5_f32.powi(LEAK_SHIFT) });
    let active: [f32; UNITS] = std::array::from_fn(|unit| sums[unit] * gains[unit]);
    let error =
        logistic(active.iter().zip(outputs).map(|(sum, output)| sum * output).sum()) - lesson.value;

    let through: [f32; UNITS] = std::array::from_fn(|unit| outputs[unit] * gains[unit]);
    add(&mut slopes.units[0], &through, error);
    add(&mut slopes.units[1], &active, error);
    inputs().for_each(|(class, first, count)| {
        add(&mut slopes.shares[class][first..], &through, error * count);
    });
    error * error
}

fn add(sums: &mut [f32], terms: &[f32], times: f32) {
    sums[..UNITS].iter_mut().zip(&terms[..UNITS]).for_each(|(sum, term)| *sum += times * term);
}

/// How surprising the best move is, in nats. It adds the gradient of that to `slopes`.
fn urge_loss(weights: &Weights, lesson: &Lesson, slopes: &mut Weights) -> f32 {
    let odds = |traits| weights.urges(lesson.danger, traits).iter().sum::<f32>().exp();
    let odds: Vec<f32> = lesson.moves().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (rank, (traits, odds)) in lesson.moves().zip(&odds).enumerate() {
        let error = odds / total - f32::from(rank == 0);
        for side in 0..2 {
            slopes.urge_by_class[traits.classes[side]][2 * lesson.danger + side] += error;
            slopes.urge_by_offset[traits.offsets[side]][2 * lesson.danger + side] += error;
        }
    }
    odds.first().map_or(0.0, |best| (total / best).ln())
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::mnk::search::board::Board;
    use crate::engine::mnk::search::geometry::Geometry;
    use crate::engine::mnk::search::tuning::lessons::chance_of_winning;
    use crate::engine::mnk::{Grid, search::root::Candidate};
    use crate::engine::{Mark, variant::Variant};

    #[test]
    fn the_value_that_is_fitted_is_the_one_that_the_search_sees() {
        let mut weights = Weights::at_random(&mut StdRng::seed_from_u64(1));
        weights.shares.as_flattened_mut().iter_mut().for_each(|share| *share *= 10.0);
        let (geometry, network) = (Geometry::new(Variant::GOMOKU, 0), weights.rounded());
        let empty = Board::new(&Grid::empty(Variant::GOMOKU, Mark::X), &geometry, &network);
        let (mut board, mut seen) = (empty.clone(), Vec::new());
        for point in [0x77, 0x78, 0x66, 0x88, 0x68, 0x00, 0x67] {
            board.play(point);
            let best = Candidate { point: 0x55, score: board.evaluation(), effort: 0 };
            let lesson = Lesson::new(&empty, &board, &best);
            assert!(value_loss(&weights, &lesson, &mut Weights::blank()) < 1e-4);
            seen.push(chance_of_winning(best.score));
        }
        assert!(seen.iter().any(|chance| (chance - seen[0]).abs() > 0.1), "{seen:?}");
    }
}
