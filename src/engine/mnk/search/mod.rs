//! The search for boards that are too large to solve. `docs/engine.md` has the ideas.
//!
//! A [`board`] knows the [`shape`] that a stone would make on each free point and in each direction,
//! and so the point's [`pattern`]. From those come the [`threats`], which prove results, and the
//! guesses of the [`network`]. [`root`] deepens [`alpha_beta`] until its budget is spent. That
//! tries [`moves`] in [`order`] as far as [`pruning`] allows, helped by a [`table`] of known positions
//! and a search of [`fours`] at the leaves. What is left in the table gives the best
//! [`line`](mod@line).
//!
//! Names are gomoku's for every K: a five is a line, and a four lacks one stone.

mod alpha_beta;
mod board;
mod fours;
mod geometry;
mod glance;
mod line;
mod moves;
mod network;
mod node;
mod order;
mod pattern;
mod pruning;
mod root;
mod score;
mod searcher;
mod shape;
mod table;
mod threat_map;
mod threats;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;

pub use self::glance::{Taste, at_a_glance};
pub use self::root::{Findings, run};
pub use self::searcher::Limits;
pub use self::shape::slowness;
pub use self::table::Table;
