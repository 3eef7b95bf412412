//! Who may ask for what.

use super::command::{Action, Refusal};
use super::seats::TokenHash;
use super::state::{Change, Game};
use crate::engine::Mark;

impl Game {
    pub fn check_deletion(&self, token: Option<TokenHash>) -> Result<(), Refusal> {
        self.seat(token)?;
        // Until somebody joins, the only token is the creator's.
        if self.is_waiting() && self.last_change == Change::Creation {
            return Ok(());
        }
        self.check_control()
    }

    /// The mark that `action` is taken for, where the token, the request or the players settle it.
    pub(super) fn actor(
        &self,
        action: &Action,
        token: Option<TokenHash>,
    ) -> Result<Option<Mark>, Refusal> {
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
            Action::Rematch { .. } => acting(None),
            Action::Join { .. } => Ok(self.seat(token).unwrap_or_default()),
        }
    }

    /// The seat of `token` in a protected game. In any other, nobody needs a seat.
    pub fn seat(&self, token: Option<TokenHash>) -> Result<Option<Mark>, Refusal> {
        let Some(seats) = self.seats() else { return Ok(None) };
        token.and_then(|token| seats.find(token)).map(Some).ok_or(Refusal::Unauthorized)
    }

    /// Whether two humans each have a seat of their own.
    pub(super) fn is_shared(&self) -> bool {
        self.seats.is_some() && Mark::BOTH.iter().all(|&mark| self.players.is_human(mark))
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
}
