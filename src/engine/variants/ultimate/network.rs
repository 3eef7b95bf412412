//! The network that rates a position. It counts in whole numbers, so every machine gets the same answer.
//!
//! Each side has a row of neurons, which sum the weights of the [`features`] that it sees. The result
//! is a weighted sum of their squares. A move changes one small board, so the sums for every filling of
//! a small board are worked out in advance, and the search swaps one for another.

use std::sync::LazyLock;

use super::features::{self, FEATURES, HEADS, seen_by};
use super::rules::Ultimate;
use crate::engine::board::Tiebreak;
use crate::engine::search::{SCORE_SCALE, Score, as_evaluation};
use crate::engine::variants::places::Places;

pub const NEURONS: usize = 64;
/// What 1.0 is in a neuron's sum, which is cut off there and at 0.
pub const INPUT_SCALE: i16 = 255;
/// What 1.0 is in an output weight. Those stay below 2, so that one times a sum fits in 16 bits.
pub const OUTPUT_SCALE: i16 = 64;

/// The rows of weights: one for each feature, and then two for each head, of which the first is for
/// the mover's neurons.
pub const ROWS: usize = FEATURES + 2 * HEADS;
pub type Row<T = i16> = [T; NEURONS];

const FILE: &[u8] = include_bytes!("weights.bin");

pub static SHIPPED: LazyLock<Network> = LazyLock::new(|| Network::read(FILE));

/// The sums of X's neurons and of O's, without the target's share.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Accumulators([Row; 2]);

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Row);

/// What is worked out in advance for one way to fill a small board.
#[derive(Clone, Copy, Default)]
struct Filling {
    /// Its index in [`Network::sums`] under each tiebreak. Closed boards share theirs.
    sums: [u16; 2],
    class: u8,
}

pub struct Network {
    rows: Vec<Aligned>,
    fillings: Vec<Filling>,
    /// What a filling adds to the neurons as each of the nine small boards.
    sums: Vec<[Aligned; 9]>,
}

impl Network {
    /// A file has two bytes for each weight, the low one first.
    pub fn read(file: &[u8]) -> Self {
        let mut weights = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let rows = (0..ROWS)
            .map(|_| Aligned(std::array::from_fn(|_| weights.next().unwrap_or(0))))
            .collect();
        let mut network =
            Self { rows, fillings: vec![Filling::default(); Places::FILLINGS], sums: Vec::new() };
        network.tabulate();
        network
    }

    fn tabulate(&mut self) {
        let fillings = || {
            let pairs = Places::every_set()
                .flat_map(|own| Places::every_set().map(move |theirs| [own, theirs]));
            pairs.filter(|&[own, theirs]| (own & theirs).is_empty())
        };
        self.sums.reserve_exact(
            fillings().filter(|&held| features::closure(held).is_none()).count() + 3 * 2,
        );
        let mut closed = [None; 3];
        for held in fillings() {
            let sums = match features::closure(held) {
                Some(closure) => *closed[closure].get_or_insert_with(|| {
                    [Tiebreak::Draw, Tiebreak::Majority]
                        .map(|tiebreak| self.add_sums(held, tiebreak))
                }),
                None => [self.add_sums(held, Tiebreak::Draw); 2],
            };
            self.fillings[Places::filling(held[0], held[1])] =
                Filling { sums, class: features::class(held).to_le_bytes()[0] };
        }
    }

    fn add_sums(&mut self, held: [Places; 2], tiebreak: Tiebreak) -> u16 {
        let sum = |small_board| {
            let rows = features::of_small_board(small_board, held, tiebreak)
                .map(|feature| &self.rows[feature].0);
            Aligned(rows.fold([0; NEURONS], |sum, row| add(&sum, row)))
        };
        self.sums.push([0, 1, 2, 3, 4, 5, 6, 7, 8].map(sum));
        u16::try_from(self.sums.len() - 1).unwrap_or_default()
    }

    #[inline(always)]
    fn filling(&self, [own, theirs]: [Places; 2]) -> Filling {
        self.fillings[Places::filling(own, theirs)]
    }

    #[inline(always)]
    fn share(&self, board: &Ultimate, small_board: u8, side: usize) -> &Row {
        let small_board = usize::from(small_board);
        let filling = self.filling(seen_by(side, board.held[small_board]));
        &self.sums[usize::from(filling.sums[board.tiebreak as usize])][small_board].0
    }

    pub fn accumulators(&self, board: &Ultimate) -> Accumulators {
        Accumulators([0, 1].map(|side| {
            Places::ALL.fold([0; NEURONS], |sum, small_board| {
                add(&sum, self.share(board, small_board, side))
            })
        }))
    }

    /// Makes `next` the sums of `after`, which differs from `before` in one small board.
    #[inline(always)]
    pub fn update(
        &self,
        next: &mut Accumulators,
        earlier: &Accumulators,
        [before, after]: [&Ultimate; 2],
        small_board: u8,
    ) {
        for side in 0..2 {
            let (lost, gained) =
                (self.share(before, small_board, side), self.share(after, small_board, side));
            let mut sums = earlier.0[side];
            for i in 0..NEURONS {
                sums[i] = sums[i].wrapping_sub(lost[i]).wrapping_add(gained[i]);
            }
            next.0[side] = sums;
        }
    }

    /// The score of the side to move. The game must not be over.
    #[inline(always)]
    pub fn evaluate(&self, board: &Ultimate, accumulators: &Accumulators) -> Score {
        const DIVISOR: Score = (INPUT_SCALE as Score).pow(2) * OUTPUT_SCALE as Score / SCORE_SCALE;

        let targets = features::of_target(board, |held| self.filling(held).class.into());
        let outputs = FEATURES + 2 * features::head(board);
        let mut total: Score = 0;
        for (view, target) in targets.into_iter().enumerate() {
            let sums = &accumulators.0[(board.mover as usize ^ view) & 1];
            let (target, weights) = (&self.rows[target].0, &self.rows[outputs + view].0);
            total = total.wrapping_add(weighted_squares(sums, target, weights));
        }
        as_evaluation(total / DIVISOR)
    }
}

fn add(sum: &Row, row: &Row) -> Row {
    std::array::from_fn(|i| sum[i].wrapping_add(row[i]))
}

#[inline(always)]
fn weighted_squares(sums: &Row, target: &Row, weights: &Row) -> Score {
    let mut total: Score = 0;
    for i in 0..NEURONS {
        let active = sums[i].wrapping_add(target[i]).clamp(0, INPUT_SCALE);
        total =
            total.wrapping_add(Score::from(active.wrapping_mul(weights[i])) * Score::from(active));
    }
    total
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::engine::board::{Mark, Rules};

    #[test]
    fn the_file_was_made_for_this_layout() {
        assert_eq!(FILE.len(), 2 * ROWS * NEURONS);
    }

    #[test]
    fn after_any_moves_the_sums_equal_those_from_scratch() {
        let mut random = StdRng::seed_from_u64(1);
        for tiebreak in [Tiebreak::Draw, Tiebreak::Majority].repeat(20) {
            let mut board = Ultimate::empty(tiebreak, Mark::X);
            let mut sums = SHIPPED.accumulators(&board);
            while board.ending().is_none() {
                let square = board.moves().choose(&mut random).unwrap();
                let (before, last) = (board, sums);
                board = board.play(square);
                SHIPPED.update(&mut sums, &last, [&before, &board], square.small_board());
                assert_eq!(sums.0, SHIPPED.accumulators(&board).0);
            }
        }
    }
}
