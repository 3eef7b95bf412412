//! What only the Redis store does. The behaviour that it shares with memory is in [`crate::store`].

mod connecting;
mod outages;
mod records;
mod replicas;

use crate::support::Match;

fn key(game: &Match) -> String {
    format!("tictactoe:game:{}", game.id())
}
