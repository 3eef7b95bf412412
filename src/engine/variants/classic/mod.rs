//! The 3×3 board, for the classic game and for misère.
//!
//! The [`solver`] searches each game once, to fill a [`table`]. After that, the analysis in [`kind`]
//! and the [`levels`] are look-ups.

mod kind;
mod levels;
mod odds;
mod rules;
mod solver;
mod table;
mod trace;
mod tree;

pub use self::odds::Odds;
pub(super) use self::rules::Classic;
pub use self::trace::TraceNode;
pub use self::tree::GameTree;
