//! Openings that leave both sides a fair chance. From the empty board, gomoku is a win for the side
//! that starts.
//!
//! ```
//! use tictactoe::engine::{Mark, Variant, openings};
//!
//! let game = openings::balanced(Variant::RENJU, Mark::X, 7).unwrap();
//! assert!((3..=6).contains(&game.opening_moves()));
//! ```

use super::board::luck::mix;
use super::board::{Mark, Variant};
use super::variants::{History, Position};

/// Each file has an opening on each line. `tune openings` makes them, as `docs/engine.md` shows.
const LISTS: [(Variant, &str); 5] = [
    (Variant::GOMOKU, include_str!("gomoku.txt")),
    (Variant::GOMOKU_EXACT, include_str!("gomoku-exact.txt")),
    (Variant::RENJU, include_str!("renju.txt")),
    (Variant::ULTIMATE, include_str!("ultimate.txt")),
    (Variant::ULTIMATE_MAJORITY, include_str!("ultimate-majority.txt")),
];

/// A game in which `first` has started, and three to six moves are set as its
/// [opening](History::end_opening). `seed` chooses one of 200, each of which a deep analysis rates from
/// 0.35 to 0.65.
///
/// There are such openings for gomoku, exact five, renju and both kinds of ultimate.
#[must_use]
pub fn balanced(variant: Variant, first: Mark, seed: u32) -> Option<History> {
    let (_, list) = LISTS.into_iter().find(|&(listed, _)| listed == variant)?;
    let index = mix(seed.into()).checked_rem(list.lines().count().try_into().ok()?)?;
    let mut game = History::new(Position::empty(variant, first));
    game.play_list(list.lines().nth(index.try_into().ok()?)?).ok()?;
    game.end_opening();
    Some(game)
}
