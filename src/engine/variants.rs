//! Every [`Variant`] through one interface: the classic game, misère, and boards up to 15×15.
//!
//! Cells are plain numbers here, counted from 1 in reading order.
//!
//! ```
//! use tictactoe::engine::variants::{Position, Searcher, Variant};
//! use tictactoe::engine::{Level, Mark, Outcome};
//!
//! let mut searcher = Searcher::new();
//! let small = Position::parse("4x4x3".parse()?, "..../..../..../....", None)?;
//! let best = searcher.analyse(&small).moves[0];
//! assert_eq!((best.outcome, best.plies), (Some(Outcome::Win), Some(5)));
//!
//! let gomoku = Position::empty(Variant::GOMOKU, Mark::X).play(113)?;
//! let reply = searcher.choose(&gomoku, Level::Hard, 7).ok_or("no move")?;
//! assert_eq!(gomoku.play(reply)?.get(reply), Some(Mark::O));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::analysis::{Analysis, Rating};
pub use super::position::Position;
pub use super::review::ReviewedMove;
pub use super::rules::IllegalMove;
pub use super::searcher::Searcher;
pub use super::variant::{Variant, VariantError};
#[cfg(feature = "server")]
pub(crate) use super::{
    classic::{PackedHistory, TraceNode},
    history::History,
    kind::{Cost, Task},
    rules::{Move, State},
};
