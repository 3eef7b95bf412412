//! Playing any [`Variant`]: a [`Position`], the [`History`] of a game, and the [`Searcher`] that
//! thinks about them.
//!
//! ```
//! use tictactoe::engine::variants::{History, Position, Searcher, Variant};
//! use tictactoe::engine::{Level, Mark};
//!
//! let mut game = History::new(Position::empty(Variant::GOMOKU, Mark::X));
//! game.play_list("h8")?;
//! let reply = Searcher::new().choose(game.position(), Level::Hard, 7).ok_or("no move")?;
//! game.play(reply)?;
//! assert_eq!(game.position().get(reply), Some(Mark::O));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every variant is played on one of three kinds of board. Each has a folder with its rules, its
//! levels and its solver or search: `classic` for 3×3, `mnk` for K in a row on any larger board, and
//! `ultimate`. Only 3×3 is small enough for exact [`Odds`], a [`GameTree`] and a [`TraceNode`].

mod classic;
mod cost;
mod deepening;
mod history;
mod kind;
pub(super) mod mnk;
pub(super) mod places;
mod position;
mod searcher;
pub(super) mod ultimate;

pub use self::classic::{GameTree, Odds, TraceNode};
pub use self::cost::Cost;
pub use self::deepening::Deepening;
pub use self::history::History;
pub use self::position::Position;
pub use self::searcher::Searcher;
#[doc(no_inline)]
pub use super::board::Variant;
