//! Moving the weights towards what the games say.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::gradient::Gradient;
use super::sample::Sample;
use crate::engine::board::Variant;
use crate::engine::search::vectorised;
use crate::engine::tuning::adam::Adam;
use crate::engine::tuning::paces;
use crate::engine::tuning::record::Game;
use crate::engine::variants::mnk::search::classifier;
use crate::engine::variants::mnk::search::network::{CLASHES, FEATURES, INPUTS, LINE_FEATURES};
use crate::engine::variants::mnk::search::network::{NEURONS, Network, OFFSETS};
use crate::engine::variants::mnk::search::pattern::{CLASSES, SHAPE_PAIRS};
use crate::engine::variants::mnk::search::shape::Shape;
use crate::engine::variants::mnk::search::view::{self, SIGHT, View};
use crate::engine::variants::mnk::win_rule::WinRule;

/// The samples of so many games are held at once, and shuffled together.
const GAMES_AT_ONCE: usize = 1000;
const BATCH: usize = 256;
/// A weight shrinks by this share of the rate at each step, so that it keeps only what the games repeat.
const DECAY: f32 = 0.02;

/// Gives the mean losses of the last pass, in value and in policy.
pub fn fit(
    weights: &mut Network<f32>,
    variant: Variant,
    mut games: Vec<&Game>,
    passes: usize,
    rate: f32,
    random: &mut StdRng,
) -> [f32; 2] {
    let (mut optimiser, mut gradient) = (Optimiser::new(variant), Gradient::new());
    let lessons = games.iter().flat_map(|game| &game.turns).filter(|turn| turn.value.is_some());
    let batches = lessons.count() / BATCH + games.len().div_ceil(GAMES_AT_ONCE);
    let mut paces = paces(passes * batches);
    for _ in 0..passes {
        games.shuffle(random);
        gradient.losses = Default::default();
        for some in games.chunks(GAMES_AT_ONCE) {
            let mut samples: Vec<_> = some.iter().flat_map(|game| Sample::all_in(game)).collect();
            samples.shuffle(random);
            for (batch, pace) in samples.chunks(BATCH).zip(&mut paces) {
                gradient.add_batch(weights, batch);
                optimiser.step(weights, &mut gradient.sums, pace * rate);
            }
        }
    }
    gradient.losses.map(|(sum, count)| (sum / f64::from(count.max(1))) as f32)
}

/// What the mover and the opponent see of one segment.
pub struct Segment {
    /// Each side's two views, in ascending order.
    views: [[View; 2]; 2],
    /// As in gomoku.
    pub shapes: [Shape; 2],
}

/// Every segment, in the order of their numbers.
pub fn segments() -> impl Iterator<Item = Segment> {
    let (all, [rule, _]) = (view::outlooks(SIGHT), WinRule::of(Variant::GOMOKU));
    let pairs = all.iter().flat_map(|&one| all.iter().map(move |&other| [one, other]));
    let numbered: BTreeMap<_, _> = pairs.map(|ends| (view::segment(ends), ends)).collect();
    numbered.into_values().map(move |[one, other]| {
        let views = [0, 1].map(|side| [one[side].min(other[side]), one[side].max(other[side])]);
        Segment { views, shapes: views.map(|[one, other]| classifier::shape(one, other, rule)) }
    })
}

/// An [`Adam`] for each table of a [`Network`].
struct Optimiser {
    by_segment: Adam<FEATURES>,
    by_class: Adam<FEATURES>,
    hidden: Adam<NEURONS>,
    value: Adam<NEURONS>,
    policy: Adam<FEATURES>,
    policy_by_clash: Adam<LINE_FEATURES>,
    line_floor: Adam<LINE_FEATURES>,
    policy_by_offset: Adam<2>,
}

impl Optimiser {
    fn new(variant: Variant) -> Self {
        Self {
            by_segment: Adam::for_groups(segment_groups().into_iter()),
            by_class: Adam::for_groups(class_groups(variant)),
            hidden: Adam::for_rows(INPUTS + 1),
            value: Adam::for_rows(1),
            policy: Adam::for_rows(NEURONS + 1),
            policy_by_clash: Adam::for_rows(CLASHES),
            line_floor: Adam::for_rows(1),
            policy_by_offset: Adam::for_rows(OFFSETS),
        }
    }

    fn step(&mut self, weights: &mut Network<f32>, sums: &mut Network<f32>, rate: f32) {
        vectorised(
            #[inline(always)]
            || {
                // Several groups move each of these rows.
                self.by_segment.step(&mut weights.by_segment, &mut sums.by_segment, rate / 2.0);
                self.by_class.step(&mut weights.by_class, &mut sums.by_class, rate / 2.0);
                self.hidden.step(&mut weights.hidden, &mut sums.hidden, rate);
                self.value.step(&mut weights.value, &mut sums.value, rate);
                self.policy.step(&mut weights.policy, &mut sums.policy, rate);
                self.policy_by_clash.step(
                    &mut weights.policy_by_clash,
                    &mut sums.policy_by_clash,
                    rate / 2.0,
                );
                self.line_floor.step(&mut weights.line_floor, &mut sums.line_floor, 2.0 * rate);
                self.policy_by_offset.step(
                    &mut weights.policy_by_offset,
                    &mut sums.policy_by_offset,
                    rate,
                );
                // With a floor below 0 every line would count, and so would the size of the board.
                weights.line_floor[0].iter_mut().for_each(|floor| *floor = floor.max(0.0));
                for (table, _) in weights.tables() {
                    for weight in table {
                        *weight *= 1.0 - rate * DECAY;
                    }
                }
            },
        );
    }
}

/// Each segment moves alone, and also with those that are like it, so the rare learn from the usual.
fn segment_groups() -> Vec<Vec<usize>> {
    fn by<K: Ord>(key: impl Fn(&Segment) -> K) -> Vec<Vec<usize>> {
        let mut groups = BTreeMap::<K, Vec<usize>>::new();
        for (row, segment) in segments().enumerate() {
            groups.entry(key(&segment)).or_default().push(row);
        }
        groups.into_values().collect()
    }

    let by_side = |side: usize| [by(|it| it.views[side]), by(|it| it.shapes[side])];
    [by_side(0), by_side(1), [by(|it| it.views), by(|it| it.shapes)]].concat().concat()
}

/// Black's classes in renju move with the usual ones. Only in renju do they also move alone.
fn class_groups(variant: Variant) -> impl Iterator<Item = Vec<usize>> {
    let usual = (0..2 * CLASSES).filter(|row| row % CLASSES < SHAPE_PAIRS);
    let alone = (0..2 * CLASSES).filter(move |_| variant.has_bans()).map(|row| vec![row]);
    usual.map(|row| vec![row, row + SHAPE_PAIRS]).chain(alone)
}
