//! Principal variation search, with the [network](super::network) at its leaves.
//!
//! The network is quick and there are few moves, so an inner node rates the position after each. That
//! orders the moves, and how far one lies behind the best says how much less of a search it gets.

mod alpha_beta;
mod pruning;
mod state;
mod tree;

pub use self::state::Search;
