//! Making a game: a new one from its setup, or a stored one from its parts.

use super::ai::{AiError, AiMoves, Attempt};
use super::extras::Extras;
use super::extras::Opening;
use super::invite::Invite;
use super::players::{Names, NoExpert, NoSuchLevel, Player, Players};
use super::seats::{Seats, Tokens};
use super::state::{Change, Game};
use super::time::{MoveTime, Timestamp};
use crate::engine::{
    Cell, History, IllegalMove, Level, Mark, Position, Strength, Variant, openings,
};

/// What is settled before the first move.
#[derive(Clone, Debug)]
pub struct Setup {
    pub players: Players,
    pub strength: Option<Strength>,
    /// The start, and any moves that count as played.
    pub history: History,
    /// If it is listed, it is those moves.
    pub opening: Option<Opening>,
    pub seed: u32,
    pub is_seed_chosen: bool,
    /// By default, only a game with an open seat is protected.
    pub protected: Option<bool>,
    pub names: Names,
    pub move_time: Option<MoveTime>,
    pub first_move_time: Option<MoveTime>,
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
        "expert cannot play another AI on a board of over 16 cells, since that would take too long; \
         choose a lower level, or ask /best-move with level for each move"
    )]
    ExpertAgainstAi(Mark),
    #[error("a game of two AIs has no seat to protect; leave protected out")]
    NoSeats,
    #[error("a game with an open seat is always protected; leave protected out")]
    Unprotected,
    #[error("the seed of a refereed game would give its AI's moves away; leave seed out")]
    ChosenSeed,
    #[error(
        "an AI or an open seat cannot be given a name; leave it out, and a guest can send one on joining"
    )]
    NameWithoutHuman(Mark),
    #[error("a game of two AIs has nobody to time; leave move_seconds out")]
    NobodyToTime,
    #[error("first_move_seconds needs move_seconds; add that, or leave it out")]
    FirstMoveAlone,
    #[error(transparent)]
    NoExpert(#[from] NoExpert),
    #[error(
        "a game with {0} cannot start from moves; send them as opening, or give the position in board"
    )]
    ListedMoves(&'static str),
    #[error("an opening cannot go with {0}; leave one of them out")]
    OpeningWith(&'static str),
    #[error("the opening ends the game; send fewer moves")]
    OpeningEnds,
    #[error(
        "the opening has no moves, and no opening rule is enforced; list the moves, or send \"balanced\""
    )]
    EmptyOpening,
    #[error(
        "there are no balanced openings for {0}; list the moves of one, or choose gomoku, \
         gomoku-exact, renju, ultimate or ultimate-majority"
    )]
    NoBalancedOpenings(Variant),
    #[error(transparent)]
    Ai(#[from] AiError),
}

/// The parts of a game that a store has kept.
pub struct Parts {
    pub players: Players,
    pub start: Position,
    pub seed: u32,
    pub cells: Vec<Cell>,
    pub opening_moves: usize,
    pub version: u32,
    pub last_change: Change,
    pub seats: Option<Seats>,
    pub extras: Extras,
}

/// Why stored parts are not those of any game.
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
    /// A new game in which the AIs have moved, with its tokens if it is protected.
    pub fn create(
        setup: &Setup,
        searched: Option<&AiMoves>,
        now: Timestamp,
    ) -> Result<Attempt<(Self, Option<Tokens>)>, SetupError> {
        let mut game = Self::unplayed(setup.players, *setup.history.start(), setup.seed)?;
        setup.check_options()?;
        setup.opening.map_or_else(|| setup.check_moves(), |it| setup.check_opening(it))?;
        if setup.strength.is_some() && !game.players.include(Level::Expert) {
            return Err(NoExpert.into());
        }
        let invite = game.is_waiting().then(Invite::random);
        let Setup { strength, history, opening, names, move_time, first_move_time, .. } =
            setup.clone();
        let strength = strength.unwrap_or(Strength::FULL);
        let usual_first_move_time = invite.and(move_time).map(MoveTime::for_first_move);
        let first_move_time = first_move_time.or(usual_first_move_time);
        game.history = history;
        game.extras =
            Extras { invite, names, strength, opening, move_time, first_move_time, ..Extras::NONE }
                .boxed();
        game.draw_opening(setup.seed);
        if let Some(turn) = game.ai_turn()
            && let Attempt::NeedsSearch(turn) = turn.finish(&mut game.history, searched)?
        {
            return Ok(Attempt::NeedsSearch(turn));
        }
        let is_protected = setup.protected.unwrap_or(invite.is_some());
        let (seats, tokens) = is_protected.then(|| Seats::issue(game.players)).unzip();
        game.seats = seats.map(Box::new);
        game.restart_clock(now);
        Ok(Attempt::Done((game, tokens)))
    }

    /// Draws another invite, for a new game whose invite turns out to be another's.
    pub fn redraw_invite(&mut self) {
        self.extras_mut().invite = Some(Invite::random());
    }

    /// Checks the parts as if the game were being played.
    pub fn restore(parts: Parts) -> Result<Self, RestoreError> {
        let mut game = Self {
            version: parts.version,
            last_change: parts.last_change,
            seats: parts.seats.map(Box::new),
            extras: parts.extras.boxed(),
            ..Self::unplayed(parts.players, parts.start, parts.seed)?
        };
        let split = parts.cells.split_at_checked(parts.opening_moves);
        let (opening, chosen) =
            split.ok_or(RestoreError::Contradiction("the opening is cut short"))?;
        opening.iter().try_for_each(|&cell| game.history.play(cell))?;
        game.history.end_opening();
        chosen.iter().try_for_each(|&cell| game.history.play(cell))?;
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
            (self.ai_turn().is_some(), "an AI is left to move"),
            (is_forfeit_wrong, "an AI resigned, or somebody forfeited after the end"),
            (are_seats_wrong, "the seats are not those of the humans"),
            (self.is_waiting() && !self.is_refereed(), "a seat is open, but there is no invite"),
            (
                self.time_for_move().is_some() != self.extras().deadline.is_some(),
                "the deadline is amiss",
            ),
            (self.offer().is_some() && !self.status().is_over(), "a rematch is offered too early"),
        ];
        contradictions.into_iter().find_map(|(holds, contradiction)| holds.then_some(contradiction))
    }

    fn unplayed(players: Players, start: Position, seed: u32) -> Result<Self, SetupError> {
        if start.ending().is_some() {
            return Err(SetupError::Finished);
        }
        let variant = start.variant();
        let seat = |mark| match players[mark] {
            Player::Ai(level) => match NoSuchLevel::check(level, variant) {
                Ok(Level::Corner) if start != Position::empty(variant, mark) => {
                    Err(SetupError::CannotPlay { level, mark })
                }
                Ok(level) => Ok(Player::Ai(level)),
                Err(cause) => Err(SetupError::NoSuchLevel { cause, mark }),
            },
            person => Ok(person),
        };
        let players = Players { x: seat(Mark::X)?, o: seat(Mark::O)? };
        if players.ais() == 2 && !variant.is_solved() && players.include(Level::Expert) {
            let is_o = players.o == Player::Ai(Level::Expert);
            return Err(SetupError::ExpertAgainstAi(if is_o { Mark::O } else { Mark::X }));
        }
        let (history, last_change) = (History::new(start), Change::Creation);
        Ok(Self { history, players, seed, version: 0, last_change, seats: None, extras: None })
    }
}

impl Setup {
    fn check_moves(&self) -> Result<(), SetupError> {
        let obstacles = [
            (self.players.first_open().is_some(), "an open seat"),
            (self.move_time.is_some(), "a clock"),
            (self.players.include(Level::Corner), "the player corner"),
        ];
        match obstacles.into_iter().find(|&(is_there, _)| is_there) {
            Some((_, obstacle)) if !self.history.cells().is_empty() => {
                Err(SetupError::ListedMoves(obstacle))
            }
            _ => Ok(()),
        }
    }

    fn check_opening(&self, opening: Opening) -> Result<(), SetupError> {
        let (start, variant) = (*self.history.start(), self.history.start().variant());
        if self.players.include(Level::Corner) {
            Err(SetupError::OpeningWith("the player corner"))
        } else if Mark::BOTH.iter().all(|&first| start != Position::empty(variant, first)) {
            Err(SetupError::OpeningWith("set-up stones or next_board"))
        } else if self.history.position().ending().is_some() {
            Err(SetupError::OpeningEnds)
        } else if opening == Opening::Listed && self.history.cells().is_empty() {
            Err(SetupError::EmptyOpening)
        } else if opening == Opening::Balanced && openings::balanced(variant, Mark::X, 0).is_none()
        {
            Err(SetupError::NoBalancedOpenings(variant))
        } else {
            Ok(())
        }
    }

    fn check_options(&self) -> Result<(), SetupError> {
        let (ais, is_refereed) = (self.players.ais(), self.players.first_open().is_some());
        let is_misnamed = |&mark: &Mark| self.names[mark].is_some() && !self.players.is_human(mark);
        match self.protected {
            Some(true) if ais == 2 => Err(SetupError::NoSeats),
            Some(false) if is_refereed => Err(SetupError::Unprotected),
            _ if self.is_seed_chosen && is_refereed && ais > 0 => Err(SetupError::ChosenSeed),
            _ if self.move_time.is_some() && ais == 2 => Err(SetupError::NobodyToTime),
            _ if self.first_move_time.is_some() && self.move_time.is_none() => {
                Err(SetupError::FirstMoveAlone)
            }
            _ => Mark::BOTH
                .into_iter()
                .find(is_misnamed)
                .map(SetupError::NameWithoutHuman)
                .map_or(Ok(()), Err),
        }
    }
}
