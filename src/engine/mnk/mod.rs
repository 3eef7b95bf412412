//! Boards beyond 3×3: the m,n,k games. `docs/engine.md` says how they are played.

mod analysis;
mod exact;
mod grid;
mod levels;
mod search;

pub(super) use self::analysis::Workspace;
pub(super) use self::grid::Grid;
pub(super) use self::levels::{description, random_move};
#[cfg(feature = "tuning")]
pub use self::search::tuning;
