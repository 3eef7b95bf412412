//! What the network is told of a position. Each feature is the number of a row of its weights.
//!
//! A position is described twice, once as each side sees it: with its own marks first.

use super::rules::Ultimate;
use crate::engine::board::Tiebreak;
use crate::engine::variants::places::Places;

/// How near a side is to taking a small board: it cannot, it lacks three cells or two, or it has one
/// cell to take it on or several.
const PROSPECTS: usize = 5;
/// An open small board has a class for each pair of prospects.
pub const CLASSES: usize = PROSPECTS * PROSPECTS;
/// The features of a small board: one for each side's mark on each place and for each place that it would take the board on, then
/// one for each class, and one for each way to be closed under each tiebreak.
const PER_SMALL_BOARD: usize = 4 * 9 + CLASSES + 3 * 2;
/// Where the next move must go: one feature for each small board of each class, and one for any.
pub const TARGETS: usize = 9 * CLASSES + 1;
/// The targets' features follow those of the small boards. Each tiebreak has them as the mover sees
/// them, and as the other side does.
pub const FIRST_TARGET: usize = 9 * PER_SMALL_BOARD;
pub const FEATURES: usize = FIRST_TARGET + 4 * TARGETS;
/// The stages of the game. Each has its own output weights under each tiebreak.
const STAGES: usize = 6;
pub const HEADS: usize = 2 * STAGES;

pub fn class([own, theirs]: [Places; 2]) -> usize {
    let prospect = |own: Places, theirs: Places| {
        let open_lines = (!theirs).lines();
        match (own.completions() - theirs).size() {
            0 => {
                open_lines.map(|line| 1 + usize::from(!(line & own).is_empty())).max().unwrap_or(0)
            }
            1 => 3,
            _ => 4,
        }
    };
    PROSPECTS * prospect(own, theirs) + prospect(theirs, own)
}

/// How a small board is closed, if it is: 0 if it is taken by the one side, 1 by the other, 2 if full.
pub fn closure([own, theirs]: [Places; 2]) -> Option<usize> {
    [own.has_line(), theirs.has_line(), own | theirs == Places::ALL].iter().position(|&is_so| is_so)
}

pub fn of_small_board(
    small_board: u8,
    held @ [own, theirs]: [Places; 2],
    tiebreak: Tiebreak,
) -> impl Iterator<Item = usize> {
    let (sets, kind) = match closure(held) {
        Some(closure) => ([Places::EMPTY; 4], CLASSES + 2 * closure + tiebreak as usize),
        None => {
            ([own, theirs, own.completions() - theirs, theirs.completions() - own], class(held))
        }
    };
    let of_places = (sets.into_iter().enumerate())
        .flat_map(|(set, places)| places.map(move |place| 9 * set + usize::from(place)));
    of_places
        .chain([4 * 9 + kind])
        .map(move |feature| PER_SMALL_BOARD * usize::from(small_board) + feature)
}

/// The target's feature for the mover, and for the other side. `class_of` is [`class`], or a table of it.
#[inline]
pub fn of_target(board: &Ultimate, class_of: impl Fn([Places; 2]) -> usize) -> [usize; 2] {
    let target = board.target.map_or(TARGETS - 1, |target| {
        CLASSES * usize::from(target)
            + class_of(seen_by(board.mover as usize, board.held[usize::from(target)]))
    });
    [0, 1].map(|view| FIRST_TARGET + TARGETS * (2 * board.tiebreak as usize + view) + target)
}

#[inline]
pub fn head(board: &Ultimate) -> usize {
    STAGES * board.tiebreak as usize + usize::from(board.cells_left / 14).min(STAGES - 1)
}

/// The places of X and of O, reordered so that those of `side` come first.
#[inline]
pub const fn seen_by(side: usize, held: [Places; 2]) -> [Places; 2] {
    [held[side & 1], held[!side & 1]]
}
