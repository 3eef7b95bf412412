//! The 3×3 board, solved once into a table: the classic game, and misère.

mod analysis;
mod board;
mod cell;
mod corner;
mod evaluation;
mod kind;
mod levels;
mod line;
mod odds;
mod packed;
mod position;
mod review;
mod search;
mod solved;
mod trace;
mod tree;
mod view;

pub use self::analysis::Analysis;
pub use self::board::Board;
pub use self::cell::{Cell, CellSet, Cells};
pub use self::evaluation::Evaluation;
pub(super) use self::kind::Classic;
pub use self::line::Line;
pub use self::odds::Odds;
pub(crate) use self::packed::PackedHistory;
pub use self::position::{IllegalMove, Move, Position};
pub use self::review::{Review, ReviewError, ReviewedMove};
pub use self::search::{Solution, solve};
pub(crate) use self::trace::TraceNode;
pub use self::tree::GameTree;
