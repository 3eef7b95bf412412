//! The search for boards that are too large to solve.
//!
//! | File | What it does |
//! |---|---|
//! | [`shape`] | Says what a stone on a free square would make along one line |
//! | [`pattern`] | Combines a square's four shapes |
//! | [`board`] | Keeps every square's shapes and patterns up to date |
//! | [`threats`] | Reads from those what is proved with no search |
//! | [`network`] | Guesses from them who is ahead, and which moves are best |
//! | [`alpha_beta`] | Searches a node, in the [`move_order`] and as far as [`pruning`] allows |
//! | [`vcf`] | Looks for a win by fours at the leaves |
//! | [`tree`] | Lets the shared root drive all that, and gives the line that is expected |
//!
//! Names are gomoku's for every K: a five is a line, and a four lacks one stone.

pub mod alpha_beta;
pub mod board;
mod classifier;
pub mod geometry;
mod greedy;
mod move_order;
pub mod network;
pub mod pattern;
pub mod pruning;
pub mod shape;
mod threat_map;
mod threats;
pub mod tree;
mod vcf;

pub use self::classifier::slowness;
pub use self::greedy::{Style, greedy_move};
pub use self::tree::with_tree;
