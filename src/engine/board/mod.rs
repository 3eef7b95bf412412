//! The words that every game shares: cells, marks, variants, levels, and what the rules refuse.

mod bits;
mod cell;
mod illegal;
mod level;
pub(super) mod luck;
mod mark;
mod rules;
mod turn;
mod variant;
pub(super) mod words;

pub(super) use self::bits::Member;
pub use self::cell::{Cell, ParsePointError, Point};
pub(super) use self::cell::{CellSet, PerCell};
pub use self::illegal::{Ban, IllegalMove};
pub use self::level::{Ai, Level, Strength};
pub use self::luck::next_seed;
pub(super) use self::mark::Marks;
pub use self::mark::{Mark, Move};
pub use self::rules::Ending;
pub(super) use self::rules::Rules;
pub(super) use self::turn::infer_mover;
pub use self::turn::{PositionError, ToMove};
pub(super) use self::variant::{Goal, Overline, Parameters, Tiebreak};
pub use self::variant::{Variant, VariantError};
pub use self::words::small_board_name;
