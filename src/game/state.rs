//! What a game consists of, and what can be read off it.

use super::ai::AiTurn;
use super::command::Refusal;
use super::extras::{Extras, Tally};
use super::players::Players;
use super::seats::{Seats, TokenHash};
use super::status::Status;
use super::time::{MoveTime, Timestamp};
use crate::engine::{History, Level, Mark, Move, Position, Strength, Variant};

/// A game between two players, with all its rounds. No AI is ever left to move: it answers within
/// the change that gave it the turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) history: History,
    pub(super) players: Players,
    pub(super) seed: u32,
    pub(super) version: u32,
    pub(super) last_change: Change,
    /// Boxed, so that only protected games pay for the hashes.
    pub(super) seats: Option<Box<Seats>>,
    pub(super) extras: Option<Box<Extras>>,
}

/// What made the current version, unless an [offer](Game::offer) did. With the history, it is enough
/// to recognise a retry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Creation,
    Move,
    Undo,
    /// By this mark. It is final, so it is also the only record of the resignation.
    Resignation(Mark),
    /// Of the side to move. It is likewise the only record.
    Timeout,
    Join,
    Rematch,
}

impl Game {
    pub const fn players(&self) -> Players {
        self.players
    }

    /// The strength of the expert, if it has a seat.
    pub fn strength(&self) -> Option<Strength> {
        self.players.include(Level::Expert).then_some(self.extras().strength)
    }

    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// There is none if an AI faces an open seat. It then draws a new one for each move, so that its
    /// moves so far give nothing away.
    pub fn seed_in_use(&self) -> Option<u32> {
        (!self.is_refereed() || self.players.ais() == 0).then_some(self.seed)
    }

    pub const fn version(&self) -> u32 {
        self.version
    }

    pub const fn last_change(&self) -> Change {
        self.last_change
    }

    pub fn seats(&self) -> Option<&Seats> {
        self.seats.as_deref()
    }

    pub fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(const { &Extras::NONE })
    }

    pub(super) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_with(|| Box::new(Extras::NONE))
    }

    pub fn is_refereed(&self) -> bool {
        self.extras().invite.is_some()
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.players.first_open().is_some()
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    pub const fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn variant(&self) -> Variant {
        self.position().variant()
    }

    pub fn status(&self) -> Status {
        match (self.last_change, Status::of(self.position())) {
            _ if self.is_waiting() => Status::Waiting,
            (Change::Resignation(loser), _) => Status::Resigned { loser },
            (Change::Timeout, Status::InProgress { turn }) => Status::Timeout { loser: turn },
            (_, status) => status,
        }
    }

    /// Whether the latest change ended a round for the first time.
    pub fn has_just_ended(&self) -> bool {
        self.status().is_over() && self.offer().is_none() && !self.extras().was_reopened
    }

    /// The last move, if an AI made it in the latest change.
    pub fn ai_move(&self) -> Option<Move> {
        use Change::{Creation, Join, Rematch};

        let last = self.history.moves().skip(self.history.opening_moves()).next_back()?;
        let is_new = matches!(self.last_change, Creation | Change::Move | Join | Rematch);
        (is_new && !self.players.is_human(last.mark)).then_some(last)
    }

    pub(super) fn ai_turn(&self) -> Option<AiTurn> {
        AiTurn::of(self.position(), self.players, self.extras().strength, self.seed_in_use())
    }

    /// The last move that a human chose, with the number of moves before it.
    pub(super) fn last_human_move(&self) -> Option<(usize, Move)> {
        let mut chosen = self.history.moves().enumerate().skip(self.history.opening_moves());
        chosen.rfind(|(_, it)| self.players.is_human(it.mark))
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

    /// The number of this round, from 1.
    pub fn round(&self) -> u64 {
        self.extras().earlier.rounds() + 1
    }

    /// The current round counts while it is over.
    pub fn tally(&self) -> Tally {
        let (earlier, status) = (self.extras().earlier, self.status());
        if status.is_over() { earlier.with(status.winner()) } else { earlier }
    }

    /// Who is waiting for the other to agree to a rematch. That is then the latest change.
    pub fn offer(&self) -> Option<Mark> {
        self.extras().offer.filter(|_| self.last_change != Change::Rematch)
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.extras().deadline.is_some_and(|deadline| deadline <= now)
    }

    pub fn has_just_timed_out(&self) -> bool {
        self.last_change == Change::Timeout && self.offer().is_none()
    }

    /// From when its time to live counts, after a change at `now`. It is `None` if that change
    /// renews nothing, because no player has played.
    pub fn renewal(&self, now: Timestamp) -> Option<Timestamp> {
        let still_waits = self.last_change == Change::Join && self.is_waiting();
        (!still_waits && !self.has_just_timed_out()).then(|| self.extras().deadline.unwrap_or(now))
    }

    /// The time that the side to move has, if it is on the clock.
    pub(super) fn time_for_move(&self) -> Option<MoveTime> {
        let (extras, history) = (self.extras(), &self.history);
        let is_first = history.cells().len() < history.opening_moves() + 2;
        let time = if is_first { extras.first_move_time } else { extras.move_time };
        time.filter(|_| self.status().turn().is_some())
    }

    /// Whether it is `earlier` with nothing changed but the deadline.
    pub fn differs_only_in_deadline(&self, earlier: &Self) -> bool {
        let mut moved = earlier.clone();
        if let Some(extras) = &mut moved.extras {
            extras.deadline = self.extras().deadline;
        }
        moved == *self
    }
}
