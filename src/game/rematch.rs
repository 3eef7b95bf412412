//! One round after another.

use super::command::Refusal;
use super::extras::Tally;
use super::players::Player;
use super::state::{Change, Game};
use crate::engine::variants::{History, Position};
use crate::engine::{Level, Mark};

impl Game {
    /// From 1.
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

    /// Whether `seat`, asking for a rematch of `version`, repeats the latest change.
    pub(super) fn repeats_rematch(&self, seat: Option<Mark>, version: Option<u64>) -> bool {
        let is_ago = |changes| version == Some(self.version.wrapping_sub(changes).into());
        match (self.last_change, self.extras().offer) {
            (Change::Rematch, None) => is_ago(1),
            (Change::Rematch, offer) => offer != seat && (is_ago(1) || is_ago(2)),
            (_, offer) => {
                offer.is_some() && offer == seat && (version.is_none() || is_ago(0) || is_ago(1))
            }
        }
    }

    /// Starts the next round, or makes an offer and so leaves the record of how this one ended.
    pub(super) fn ask_for_rematch(
        &mut self,
        seat: Option<Mark>,
        seed: u32,
    ) -> Result<Change, Refusal> {
        if !self.status().is_over() {
            return Err(Refusal::GameInProgress);
        }
        if self.is_shared() && self.offer().is_none() {
            self.extras_mut().offer = seat;
            return Ok(self.last_change);
        }
        self.extras_mut().earlier = self.tally();
        (self.history, self.seed) = (History::new(self.next_start()), seed);
        Ok(Change::Rematch)
    }

    fn next_start(&self) -> Position {
        let start = self.start();
        let has_script =
            Mark::BOTH.iter().any(|&mark| self.players[mark] == Player::Ai(Level::Corner));
        match start.turn() {
            Some(first) if start == Position::empty(start.variant(), first) && !has_script => {
                Position::empty(start.variant(), first.opponent())
            }
            _ => start,
        }
    }
}
