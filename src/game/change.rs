//! Carrying out a command, by the rules that allow or refuse it.

use super::ai::Answer;
use super::command::{Action, Applied, Command, Refusal};
use super::name::Name;
use super::players::Player;
use super::seats::TokenHash;
use super::state::{Change, Game};
use super::time::Timestamp;
use crate::engine::Mark;

impl Game {
    /// Makes the change and any AI's reply to it, or else leaves the game as it was. See first
    /// whether it has [timed out](Self::time_out).
    pub fn apply(
        &mut self,
        command: &Command,
        answer: Option<&Answer>,
        now: Timestamp,
    ) -> Result<Applied, Refusal> {
        let actor = self.actor(&command.action, command.token)?;
        if self.is_repeated_by(command, actor) {
            return Ok(Applied::Already);
        }
        if !self.is_meant_by(command) {
            return Err(Refusal::StaleVersion(self.version));
        }
        let mut next = self.clone();
        let change = match command.action {
            Action::Join { ref name } => next.join(name.clone(), command.token)?,
            _ if self.is_waiting() => return Err(Refusal::NotStarted),
            Action::Move { target, .. } => next.play(target.on(self.variant())?, actor)?,
            Action::Undo => next.undo()?,
            Action::Resign { .. } => next.resign(actor)?,
            Action::Rematch { seed } => next.ask_for_rematch(actor, seed)?,
        };
        match next.let_ais_move(answer) {
            Ok(()) => next.record(change, now),
            // Another change came during the search, and a request gets only one.
            Err(_) if answer.is_some() => return Err(Refusal::StaleVersion(self.version)),
            Err(question) => return Ok(Applied::Pending(question)),
        }
        *self = next;
        Ok(Applied::Changed)
    }

    /// What every change ends with.
    pub(super) fn record(&mut self, change: Change, now: Timestamp) {
        if self.last_change == Change::Rematch {
            self.extras_mut().offer = None;
        }
        self.last_change = change;
        // Four billion moves and undos in one game are abuse, and confuse only that game.
        self.version = self.version.wrapping_add(1);
        self.restart_clock(now);
    }

    fn is_meant_by(&self, command: &Command) -> bool {
        // Two who ask for a rematch at the same moment both carry the version before the offer.
        let accepts = matches!(command.action, Action::Rematch { .. }) && self.offer().is_some();
        command.version.is_none_or(|sent| {
            sent == u64::from(self.version)
                || accepts && sent == u64::from(self.version.wrapping_sub(1))
        })
    }

    /// Whether `command` has had its effect already, and is a retry.
    fn is_repeated_by(&self, command: &Command, actor: Option<Mark>) -> bool {
        let was_latest =
            command.version == Some(self.version.wrapping_sub(1).into()) && self.offer().is_none();
        match (&command.action, self.last_change) {
            (Action::Join { .. }, _) => actor.is_some(),
            (Action::Rematch { .. }, _) => self.repeats_rematch(actor, command.version),
            _ if !was_latest => false,
            (Action::Move { target, .. }, Change::Move) => {
                self.last_human_move().is_some_and(|(_, last)| {
                    target.on(self.variant()) == Ok(last.cell)
                        && actor.is_none_or(|mark| mark == last.mark)
                })
            }
            (Action::Undo, Change::Undo) => true,
            (Action::Resign { .. }, Change::Resignation(loser)) => actor == Some(loser),
            _ => false,
        }
    }

    fn join(&mut self, name: Option<Name>, token: Option<TokenHash>) -> Result<Change, Refusal> {
        let mark = self.players.first_open().ok_or(Refusal::Full)?;
        let (seats, token) = self.seats.as_mut().zip(token).ok_or(Refusal::Unauthorized)?;
        (seats[mark], self.players[mark]) = (Some(token), Player::Human);
        self.extras_mut().names[mark] = name;
        Ok(Change::Join)
    }

    fn play(&mut self, cell: u8, mark: Option<Mark>) -> Result<Change, Refusal> {
        let turn = self.status().turn().ok_or(Refusal::GameOver)?;
        if mark.is_some_and(|mark| mark != turn) {
            return Err(Refusal::NotYourTurn(turn));
        }
        self.history.push(cell).map(|_| Change::Move).map_err(|_| Refusal::Occupied(cell))
    }

    fn undo(&mut self) -> Result<Change, Refusal> {
        if matches!(self.last_change, Change::Resignation(_) | Change::Timeout) {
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
