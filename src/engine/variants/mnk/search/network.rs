//! The fitted weights, which rate a position and say how likely each move is to be the best.
//!
//! Each free cell near a stone has *features*, which come from the four segments through it. The
//! features are summed over the board, and along each line. A hidden layer reads those sums, and gives
//! the evaluation. It also says which features a good move has in this position.
//!
//! The weights are whole numbers, so that every machine gets the same answer.

use std::sync::{LazyLock, OnceLock};

use super::board::{Board, Spot};
use super::classifier::Reading;
use super::geometry::Site;
use super::pattern::CLASSES;
use super::view::SEGMENTS;
use crate::engine::board::{Cell, Variant};
use crate::engine::variants::mnk::lines::Side;

/// The features of a cell.
pub const FEATURES: usize = 32;
/// The first so many of them are also summed along each line.
pub const LINE_FEATURES: usize = 16;
pub const INPUTS: usize = FEATURES + LINE_FEATURES;
pub const NEURONS: usize = 32;
/// How one cell lies to another: the rows and the columns between them, in any order, up to five.
pub const OFFSETS: usize = 21;
/// The shape of the mover along a line, with that of the opponent.
pub const CLASHES: usize = 256;

/// What 1.0 is in a weight that is added. It is also the policy by which a move is e times as likely.
pub const TERM_SCALE: i32 = 64;
/// What 1.0 is in a weight that multiplies.
pub const FACTOR_SCALE: i32 = 2048;
/// The inputs are sums over many cells, so they are divided by this.
pub const INPUT_DIVISOR: i32 = 8;
/// A negative neuron is halved so many times. If it counted for nothing, it could not learn.
pub const LEAK_SHIFT: i32 = 3;

const FILES: [&[u8]; 4] = [
    include_bytes!("weights/4.bin"),
    include_bytes!("weights/5.bin"),
    include_bytes!("weights/6.bin"),
    include_bytes!("weights/renju.bin"),
];

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Network<T = i16> {
    /// What each segment adds to the features of its cell.
    pub by_segment: [[T; FEATURES]; SEGMENTS],
    /// What the cell's class adds: first that to the mover, and then that to the opponent.
    pub by_class: [[T; FEATURES]; 2 * CLASSES],
    /// What each input adds to the neurons. The last row is what they start from.
    pub hidden: [[T; NEURONS]; INPUTS + 1],
    /// What each neuron adds to the evaluation.
    pub value: [[T; NEURONS]; 1],
    /// What each neuron adds to the weights of a move's features. The last row is what they start from.
    pub policy: [[T; FEATURES]; NEURONS + 1],
    /// The weights of a line's sums in the policy of a move on it, by what the move makes and stops there.
    pub policy_by_clash: [[T; LINE_FEATURES]; CLASHES],
    /// Only the part of a line's sums above this is an input. So features count more if they are in line.
    pub line_floor: [[T; LINE_FEATURES]; 1],
    /// What a move's offset from the mover's last stone adds to its policy, and that from the opponent's.
    pub policy_by_offset: [[T; 2]; OFFSETS],
}

impl<T: Copy + Default> Network<T> {
    #[expect(clippy::unnecessary_box_returns, reason = "it is too large to be passed around")]
    pub fn blank() -> Box<Self> {
        let zero = T::default();
        Box::new(Self {
            by_segment: [[zero; _]; _],
            by_class: [[zero; _]; _],
            hidden: [[zero; _]; _],
            value: [[zero; _]; _],
            policy: [[zero; _]; _],
            policy_by_clash: [[zero; _]; _],
            line_floor: [[zero; _]; _],
            policy_by_offset: [[zero; _]; _],
        })
    }

    /// The tables of weights in the order of a file, each with its scale.
    pub fn tables(&mut self) -> [(&mut [T], i32); 8] {
        [
            (self.by_segment.as_flattened_mut(), TERM_SCALE),
            (self.by_class.as_flattened_mut(), TERM_SCALE),
            (self.hidden.as_flattened_mut(), FACTOR_SCALE),
            (self.value.as_flattened_mut(), FACTOR_SCALE),
            (self.policy.as_flattened_mut(), FACTOR_SCALE),
            (self.policy_by_clash.as_flattened_mut(), FACTOR_SCALE),
            (self.line_floor.as_flattened_mut(), TERM_SCALE),
            (self.policy_by_offset.as_flattened_mut(), TERM_SCALE),
        ]
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut T> {
        self.tables().into_iter().flat_map(|(table, _)| table)
    }
}

impl Network {
    /// The network of `variant`. There is one for lines of up to four, one for five, one for more,
    /// and one for renju.
    pub fn of(variant: Variant) -> &'static Self {
        static NETWORKS: [OnceLock<Box<Network>>; FILES.len()] = [const { OnceLock::new() }; _];

        let index =
            if variant.has_bans() { 3 } else { usize::from(variant.in_a_row().clamp(4, 6) - 4) };
        NETWORKS[index].get_or_init(|| Self::read(FILES[index]))
    }

    /// A file has two bytes for each weight, the low one first.
    pub fn read(file: &[u8]) -> Box<Self> {
        let mut network = Self::blank();
        for (weight, &bytes) in network.weights().zip(file.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        network
    }
}

/// The rows of weights that a cell chooses, besides those of its segments.
impl Spot {
    #[inline(always)]
    pub const fn classes(&self, mover: Side) -> [usize; 2] {
        [self.patterns[mover & 1].class(), CLASSES + self.patterns[!mover & 1].class()]
    }

    #[inline(always)]
    pub fn clashes(&self, mover: Side) -> impl Iterator<Item = usize> {
        let clash = move |it: &[Reading; 2]| it[mover & 1].shape() << 4 | it[!mover & 1].shape();
        self.readings.iter().map(clash).map(usize::from)
    }
}

/// A cell's row times this, plus its column, tells any two ways in which cells can lie apart.
const PITCH: usize = 2 * Variant::MAX_SIDE as usize;
/// The offset for each difference of two such numbers.
static OFFSET_OF: LazyLock<[u8; PITCH * PITCH]> = LazyLock::new(|| {
    std::array::from_fn(|key| {
        let [rows, cols] = [key / PITCH, key % PITCH].map(|it| it.abs_diff(PITCH / 2).min(5));
        (rows.max(cols) * (rows.max(cols) + 1) / 2 + rows.min(cols)).to_le_bytes()[0]
    })
});

impl Board<'_> {
    /// Gives a cell's offsets from the [last](Self::last) stones. With no stone the offset is 0, which
    /// no real one is.
    #[inline(always)]
    pub fn offsets(&self) -> impl Fn(&Site) -> [usize; 2] {
        let key = |site: &Site| PITCH * usize::from(site.row - 1) + usize::from(site.col - 1);
        let from = |stone: Option<Cell>| {
            let corner = |stone| (PITCH + 1) * PITCH / 2 - key(&self.geometry.sites[stone]);
            stone.map_or(&[][..], |stone| &OFFSET_OF[corner(stone)..])
        };
        let [own, theirs] = self.last().map(from);
        move |site| {
            let offset = |table: &[u8]| table.get(key(site)).map_or(0, |&it| it.into());
            [offset(own), offset(theirs)]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_were_made_for_this_layout() {
        let size = 2 * Network::<i16>::blank().weights().count();
        assert_eq!(FILES.map(<[u8]>::len), [size; 4]);
    }
}
