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
//! | Play misère, or a larger board | [`variants`] |

// Some crate-private items serve the server alone, and the build with it shows any that are unused.
#![cfg_attr(not(feature = "server"), allow(dead_code))]

mod analysis;
mod bits;
mod classic;
mod effort;
mod estimate;
mod explanation;
mod grade;
mod history;
mod kind;
mod level;
mod luck;
mod mark;
mod mnk;
mod notation;
mod point;
mod position;
mod review;
mod rules;
mod search;
mod searched;
mod searcher;
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub mod tuning;
mod ultimate;
mod variant;
pub mod variants;
mod words;

pub use analysis::{Outcome, Reason};
pub use classic::{Analysis, Board, Cell, CellSet, Cells, Evaluation, GameTree, IllegalMove, Line};
pub use classic::{Move, Odds, Position, Review, ReviewError, ReviewedMove, Solution, solve};
pub use grade::Grade;
pub use level::Level;
#[cfg(feature = "server")]
pub(crate) use luck::next_seed;
pub use mark::Mark;
pub use notation::{ParseBoardError, ParsePositionError};
pub use rules::{Ending, ImpossiblePosition};
