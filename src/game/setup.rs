//! Starting a match, or restoring one that was stored.

use super::{Change, Game, Player, Players, Seats, Tokens};
use crate::engine::{Cell, History, IllegalMove, Level, Mark, Position};

/// What is settled before the first move.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub players: Players,
    pub start: Position,
    pub seed: u32,
    pub protected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the game on this board is already over; start from an unfinished one")]
    Finished,
    #[error("{level} plays only as first mover from the empty board; choose another level")]
    CannotPlay { level: Level, mark: Mark },
    #[error("a game of two AIs has no seat to protect; leave protected out")]
    NoSeats,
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
    /// A new match in which the AIs have moved, and its tokens if it is protected.
    pub fn new(setup: Setup) -> Result<(Self, Option<Tokens>), SetupError> {
        let mut game = Self::unplayed(setup)?;
        game.let_ais_move(setup.start);
        let (seats, tokens) = setup.protected.then(|| Seats::issue(setup.players)).unzip();
        game.seats = seats.map(Box::new);
        Ok((game, tokens))
    }

    /// Rebuilds a match from what its accessors gave, checking it as if it were being played.
    pub fn restore(
        setup: Setup,
        cells: &[Cell],
        version: u32,
        last_change: Change,
        seats: Option<Seats>,
    ) -> Result<Self, RestoreError> {
        let mut game =
            Self { version, last_change, seats: seats.map(Box::new), ..Self::unplayed(setup)? };
        for &cell in cells {
            game.history.push(cell)?;
        }
        let is_human = |mark| setup.players.is_human(mark);
        let turn = game.position().turn();
        let contradiction = if turn.is_some_and(|turn| !is_human(turn)) {
            "an AI is left to move"
        } else if matches!(last_change, Change::Resignation(by) if turn.is_none() || !is_human(by))
        {
            "an AI resigned, or somebody did after the end"
        } else if seats
            .is_some_and(|seats| Mark::BOTH.iter().any(|&m| seats[m].is_some() != is_human(m)))
        {
            "the seats are not those of the humans"
        } else {
            return Ok(game);
        };
        Err(RestoreError::Contradiction(contradiction))
    }

    fn unplayed(Setup { players, start, seed, protected }: Setup) -> Result<Self, SetupError> {
        if start.ending().is_some() {
            return Err(SetupError::Finished);
        }
        for mark in Mark::BOTH {
            if let Player::Ai(level) = players[mark]
                && !level.can_play(mark, start)
            {
                return Err(SetupError::CannotPlay { level, mark });
            }
        }
        if protected && players.humans() == 0 {
            return Err(SetupError::NoSeats);
        }
        let history = History::new(start);
        Ok(Self { history, players, seed, version: 0, last_change: Change::Creation, seats: None })
    }
}
