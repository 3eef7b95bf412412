//! Ultimate tic-tac-toe: nine small boards, where each move names the small board for the reply.
//! `docs/ultimate.md` has the rules, and says how it is played.

mod board;
mod explanation;
mod features;
mod kind;
mod levels;
mod network;
mod places;
mod search;
mod solver;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;

pub(super) use self::board::Ultimate;
