//! The search for boards that are too large to solve.
//!
//! | File | What it does |
//! |---|---|
//! | [`shape`] | Says what a stone on a free cell would make along one line |
//! | [`view`] | Numbers the ways in which the stones can lie along that line |
//! | [`pattern`] | Combines a cell's four shapes |
//! | [`board`] | Keeps all that up to date for every cell |
//! | [`threats`] | Reads from those what is proved with no search |
//! | [`network`] | Has the weights by which the [`evaluator`] guesses who is ahead, and which moves are best |
//! | [`layer`] | Does the evaluator's multiplying |
//! | [`alpha_beta`] | Searches a node, in the [`move_order`] and as far as [`pruning`] allows |
//! | [`vcf`] | Looks for a win by fours at the leaves |
//! | [`vct`] | Looks for a win by threats from the root, in a [`proof_tree`] |
//! | [`tree`] | Lets the shared root drive all that, and gives the line that is expected |
//!
//! Names are gomoku's for every K: a five is a line, and a four lacks one stone.
#![expect(clippy::inline_always, reason = "only what is inlined gets the vector instructions")]

pub mod alpha_beta;
pub mod board;
pub mod classifier;
pub mod evaluator;
pub mod geometry;
mod greedy;
mod layer;
mod move_order;
pub mod network;
pub mod pattern;
mod proof_tree;
pub mod pruning;
pub mod shape;
mod threat_map;
mod threats;
pub mod tree;
mod vcf;
mod vct;
pub mod view;

pub use self::classifier::slowness;
pub use self::greedy::{Style, greedy_move};
pub use self::tree::with_tree;
