//! The AIs' moves. Those that take a thread are asked for, so that no store waits for one.

use super::players::{Player, Players};
use crate::engine::variants::Cost;
use crate::engine::{Ai, Cell, History, IllegalMove, Limits, NoMove, Position, Searcher, Strength};

/// A position in which an AI is to move, with all else that the AIs' moves depend on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AiTurn {
    position: Position,
    players: Players,
    strength: Strength,
    /// Without one, each move gets a secret seed of its own.
    seed: Option<u32>,
}

/// What the AIs play until a human's turn or the end. It holds for any game with the same turn.
#[derive(Clone)]
pub struct AiMoves {
    turn: AiTurn,
    cells: Vec<Cell>,
}

/// A fault of the engine's. The game stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AiError {
    #[error("an AI found no move: {0}")]
    NoMove(#[from] NoMove),
    #[error("an AI chose an illegal move: {0}")]
    Illegal(#[from] IllegalMove),
}

/// What came of trying to create or change a game.
pub enum Attempt<T> {
    Done(T),
    /// Nothing has changed. Try again with the moves of this turn.
    NeedsSearch(Box<AiTurn>),
}

impl AiTurn {
    /// The turn of an AI, if one is to move. Nobody is while a seat is open.
    pub(super) fn of(
        position: &Position,
        players: Players,
        strength: Strength,
        seed: Option<u32>,
    ) -> Option<Self> {
        let is_due = players.first_open().is_none() && players[position.turn()?].level().is_some();
        is_due.then_some(Self { position: *position, players, strength, seed })
    }

    pub fn play(&self, searcher: &mut Searcher, limits: Limits<'_>) -> Result<AiMoves, AiError> {
        let (mut position, mut cells) = (self.position, Vec::new());
        while let Some(level) = position.turn().and_then(|mark| self.players[mark].level()) {
            let seed = Some(self.seed.unwrap_or_else(rand::random));
            let ai = Ai { level, strength: self.strength, seed };
            let cell = searcher.search(&position, ai, limits)?.cell;
            position = position.play(cell)?;
            cells.push(cell);
        }
        Ok(AiMoves { turn: self.clone(), cells })
    }

    /// Adds the AIs' moves to `history`, if they are quickly found or are those that were `searched`.
    pub(super) fn finish(
        self,
        history: &mut History,
        searched: Option<&AiMoves>,
    ) -> Result<Attempt<()>, AiError> {
        let cells = match searched {
            Some(moves) if moves.turn == self => moves.cells.clone(),
            _ if self.needs_thread() => return Ok(Attempt::NeedsSearch(Box::new(self))),
            _ => self.play(&mut Searcher::new(), Limits::default())?.cells,
        };
        cells.into_iter().try_for_each(|cell| history.play(cell))?;
        Ok(Attempt::Done(()))
    }

    fn needs_thread(&self) -> bool {
        let mut levels = [self.players.x, self.players.o].into_iter().filter_map(Player::level);
        levels.any(|level| Cost::of_move(&self.position, level) != Cost::Lookup)
    }
}
