//! Starting a match.

use super::ai::{Answer, Question};
use super::extras::Extras;
use super::invite::Invite;
use super::name::Names;
use super::players::{NoSuchLevel, Player, Players};
use super::seats::{Seats, Tokens};
use super::state::{Change, Game};
use super::time::MoveTime;
use crate::engine::variants::{History, Position, Variant};
use crate::engine::{Level, Mark};

/// What is settled before the first move.
#[derive(Clone, Debug)]
pub struct Setup {
    pub players: Players,
    pub start: Position,
    pub seed: u32,
    pub is_seed_chosen: bool,
    /// By default, only a match with an open seat is.
    pub protected: Option<bool>,
    pub names: Names,
    pub move_time: Option<MoveTime>,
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
    #[error("a game with an open seat is always protected; leave protected out")]
    Unprotected,
    #[error("the seed of a refereed game would give its AI's moves away; leave seed out")]
    ChosenSeed,
    #[error("only a human's seat takes a name, and whoever joins brings their own; leave it out")]
    Nameless(Mark),
    #[error("a game of two AIs has nobody to time; leave move_seconds out")]
    NobodyToTime,
}

pub enum Creation {
    /// The AIs have moved. It has tokens if it is protected.
    Ready(Game, Option<Tokens>),
    /// Try again with the answer to this.
    Pending(Box<Question>),
}

impl Game {
    pub fn create(setup: &Setup, answer: Option<&Answer>) -> Result<Creation, SetupError> {
        let mut game = Self::unplayed(setup.players, setup.start, setup.seed)?;
        setup.check_options()?;
        if let Err(question) = game.let_ais_move(answer) {
            return Ok(Creation::Pending(question));
        }
        let invite = game.is_waiting().then(Invite::random);
        let is_protected = setup.protected.unwrap_or(invite.is_some());
        let (seats, tokens) = is_protected.then(|| Seats::issue(game.players)).unzip();
        game.seats = seats.map(Box::new);
        let (names, move_time) = (setup.names.clone(), setup.move_time);
        game.extras = Extras { invite, names, move_time, ..Extras::NONE }.boxed();
        Ok(Creation::Ready(game, tokens))
    }

    /// For a new match whose invite turns out to be another's.
    pub fn redraw_invite(&mut self) {
        self.extras_mut().invite = Some(Invite::random());
    }

    pub(super) fn unplayed(
        players: Players,
        start: Position,
        seed: u32,
    ) -> Result<Self, SetupError> {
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
            person => Ok(person),
        };
        let players = Players { x: seat(Mark::X)?, o: seat(Mark::O)? };
        if players.ais() == 2 && !variant.is_solved() {
            return Err(SetupError::TwoSearches);
        }
        let (history, last_change) = (History::new(start), Change::Creation);
        Ok(Self { history, players, seed, version: 0, last_change, seats: None, extras: None })
    }
}

impl Setup {
    fn check_options(&self) -> Result<(), SetupError> {
        let (ais, is_refereed) = (self.players.ais(), self.players.first_open().is_some());
        let is_misnamed = |&mark: &Mark| self.names[mark].is_some() && !self.players.is_human(mark);
        match self.protected {
            Some(true) if ais == 2 => Err(SetupError::NoSeats),
            Some(false) if is_refereed => Err(SetupError::Unprotected),
            _ if self.is_seed_chosen && is_refereed && ais > 0 => Err(SetupError::ChosenSeed),
            _ if self.move_time.is_some() && ais == 2 => Err(SetupError::NobodyToTime),
            _ => Mark::BOTH
                .into_iter()
                .find(is_misnamed)
                .map(SetupError::Nameless)
                .map_or(Ok(()), Err),
        }
    }
}
