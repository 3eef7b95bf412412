//! Every [`Variant`] through one interface: the classic game, misère, boards up to 15×15, renju
//! and ultimate.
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
//!
//! On a board of over 16 cells it can also coach:
//!
//! ```
//! use tictactoe::engine::variants::{Effort, History, Position, Searcher, Strength, Variant};
//! use tictactoe::engine::Mark;
//!
//! let mut game = History::new(Position::empty(Variant::GOMOKU, Mark::X));
//! game.play_list("h8 h9 i8 i9 j8 a1")?;
//! println!("{}", game.position().drawing());
//!
//! let mut searcher = Searcher::with_budget(20_000);
//! let best = searcher.analyse_with(game.position(), Effort::Quick).moves[0];
//! assert_eq!(best.estimate.map(f64::from), Some(1.0));
//! assert_eq!(Variant::GOMOKU.point(best.cell).to_string(), "g8");
//! assert_eq!(searcher.review_game(&game).moves[5].played.estimate.map(f64::from), Some(0.0));
//!
//! let gentle = Strength::new(4).ok_or("no such strength")?;
//! game.play(searcher.choose_at(game.position(), gentle, 7).ok_or("no move")?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::analysis::{Analysis, Rating};
pub use super::effort::Effort;
pub use super::estimate::Estimate;
pub use super::history::{History, MoveListError};
pub use super::level::Strength;
pub use super::point::{ParsePointError, Point};
pub use super::position::Position;
pub use super::review::{Review, ReviewedMove};
pub use super::rules::{BadNextBoard, Ban, IllegalMove};
pub use super::searcher::Searcher;
pub use super::variant::{Variant, VariantError};
#[cfg(feature = "server")]
pub(crate) use super::{
    classic::{PackedHistory, TraceNode},
    kind::{Cost, Task},
    level::Ai,
    rules::{Move, State},
};
