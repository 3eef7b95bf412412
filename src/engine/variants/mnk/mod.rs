//! K in a row on any board beyond 3×3: the m,n,k games, exact five and renju.
//!
//! A [`Grid`] has the rules, with renju's [`bans`]. The [`solver`] rates a position with few free
//! cells exactly, and the [`search`] takes any other. `docs/engine.md` has the ideas behind both.

mod bans;
mod grid;
mod kind;
mod levels;
pub mod lines;
pub mod search;
mod solver;
pub mod win_rule;

pub use self::grid::Grid;
