//! Starting a match, or restoring one that was stored.

use super::ai::{Answer, Question};
use super::players::{NoSuchLevel, Player, Players};
use super::seats::{Seats, Tokens};
use super::state::{Change, Game};
use crate::engine::variants::{History, IllegalMove, Position, Variant};
use crate::engine::{Level, Mark};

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
    #[error("{cause}")]
    NoSuchLevel { cause: NoSuchLevel, mark: Mark },
    #[error(
        "two AIs cannot play each other on a board of over 16 cells; \
         ask /best-move with level for each move"
    )]
    TwoSearches,
    #[error("a game of two AIs has no seat to protect; leave protected out")]
    NoSeats,
}

pub enum Creation {
    /// The AIs have moved. It has tokens if it is protected.
    Ready(Game, Option<Tokens>),
    /// Try again with the answer to this.
    Pending(Box<Question>),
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
    pub fn create(setup: Setup, answer: Option<&Answer>) -> Result<Creation, SetupError> {
        let mut game = Self::unplayed(setup)?;
        if let Err(question) = game.let_ais_move(setup.start, answer) {
            return Ok(Creation::Pending(question));
        }
        let (seats, tokens) = setup.protected.then(|| Seats::issue(game.players)).unzip();
        game.seats = seats.map(Box::new);
        Ok(Creation::Ready(game, tokens))
    }

    /// Rebuilds a match from what its accessors gave, checking it as if it were being played.
    pub fn restore(
        setup: Setup,
        cells: &[u8],
        version: u32,
        last_change: Change,
        seats: Option<Seats>,
    ) -> Result<Self, RestoreError> {
        let mut game =
            Self { version, last_change, seats: seats.map(Box::new), ..Self::unplayed(setup)? };
        for &cell in cells {
            game.history.push(cell)?;
        }
        let is_human = |mark| game.players.is_human(mark);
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
        let variant = start.variant();
        let seat = |mark| match players[mark] {
            Player::Ai(level @ Level::Corner)
                if start != Position::empty(Variant::CLASSIC, mark)
                    && variant == Variant::CLASSIC =>
            {
                Err(SetupError::CannotPlay { level, mark })
            }
            Player::Ai(level) => NoSuchLevel::check(level, variant)
                .map(Player::Ai)
                .map_err(|cause| SetupError::NoSuchLevel { cause, mark }),
            Player::Human => Ok(Player::Human),
        };
        let players = Players { x: seat(Mark::X)?, o: seat(Mark::O)? };
        if players.humans() == 0 && !variant.is_solved() {
            return Err(SetupError::TwoSearches);
        }
        if protected && players.humans() == 0 {
            return Err(SetupError::NoSeats);
        }
        let history = History::new(start);
        Ok(Self { history, players, seed, version: 0, last_change: Change::Creation, seats: None })
    }
}
