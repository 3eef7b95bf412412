//! The 3×3 board, solved once into a table: the classic game, and misère.

mod analysis;
mod board;
mod cell;
mod corner;
mod distribution;
mod evaluation;
mod goal;
#[cfg(feature = "server")]
mod history;
mod levels;
mod line;
mod odds;
mod position;
mod reason;
mod review;
mod score;
mod search;
mod small;
mod solved;
#[cfg(feature = "server")]
mod trace;
mod tree;
mod view;

pub use self::analysis::Analysis;
pub use self::board::Board;
pub use self::cell::{Cell, CellSet, Cells};
pub use self::evaluation::Evaluation;
#[cfg(feature = "server")]
pub(crate) use self::history::History;
pub(super) use self::levels::misere_description;
pub use self::line::Line;
pub use self::odds::Odds;
pub use self::position::{IllegalMove, Move, Position};
pub use self::review::{Review, ReviewError, ReviewedMove};
pub use self::search::{Solution, solve};
pub(crate) use self::small::Small;
#[cfg(feature = "server")]
pub(crate) use self::trace::Traced;
pub use self::tree::GameTree;
