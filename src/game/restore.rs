//! Rebuilding a match that was stored.

use super::ai::level_to_move;
use super::extras::Extras;
use super::players::Players;
use super::seats::Seats;
use super::setup::SetupError;
use super::state::{Change, Game};
use crate::engine::Mark;
use crate::engine::variants::{IllegalMove, Position};

/// What a match's accessors gave.
pub struct Facts {
    pub players: Players,
    pub start: Position,
    pub seed: u32,
    pub cells: Vec<u8>,
    pub version: u32,
    pub last_change: Change,
    pub seats: Option<Seats>,
    pub extras: Extras,
}

/// Why stored facts are not those of any match.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum RestoreError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("a move is illegal: {0}")]
    Move(#[from] IllegalMove),
    #[error("{0}")]
    Contradiction(&'static str),
}

impl Game {
    /// Checks the facts as if the match were being played.
    pub fn restore(facts: Facts) -> Result<Self, RestoreError> {
        let mut game = Self {
            version: facts.version,
            last_change: facts.last_change,
            seats: facts.seats.map(Box::new),
            extras: facts.extras.boxed(),
            ..Self::unplayed(facts.players, facts.start, facts.seed)?
        };
        for cell in facts.cells {
            game.history.push(cell)?;
        }
        game.contradiction().map(RestoreError::Contradiction).map_or(Ok(game), Err)
    }

    fn contradiction(&self) -> Option<&'static str> {
        let (position, is_human) = (self.position(), |mark| self.players.is_human(mark));
        let is_forfeit_wrong = match self.last_change {
            Change::Resignation(loser) => position.turn().is_none() || !is_human(loser),
            Change::Timeout => position.turn().is_none(),
            _ => false,
        };
        let are_seats_wrong = self.seats().map_or(self.is_refereed(), |seats| {
            self.players.ais() == 2 || Mark::BOTH.iter().any(|&m| seats[m].is_some() != is_human(m))
        });
        let contradictions = [
            (level_to_move(&position, self.players).is_some(), "an AI is left to move"),
            (is_forfeit_wrong, "an AI resigned, or somebody forfeited after the end"),
            (are_seats_wrong, "the seats are not those of the humans"),
            (self.is_waiting() && !self.is_refereed(), "a seat is open, but there is no invite"),
            (self.is_on_the_clock() != self.extras().deadline.is_some(), "the deadline is amiss"),
            (self.offer().is_some() && !self.status().is_over(), "a rematch is offered too early"),
        ];
        contradictions.into_iter().find_map(|(holds, contradiction)| holds.then_some(contradiction))
    }
}
