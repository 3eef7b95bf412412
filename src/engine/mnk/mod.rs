//! Boards beyond 3×3: the m,n,k games, exact five and renju. `docs/engine.md` says how they are played.

mod bans;
mod grid;
mod kind;
mod levels;
mod lines;
mod search;
mod solver;
mod win_rule;

pub(super) use self::grid::Grid;
#[cfg(any(test, feature = "tuning"))]
pub(super) use self::search::tuning;
