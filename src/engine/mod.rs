//! The game of tic-tac-toe: its rules, its solution and its players.
//!
//! Everything here is synchronous and works without the server.
//!
//! ```
//! use tictactoe::engine::{Analysis, Level, Outcome, Position};
//!
//! let position: Position = "XX. / OO. / ...".parse()?;
//! let analysis = Analysis::of(position);
//! assert_eq!(analysis.explanation(), "X wins by completing 1-2-3.");
//! assert_eq!(analysis.moves()[0].outcome, Outcome::Win);
//!
//! let cell = Level::Easy.choose(position, 7).ok_or("no move")?;
//! assert_eq!(position.play(cell)?.board().to_string(), "XXXOO....");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read any arrangement of marks | [`Board`] |
//! | Check that a game can reach it, and play on | [`Position`] |
//! | Rate every legal move | [`Analysis`] |
//! | Pick a move as an AI would | [`Level`] |
//! | Grade the moves of a game | [`Review`] |
//! | Run the search itself, with no table | [`solve`], [`GameTree`] |

mod analysis;
mod board;
mod cell;
mod corner;
mod distribution;
mod explanation;
#[cfg(feature = "server")]
mod history;
mod level;
mod line;
mod mark;
mod notation;
mod odds;
mod position;
mod reason;
mod review;
mod score;
mod search;
mod solved;
mod tree;
mod view;

pub use analysis::{Analysis, Evaluation};
pub use board::Board;
pub use cell::{Cell, CellSet, Cells};
#[cfg(feature = "server")]
pub(crate) use history::History;
pub use level::Level;
pub use line::Line;
pub use mark::Mark;
pub use notation::ParseBoardError;
pub use odds::Odds;
pub use position::{Ending, IllegalMove, ImpossiblePosition, Move, ParsePositionError, Position};
pub use reason::Reason;
pub use review::{Grade, Review, ReviewError, ReviewedMove};
pub use score::Outcome;
pub use search::{Solution, solve};
pub use tree::GameTree;
