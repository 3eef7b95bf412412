//! The changes that a player can ask for, and the rules that allow or refuse them.

use super::ai::{Answer, Question};
use super::seats::TokenHash;
use super::state::{Change, Game};
use super::target::{OffBoard, Target};
use crate::engine::Mark;
use crate::engine::variants::Position;

#[derive(Clone, Copy, Debug)]
pub struct Command {
    pub action: Action,
    /// The only version that it may apply to.
    pub version: Option<u64>,
    pub token: Option<TokenHash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move { target: Target, mark: Option<Mark> },
    Undo,
    Resign { mark: Option<Mark> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Applied {
    Changed,
    /// The command is a retry of the latest change, and changed nothing.
    Already,
    /// Nothing has changed yet. Apply it again with the answer to this.
    Pending(Box<Question>),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("this game does not have exactly one human; say who resigns in mark")]
    ResignerUnknown,
    #[error("this game is protected; send one of its tokens as Authorization: Bearer <token>")]
    Unauthorized,
    #[error("this token is for the seat of {0}; leave mark out, or send the other token")]
    OtherSeat(Mark),
    #[error("{0} is an AI, and only a human can resign; name a human's mark")]
    AiCannotResign(Mark),
    #[error("neither of two protected players may undo or delete their game; resign instead")]
    SharedGame,
    #[error(
        "the game is at version {0}, not the one that this was meant for; see game for what has happened"
    )]
    StaleVersion(u32),
    #[error("the game is over; start a new one")]
    GameOver,
    #[error("it is {0}'s turn; {0} must move first")]
    NotYourTurn(Mark),
    #[error("cell {0} is taken; choose one of legal_moves")]
    Occupied(u8),
    #[error("no human's move is on the board, and only that can be taken back")]
    NothingToUndo,
}

impl Game {
    /// Makes the change and any AI's reply to it, or else leaves the game as it was.
    pub fn apply(&mut self, command: Command, answer: Option<&Answer>) -> Result<Applied, Refusal> {
        let action = self.authorize(command.action, command.token)?;
        match command.version {
            Some(sent) if self.was_made_by(action, sent) => return Ok(Applied::Already),
            Some(sent) if sent != u64::from(self.version) => {
                return Err(Refusal::StaleVersion(self.version));
            }
            _ => {}
        }
        let mut next = self.clone();
        next.last_change = match action {
            Action::Move { target, mark } => {
                let position = next.play(target.on(self.variant())?, mark)?;
                match next.let_ais_move(position, answer) {
                    Ok(()) => Change::Move,
                    // Another change came during the search, and a request gets only one.
                    Err(_) if answer.is_some() => return Err(Refusal::StaleVersion(self.version)),
                    Err(question) => return Ok(Applied::Pending(question)),
                }
            }
            Action::Undo => next.undo()?,
            Action::Resign { mark } => next.resign(mark)?,
        };
        // Four billion moves and undos in one game are abuse, and confuse only that game.
        next.version = next.version.wrapping_add(1);
        *self = next;
        Ok(Applied::Changed)
    }

    /// Whether `token` may undo or delete, which affect both sides.
    pub fn check_control(&self, token: Option<TokenHash>) -> Result<(), Refusal> {
        match self.seat(token)? {
            Some(_) if self.players.humans() == 2 => Err(Refusal::SharedGame),
            _ => Ok(()),
        }
    }

    /// The action, with its mark filled in where the token or the players settle it.
    fn authorize(&self, action: Action, token: Option<TokenHash>) -> Result<Action, Refusal> {
        let acting = |claimed: Option<Mark>| match (self.seat(token)?, claimed) {
            (Some(seat), Some(claimed)) if seat != claimed => Err(Refusal::OtherSeat(seat)),
            (seat, claimed) => Ok(seat.or(claimed)),
        };
        match action {
            Action::Move { target, mark } => {
                target.on(self.variant())?;
                Ok(Action::Move { target, mark: acting(mark)? })
            }
            Action::Undo => self.check_control(token).map(|()| action),
            Action::Resign { mark } => match acting(mark)?.or(self.players.only_human()) {
                None => Err(Refusal::ResignerUnknown),
                Some(mark) if !self.players.is_human(mark) => Err(Refusal::AiCannotResign(mark)),
                mark => Ok(Action::Resign { mark }),
            },
        }
    }

    /// The seat of `token` in a protected game. In any other, nobody needs a seat.
    fn seat(&self, token: Option<TokenHash>) -> Result<Option<Mark>, Refusal> {
        let Some(seats) = self.seats() else { return Ok(None) };
        token.and_then(|token| seats.find(token)).map(Some).ok_or(Refusal::Unauthorized)
    }

    /// Whether `action`, applied to `version`, is what made the current version.
    fn was_made_by(&self, action: Action, version: u64) -> bool {
        version == u64::from(self.version.wrapping_sub(1))
            && match (action, self.last_change) {
                (Action::Move { target, mark }, Change::Move) => {
                    self.last_human_move().is_some_and(|(_, last)| {
                        target.on(self.variant()) == Ok(last.cell)
                            && mark.is_none_or(|m| m == last.mark)
                    })
                }
                (Action::Undo, Change::Undo) => true,
                (Action::Resign { mark }, Change::Resignation(loser)) => mark == Some(loser),
                _ => false,
            }
    }

    fn play(&mut self, cell: u8, mark: Option<Mark>) -> Result<Position, Refusal> {
        let turn = self.status().turn().ok_or(Refusal::GameOver)?;
        if mark.is_some_and(|mark| mark != turn) {
            return Err(Refusal::NotYourTurn(turn));
        }
        self.history.push(cell).map_err(|_| Refusal::Occupied(cell))
    }

    fn undo(&mut self) -> Result<Change, Refusal> {
        if matches!(self.last_change, Change::Resignation(_)) {
            return Err(Refusal::GameOver);
        }
        let (earlier, _) = self.last_human_move().ok_or(Refusal::NothingToUndo)?;
        self.history.truncate(earlier);
        Ok(Change::Undo)
    }

    fn resign(&self, mark: Option<Mark>) -> Result<Change, Refusal> {
        self.status().turn().ok_or(Refusal::GameOver)?;
        mark.map(Change::Resignation).ok_or(Refusal::ResignerUnknown)
    }
}
