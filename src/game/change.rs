//! Changing a game: who may ask for what, which requests are retries, and what each does.

use super::ai::{AiMoves, Attempt};
use super::command::{Action, Applied, Command, Refusal};
use super::players::{Name, Player};
use super::seats::TokenHash;
use super::state::{Change, Game};
use super::status::Status;
use super::time::{Outage, Timestamp};
use crate::engine::board::next_seed;
use crate::engine::{Cell, Mark};

impl Game {
    /// Makes the change and any AI's reply to it, or else leaves the game as it was. See first
    /// whether it has [timed out](Self::time_out).
    pub fn apply(
        &mut self,
        command: &Command,
        searched: Option<&AiMoves>,
        now: Timestamp,
    ) -> Result<Attempt<Applied>, Refusal> {
        let actor = self.actor(&command.action, command.token)?;
        if self.is_repeated_by(command, actor) {
            return Ok(Attempt::Done(Applied::Already));
        }
        if !self.is_meant_by(command) {
            return Err(Refusal::StaleVersion(self.version));
        }
        let mut next = self.clone();
        let change = match command.action {
            Action::Join { ref name } => next.join(name.clone(), command)?,
            _ if self.is_waiting() => return Err(Refusal::NotStarted),
            Action::Move { target, .. } => next.play(target.on(self.variant())?, actor)?,
            Action::Undo => next.undo()?,
            Action::Resign { .. } => next.resign(actor)?,
            Action::Rematch => next.ask_for_rematch(actor, command.secret)?,
        };
        if let Some(turn) = next.ai_turn()
            && let Attempt::NeedsSearch(turn) = turn.finish(&mut next.history, searched)?
        {
            // Another change came during the search, and a request gets only one search.
            let stale = Err(Refusal::StaleVersion(self.version));
            return if searched.is_some() { stale } else { Ok(Attempt::NeedsSearch(turn)) };
        }
        next.record(change, now);
        *self = next;
        Ok(Attempt::Done(Applied::Changed))
    }

    /// Ends the round if its deadline had come by `now`, and says whether it did. That is a change
    /// of its own, which must come before any other.
    pub fn time_out(&mut self, now: Timestamp) -> bool {
        let is_overdue = self.is_overdue(now);
        if is_overdue {
            self.record(Change::Timeout, now);
        }
        is_overdue
    }

    /// Puts the deadline off to `until`, for a move that came in time and awaits the AI's reply.
    /// It says whether that was needed. The version stays, since nobody has played.
    pub fn extend_deadline(&mut self, until: Timestamp) -> bool {
        let is_sooner = self.extras().deadline.is_some_and(|deadline| deadline < until);
        if is_sooner {
            self.extras_mut().deadline = Some(until);
        }
        is_sooner
    }

    /// Moves the deadline past any of `outages`, which are in order, that it fell in or just after.
    pub fn allow_for(&mut self, outages: &[Outage]) {
        if let Some((deadline, time)) = self.extras().deadline.zip(self.time_for_move()) {
            let postponed = outages.iter().fold(deadline, |due, outage| outage.postpone(due, time));
            self.extras_mut().deadline = Some(postponed);
        }
    }

    pub fn check_deletion(&self, token: Option<TokenHash>) -> Result<(), Refusal> {
        self.seat(token)?;
        // Until somebody joins, the only token is the creator's.
        if self.is_waiting() && self.last_change == Change::Creation {
            return Ok(());
        }
        self.check_control()
    }

    /// The mark that `action` is taken for, where the token, the request or the players settle it.
    fn actor(&self, action: &Action, token: Option<TokenHash>) -> Result<Option<Mark>, Refusal> {
        let acting = |claimed: Option<Mark>| match (self.seat(token)?, claimed) {
            (Some(seat), Some(claimed)) if seat != claimed => Err(Refusal::OtherSeat(seat)),
            (seat, claimed) => Ok(seat.or(claimed)),
        };
        match *action {
            Action::Move { target, mark } => {
                target.on(self.variant())?;
                acting(mark)
            }
            Action::Undo => {
                let seat = acting(None)?;
                if self.is_waiting() { Ok(seat) } else { self.check_control().map(|()| seat) }
            }
            Action::Resign { mark } => match acting(mark)?.or(self.players.only_human()) {
                None => Err(Refusal::ResignerUnknown),
                Some(mark) if !self.players.is_human(mark) => Err(Refusal::AiCannotResign(mark)),
                mark => Ok(mark),
            },
            Action::Rematch => acting(None),
            Action::Join { .. } => Ok(self.seat(token).unwrap_or_default()),
        }
    }

    /// Undoing and deleting affect both sides.
    fn check_control(&self) -> Result<(), Refusal> {
        if self.is_refereed() {
            Err(Refusal::Refereed)
        } else if self.is_shared() {
            Err(Refusal::SharedGame)
        } else {
            Ok(())
        }
    }

    /// What every change ends with.
    fn record(&mut self, change: Change, now: Timestamp) {
        if self.last_change == Change::Rematch {
            self.extras_mut().offer = None;
        }
        self.last_change = change;
        // Four billion moves and undos in one game are abuse, and confuse only that game.
        self.version = self.version.wrapping_add(1);
        self.restart_clock(now);
    }

    pub(super) fn restart_clock(&mut self, now: Timestamp) {
        if self.extras().move_time.is_some() {
            self.extras_mut().deadline = self.time_for_move().map(|time| now + time.into());
        }
    }

    fn is_meant_by(&self, command: &Command) -> bool {
        // Two who ask for a rematch at the same moment both carry the version before the offer.
        let accepts = matches!(command.action, Action::Rematch) && self.offer().is_some();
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
            (Action::Rematch, _) => self.repeats_rematch(actor, command.version),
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

    /// Whether `seat`, asking for a rematch of `version`, repeats the latest change.
    fn repeats_rematch(&self, seat: Option<Mark>, version: Option<u64>) -> bool {
        let is_ago = |changes| version == Some(self.version.wrapping_sub(changes).into());
        let has_started = self.last_change == Change::Rematch;
        let Some(offered_by) = self.extras().offer else {
            // One request was enough to start the round.
            return has_started && is_ago(1);
        };
        if has_started {
            // The acceptance carried the version of the offer, or the one before if the two crossed.
            seat != Some(offered_by) && (is_ago(1) || is_ago(2))
        } else {
            // The offer still stands, and is made again.
            seat == Some(offered_by) && (version.is_none() || is_ago(0) || is_ago(1))
        }
    }

    fn join(&mut self, name: Option<Name>, command: &Command) -> Result<Change, Refusal> {
        let mark = self.players.first_open().ok_or(Refusal::Full)?;
        let (seats, token) = self.seats.as_mut().zip(command.token).ok_or(Refusal::Unauthorized)?;
        (seats[mark], self.players[mark]) = (Some(token), Player::Human);
        self.extras_mut().names[mark] = name;
        self.draw_opening(command.secret);
        Ok(Change::Join)
    }

    fn mover(&self) -> Result<Mark, Refusal> {
        match self.status() {
            Status::Timeout { loser } => Err(Refusal::OutOfTime(loser)),
            status => status.turn().ok_or(Refusal::GameOver),
        }
    }

    fn play(&mut self, cell: Cell, mark: Option<Mark>) -> Result<Change, Refusal> {
        let turn = self.mover()?;
        if mark.is_some_and(|mark| mark != turn) {
            return Err(Refusal::NotYourTurn(turn));
        }
        self.history.play(cell).map_err(|fault| Refusal::Illegal(fault, self.variant()))?;
        Ok(Change::Move)
    }

    fn undo(&mut self) -> Result<Change, Refusal> {
        if matches!(self.last_change, Change::Resignation(_) | Change::Timeout) {
            return Err(Refusal::GameOver);
        }
        let (earlier, _) = self.last_human_move().ok_or(Refusal::NothingToUndo)?;
        if self.status().is_over() {
            self.extras_mut().was_reopened = true;
        }
        while self.history.cells().len() > earlier {
            self.history.undo();
        }
        Ok(Change::Undo)
    }

    fn resign(&self, mark: Option<Mark>) -> Result<Change, Refusal> {
        self.mover()?;
        mark.map(Change::Resignation).ok_or(Refusal::ResignerUnknown)
    }

    /// Starts the next round, or makes an offer and so leaves the record of how this one ended.
    fn ask_for_rematch(&mut self, seat: Option<Mark>, secret: u32) -> Result<Change, Refusal> {
        if !self.status().is_over() {
            return Err(Refusal::GameInProgress);
        }
        if self.is_shared() && self.offer().is_none() {
            self.extras_mut().offer = seat;
            return Ok(self.last_change);
        }
        self.extras_mut().earlier = self.tally();
        self.extras_mut().was_reopened = false;
        (self.history, self.seed) = (self.replay(), next_seed(self.seed));
        if self.extras().earlier.rounds().is_multiple_of(2) {
            self.draw_opening(secret);
        }
        Ok(Change::Rematch)
    }
}
