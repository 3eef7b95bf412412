//! Running the [`Network`] on the boards of one search.
//!
//! It keeps the features of the last board that it saw with each side to move. The next board differs
//! by a few stones, so only the cells around those are worked out again.
//!
//! A sum may wrap around, which can only spoil a guess.

use wide::i16x16;

use super::board::{Board, Spot};
use super::geometry::Site;
use super::layer::{Layer, products};
use super::network::{FACTOR_SCALE, FEATURES, INPUT_DIVISOR, INPUTS, LEAK_SHIFT, LINE_FEATURES};
use super::network::{NEURONS, Network, TERM_SCALE};
use crate::engine::board::{Cell, CellSet, PerCell};
use crate::engine::search::{SCORE_SCALE, Score, as_evaluation, vectorised};
use crate::engine::variants::mnk::lines::{Side, line_count};

/// What 1.0 is in a neuron.
const NEURON_SCALE: i32 = 256;
/// What 1.0 is in an input.
const INPUT_SCALE: i32 = TERM_SCALE * INPUT_DIVISOR;

type Features = [i16; FEATURES];

pub struct Evaluator<'a> {
    network: &'a Network,
    hidden: Layer,
    policy: Layer,
    /// For each side to move.
    sums: [Box<Sums>; 2],
}

/// What the network makes of one board.
#[derive(Clone)]
#[repr(C, align(64))]
struct Sums {
    /// They are zero for all but the `near` cells.
    cells: PerCell<Features>,
    total: Features,
    neurons: [i16; NEURONS],
    /// There is room for any byte as a line's number, so that none needs a check.
    lines: [[i16; LINE_FEATURES]; 256],
    /// The board's stones, or `None` before the first.
    held: Option<[CellSet; 2]>,
    near: CellSet,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        let blank = || Sums {
            cells: PerCell::default(),
            total: [0; _],
            neurons: [0; _],
            lines: [[0; _]; _],
            held: None,
            near: CellSet::EMPTY,
        };
        let hidden = Layer::new(&network.hidden, INPUT_SCALE);
        let policy = Layer::new(&network.policy, NEURON_SCALE);
        Self { network, hidden, policy, sums: [(); 2].map(|()| Box::new(blank())) }
    }

    /// A guess at the mover's prospects.
    pub fn evaluate(&mut self, board: &Board<'_>) -> Score {
        self.look_at(board);
        let sum = products(&self.sums[board.mover()].neurons, &self.network.value[0]).reduce_add();
        as_evaluation(sum / (NEURON_SCALE * FACTOR_SCALE / SCORE_SCALE))
    }

    /// Calls `take` with each of `cells` and its policy.
    #[inline]
    pub fn rate(&mut self, board: &Board<'_>, cells: CellSet, mut take: impl FnMut(Cell, i32)) {
        self.look_at(board);
        let (network, sums) = (self.network, &self.sums[board.mover()]);
        vectorised(
            #[inline(always)]
            || {
                let mut wanted = [0; FEATURES];
                for (weight, sum) in wanted.iter_mut().zip(self.policy.apply(&sums.neurons)) {
                    *weight = narrow(sum >> NEURON_SCALE.ilog2());
                }
                let (offsets, sites, mover) =
                    (board.offsets(), &board.geometry.sites, board.mover());
                cells.each(
                    #[inline(always)]
                    |cell| {
                        let (site, mut all) = (&sites[cell], products(&sums.cells[cell], &wanted));
                        for (crossing, clash) in
                            site.crossings.iter().zip(board.spot(cell).clashes(mover))
                        {
                            let line = &sums.lines[usize::from(crossing.line)];
                            all += products(line, &network.policy_by_clash[clash]);
                        }
                        let [own, theirs] = offsets(site);
                        let terms = i32::from(network.policy_by_offset[own][0])
                            + i32::from(network.policy_by_offset[theirs][1]);
                        take(
                            cell,
                            (all.reduce_add() >> FACTOR_SCALE.ilog2())
                                + terms
                                + i32::from(site.bias),
                        );
                    },
                );
            },
        );
    }

    fn look_at(&mut self, board: &Board<'_>) {
        let (network, sums) = (self.network, &mut self.sums[board.mover()]);
        vectorised(
            #[inline(always)]
            || {
                if sums.held != Some(board.held()) {
                    sums.update_features(network, board);
                    sums.update_neurons(network, &self.hidden, line_count(board.geometry.variant));
                }
            },
        );
    }
}

impl Sums {
    #[inline(always)]
    fn update_features(&mut self, network: &Network, board: &Board<'_>) {
        let (held, near) = (board.held(), board.near());
        let earlier = self.held.unwrap_or_default();
        let (sites, mover, mut touched) = (&board.geometry.sites, board.mover(), near - self.near);
        ((held[0] ^ earlier[0]) | (held[1] ^ earlier[1])).each(
            #[inline(always)]
            |stone| touched = touched | board.geometry.surroundings[stone].in_sight,
        );
        // A copy can stay in registers.
        let mut total = self.total;
        (self.near - near).each(
            #[inline(always)]
            |cell| self.set(cell, &sites[cell], [0; _], &mut total),
        );
        (near & touched).each(
            #[inline(always)]
            |cell| {
                self.set(
                    cell,
                    &sites[cell],
                    features(network, board.spot(cell), mover),
                    &mut total,
                );
            },
        );
        (self.total, self.held, self.near) = (total, Some(held), near);
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, site: &Site, features: Features, total: &mut Features) {
        let old = std::mem::replace(&mut self.cells[cell], features);
        let mut change = features;
        for i in 0..FEATURES {
            change[i] = change[i].wrapping_sub(old[i]);
        }
        add(total, &change);
        for crossing in &site.crossings {
            add(&mut self.lines[usize::from(crossing.line)], &change);
        }
    }

    #[inline(always)]
    fn update_neurons(&mut self, network: &Network, hidden: &Layer, line_count: usize) {
        let (floor, mut in_line) = (i16x16::from_array(network.line_floor[0]), i16x16::ZERO);
        for &line in &self.lines[..line_count] {
            in_line += i16x16::from_array(line).max(floor) - floor;
        }
        let mut inputs = [0; INPUTS];
        inputs[..FEATURES].copy_from_slice(&self.total);
        inputs[FEATURES..].copy_from_slice(in_line.as_array());

        for (neuron, sum) in self.neurons.iter_mut().zip(hidden.apply(&inputs)) {
            let sum = sum >> (INPUT_SCALE * FACTOR_SCALE / NEURON_SCALE).ilog2();
            *neuron = narrow(sum.max(sum >> LEAK_SHIFT));
        }
    }
}

#[inline(always)]
fn features(network: &Network, spot: &Spot, mover: Side) -> Features {
    let mut sums = [0; FEATURES];
    for readings in &spot.readings {
        add(&mut sums, &network.by_segment[readings[mover].segment()]);
    }
    for class in spot.classes(mover) {
        add(&mut sums, &network.by_class[class]);
    }
    for sum in &mut sums {
        *sum = (*sum).max(0);
    }
    sums
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [i16; N], terms: &[i16]) {
    let mut added = *sums;
    for i in 0..N {
        added[i] = added[i].wrapping_add(terms[i]);
    }
    *sums = added;
}

#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "it is clamped first")]
fn narrow(number: i32) -> i16 {
    number.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::variants::mnk::search::board::tests::wander;

    fn opinion(evaluator: &mut Evaluator<'_>, board: &Board<'_>) -> (Score, Vec<i32>) {
        let mut policies = Vec::new();
        evaluator.rate(board, board.free(), |_, policy| policies.push(policy));
        (evaluator.evaluate(board), policies)
    }

    #[test]
    fn what_it_says_of_a_board_does_not_depend_on_the_boards_before() {
        for variant in ["3x8x3", "5x5x4", "20x20x5", "12x12x9", "gomoku-exact", "renju"] {
            let network = Network::of(variant.parse().unwrap());
            let mut used = Evaluator::new(network);
            wander(variant, |board, grid| {
                // It also skips boards, as a search does.
                if board.hash() % 3 > 0 {
                    let fresh = opinion(&mut Evaluator::new(network), board);
                    assert_eq!(opinion(&mut used, board), fresh, "{grid:?}");
                }
            });
        }
    }
}
