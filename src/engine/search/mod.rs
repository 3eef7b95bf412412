//! The parts of an alpha-beta search that do not depend on the kind of board.

mod budget;
mod node;
mod root;
mod score;
mod table;
mod tree;

pub use self::budget::Budget;
pub use self::node::{Depth, Node, PLY, Rank};
pub use self::root::Root;
pub use self::score::{INFINITY, MAX_UNPROVED, Score, as_evaluation, is_loss, is_win};
pub use self::score::{proof, short_of_loss, unproved, win_at};
pub use self::table::{Bound, Entry, TranspositionTable};
pub use self::tree::Tree;
