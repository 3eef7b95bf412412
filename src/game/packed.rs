//! A game in as few bytes as it can be kept in.

use super::players::Players;
use super::seats::Seats;
use super::state::{Change, Game};
use crate::engine::{Cell, History, Mark, Position, Variant};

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
        match PackedHistory::of(&game.history).filter(|_| game.extras.is_none()) {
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

    /// It gives `None` only if the engine refuses what it once allowed.
    pub fn unpack(&self) -> Option<Game> {
        Some(match *self {
            Self::Plain { history, players, seed, version, last_change, ref seats } => Game {
                history: history.unpack()?,
                players,
                seed,
                version,
                last_change,
                seats: seats.clone(),
                extras: None,
            },
            Self::Whole(ref game) => Game::clone(game),
        })
    }
}

/// A classic game's course in five bytes.
///
/// Each cell has four bits that say when it was taken: never (0), by the first to ninth move, or
/// before the start by X or by O. The last four bits say whether O moved first.
#[derive(Clone, Copy)]
pub struct PackedHistory([u8; 5]);

const GIVEN_TO_X: u8 = 10;
const GIVEN_TO_O: u8 = 11;
const FIRST_MOVER_SLOT: usize = 9;

impl PackedHistory {
    fn of(history: &History) -> Option<Self> {
        let start = Some(history.start()).filter(|start| start.variant() == Variant::CLASSIC)?;
        let mut slots = [0; 10];
        for cell in Variant::CLASSIC.cells() {
            slots[cell.index()] = match start.get(cell) {
                Some(Mark::X) => GIVEN_TO_X,
                Some(Mark::O) => GIVEN_TO_O,
                None => 0,
            };
        }
        for (cell, ply) in history.cells().iter().zip(1..) {
            slots[cell.index()] = ply;
        }
        slots[FIRST_MOVER_SLOT] = u8::from(start.turn() == Some(Mark::O));
        Some(Self(std::array::from_fn(|byte| slots[2 * byte] | slots[2 * byte + 1] << 4)))
    }

    fn unpack(self) -> Option<History> {
        let slot = |index: usize| self.0[index / 2] >> (index % 2 * 4) & 0xF;
        let given = |cell: Cell| match slot(cell.index()) {
            GIVEN_TO_X => Some(Mark::X),
            GIVEN_TO_O => Some(Mark::O),
            _ => None,
        };
        let first = if slot(FIRST_MOVER_SLOT) == 0 { Mark::X } else { Mark::O };
        let mut history = History::new(Position::from_marks(Variant::CLASSIC, given, first).ok()?);
        let played_at = |ply| Variant::CLASSIC.cells().find(|cell| slot(cell.index()) == ply);
        (1..=9).map_while(played_at).try_for_each(|cell| history.play(cell)).ok()?;
        Some(history)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks every game that continues `history`, and returns how many there are.
    fn check(history: &History) -> u32 {
        assert_eq!(PackedHistory::of(history).unwrap().unpack().as_ref(), Some(history));
        let games_after = |cell| {
            let mut longer = history.clone();
            longer.play(cell).unwrap();
            check(&longer)
        };
        history.position().legal_moves().map(games_after).sum::<u32>().max(1)
    }

    #[test]
    fn every_game_reads_back_as_it_was_played() {
        let games_from = |start| check(&History::new(start));
        assert_eq!(games_from(Position::empty(Variant::CLASSIC, Mark::O)), 255_168);
        assert_eq!(games_from("XOXOXO...".parse().unwrap()), 4);
        assert!(games_from("O...X..O.".parse().unwrap()) > 100);
    }
}
