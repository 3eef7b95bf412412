//! Ultimate tic-tac-toe: nine small boards, where each move names the small board for the reply.
//!
//! The [`solver`] rates the end of a game exactly. Before that, the [`search`] asks a [`network`]
//! about the [`features`] of each position. `docs/games.md` has the rules, and `docs/engine.md`
//! the ideas.
#![expect(clippy::inline_always, reason = "only what is inlined gets the vector instructions")]

mod explanation;
pub mod features;
mod kind;
mod levels;
pub mod network;
pub mod rules;
pub mod search;
mod solver;
mod tree;

pub use self::rules::Ultimate;
