//! The games themselves: their rules, their AIs and their analysis.
//!
//! Everything here is synchronous and works without the server.
//!
//! ```
//! use tictactoe::engine::{Analysis, Level, Position, Searcher};
//!
//! let position: Position = "XX. / OO. / ...".parse()?;
//! assert_eq!(Analysis::of(position).explanation, "X wins by completing 1-2-3.");
//!
//! let cell = Searcher::new().choose(&position, Level::Easy, 7).ok_or("no move")?;
//! assert_eq!(position.play(cell)?.to_string(), "XXXOO....");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Name a game, such as gomoku | [`Variant`] |
//! | Read a board, and play on from it | [`Position`] |
//! | Read a list of moves, play and undo | [`History`] |
//! | Get an AI's move | [`Searcher::choose`], or [`Searcher::search`] to set [`Limits`] |
//! | Rate the moves of a position | [`Analysis::of`], or [`Searcher::analyse`] to set limits |
//! | Look ever deeper into a position | [`Deepening`] |
//! | Grade the moves of a game | [`Searcher::review`] |
//!
//! The main types are exported here. The modules have the rest, and each builds only on those
//! before it: [`board`], [`analysis`], [`search`], [`variants`], [`notation`], [`openings`].

pub mod analysis;
pub mod board;
pub mod notation;
pub mod openings;
pub mod search;
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub mod tuning;
pub mod variants;

#[doc(no_inline)]
pub use self::{
    analysis::{Analysis, Grade, Outcome, Rating, Review},
    board::{Ai, Cell, Ending, IllegalMove, Level, Mark, Move, Point, Strength, Variant},
    search::{Choice, Effort, Limits, NoMove},
    variants::{Deepening, History, Position, Searcher},
};
