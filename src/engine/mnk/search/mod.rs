//! The search for boards that are too large to solve.
//!
//! A [`board`] knows the [`shape`] that a stone would make on each free point and in each
//! direction, and so the point's [`worth`]. [`root`] deepens [`alpha_beta`] until its budget is
//! spent, helped by a [`table`] of known positions and a search of [`fours`] at the leaves.
//!
//! Names are gomoku's for every K: a five is a line, and a four lacks one stone.

mod alpha_beta;
mod board;
mod fours;
mod geometry;
mod glance;
mod moves;
mod root;
mod score;
mod searcher;
mod shape;
mod table;
mod worth;

pub use self::glance::{Taste, at_a_glance};
pub use self::root::{Findings, run};
pub use self::searcher::Limits;
pub use self::table::Table;
