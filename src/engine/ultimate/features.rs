//! What the network is told of a position. Each feature is the number of a row of its weights.
//!
//! A position is described twice, once as each side sees it: with its own marks first.

use super::board::Ultimate;
use super::places::{self, ALL, LINES, Places, completions, has_line};
use crate::engine::variant::Tiebreak;

/// How near a side is to taking a small board: it cannot, it lacks three cells or two, or it has one
/// cell to take it on or several.
const PROSPECTS: usize = 5;
/// Of an open small board: one for each pair of prospects.
pub const CLASSES: usize = PROSPECTS * PROSPECTS;
/// One for each side's mark on each place and for each place that it would take the board on, then
/// one for each class, and one for each way to be closed under each tiebreak.
const PER_SMALL_BOARD: usize = 4 * 9 + CLASSES + 3 * 2;
/// One for each small board of each class, and one for a free choice.
pub const TARGETS: usize = 9 * CLASSES + 1;
/// Those of the targets follow: for each tiebreak, as the mover sees them and as the other side does.
pub const FIRST_TARGET: usize = 9 * PER_SMALL_BOARD;
pub const FEATURES: usize = FIRST_TARGET + 4 * TARGETS;
/// The stages of the game. Each has its own output weights under each tiebreak.
const STAGES: usize = 6;
pub const HEADS: usize = 2 * STAGES;

pub fn class([own, theirs]: [Places; 2]) -> usize {
    let prospect = |own: Places, theirs: Places| {
        let open_lines = LINES.into_iter().filter(|line| line & theirs == 0);
        match places::count(completions(own) & !theirs) {
            0 => open_lines.map(|line| 1 + usize::from(line & own != 0)).max().unwrap_or(0),
            1 => 3,
            _ => 4,
        }
    };
    PROSPECTS * prospect(own, theirs) + prospect(theirs, own)
}

/// Whether it is taken by the one side, taken by the other, or full.
pub fn closure([own, theirs]: [Places; 2]) -> Option<usize> {
    [has_line(own), has_line(theirs), own | theirs == ALL].iter().position(|&is_so| is_so)
}

pub fn of_small_board(
    small_board: u8,
    held @ [own, theirs]: [Places; 2],
    tiebreak: Tiebreak,
) -> impl Iterator<Item = usize> {
    let (sets, kind) = match closure(held) {
        Some(closure) => ([0; 4], CLASSES + 2 * closure + tiebreak as usize),
        None => {
            ([own, theirs, completions(own) & !theirs, completions(theirs) & !own], class(held))
        }
    };
    let of_places = (sets.into_iter().enumerate()).flat_map(|(set, places)| {
        places::each(places).map(move |place| 9 * set + usize::from(place))
    });
    of_places
        .chain([4 * 9 + kind])
        .map(move |feature| PER_SMALL_BOARD * usize::from(small_board) + feature)
}

/// The mover's and the other side's. `class_of` is [`class`], or a table of it.
#[inline]
pub fn of_target(board: &Ultimate, class_of: impl Fn([Places; 2]) -> usize) -> [usize; 2] {
    let target = board.target.map_or(TARGETS - 1, |target| {
        CLASSES * usize::from(target)
            + class_of(seen_by(board.next as usize, board.held[usize::from(target)]))
    });
    [0, 1].map(|view| FIRST_TARGET + TARGETS * (2 * board.tiebreak as usize + view) + target)
}

#[inline]
pub fn head(board: &Ultimate) -> usize {
    STAGES * board.tiebreak as usize + usize::from(board.cells_left / 14).min(STAGES - 1)
}

/// X's and O's, with those of `side` first.
#[inline]
pub const fn seen_by(side: usize, held: [Places; 2]) -> [Places; 2] {
    [held[side & 1], held[!side & 1]]
}
