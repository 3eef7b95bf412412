//! The parts of an alpha-beta search that do not depend on the kind of board.

mod budget;
mod node;
mod score;
mod table;

pub use self::budget::Budget;
pub use self::node::{Depth, Node, PLY};
pub use self::score::{INFINITY, MAX_UNPROVED, Score, as_estimate, is_loss, is_win};
pub use self::score::{proof, short_of_loss, unproved, win_at};
pub use self::table::{Bound, Entry, TranspositionTable};
