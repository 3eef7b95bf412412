//! A match in as few bytes as it can be kept in.

use super::players::Players;
use super::seats::Seats;
use super::state::{Change, Game};
use crate::engine::ClassicHistory;
use crate::engine::variants::History;

/// Only a game that needs more than the classic one pays for more.
pub enum Packed {
    Plain {
        history: ClassicHistory,
        players: Players,
        seed: u32,
        version: u32,
        last_change: Change,
        seats: Option<Box<Seats>>,
    },
    Whole(Box<Game>),
}

impl From<Game> for Packed {
    fn from(game: Game) -> Self {
        match game {
            Game {
                history: History::Classic(history, _),
                players,
                seed,
                version,
                last_change,
                seats,
                extras: None,
            } => Self::Plain { history, players, seed, version, last_change, seats },
            game => Self::Whole(Box::new(game)),
        }
    }
}

impl Packed {
    pub fn unpack(&self) -> Game {
        match *self {
            Self::Plain { history, players, seed, version, last_change, ref seats } => Game {
                history: History::Classic(history, history.position()),
                players,
                seed,
                version,
                last_change,
                seats: seats.clone(),
                extras: None,
            },
            Self::Whole(ref game) => Game::clone(game),
        }
    }
}
