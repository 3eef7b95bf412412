//! A match in as few bytes as it can be kept in.

use super::players::Players;
use super::seats::Seats;
use super::state::{Change, Game};
use crate::engine::variants::PackedHistory;

/// Only a game that needs more than the classic one pays for more.
pub enum Packed {
    Plain {
        history: PackedHistory,
        players: Players,
        seed: u32,
        version: u32,
        last_change: Change,
        seats: Option<Box<Seats>>,
    },
    Whole(Box<Game>),
}

impl Packed {
    pub fn of(game: &Game) -> Self {
        let Game { players, seed, version, last_change, .. } = *game;
        match game.history.pack().filter(|_| game.extras.is_none()) {
            Some(history) => Self::Plain {
                history,
                players,
                seed,
                version,
                last_change,
                seats: game.seats.clone(),
            },
            None => Self::Whole(Box::new(game.clone())),
        }
    }

    pub fn unpack(&self) -> Game {
        match *self {
            Self::Plain { history, players, seed, version, last_change, ref seats } => Game {
                history: history.into(),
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
