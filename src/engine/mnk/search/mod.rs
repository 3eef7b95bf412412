//! The search for boards that are too large to solve. `docs/engine.md` has the ideas.
//!
//! A [`board`] knows the [`shape`] that a stone would make on each free square and in each direction,
//! and so the square's [`pattern`]. From those come the [`threats`], which prove results, and the
//! value and the policy of the [`network`]. The [`tree`] lets the shared root deepen [`alpha_beta`].
//! That tries moves by [`move_order`] as far as [`pruning`] allows, with a search for a
//! [`vcf`] at the leaves. What is left in the transposition table gives the [`pv`].
//!
//! Names are gomoku's for every K: a five is a line, and a four lacks one stone.

mod alpha_beta;
mod board;
mod classifier;
mod geometry;
mod greedy;
mod move_order;
mod network;
mod pattern;
mod pruning;
mod pv;
mod shape;
mod state;
mod threat_map;
mod threats;
mod tree;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;
mod vcf;

pub use self::classifier::slowness;
pub use self::greedy::{Style, greedy_move};
pub use self::network::SCORE_SCALE;
pub use self::tree::with_tree;
