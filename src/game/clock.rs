//! The time for a move, and how long a match is kept.

use std::time::Duration;

use super::state::{Change, Game};
use super::status::Status;
use super::time::Timestamp;

impl Game {
    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.extras().deadline.is_some_and(|deadline| deadline <= now)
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

    pub fn has_just_timed_out(&self) -> bool {
        self.last_change == Change::Timeout && self.offer().is_none()
    }

    /// From when its time to live counts, after a change at `now`. It is `None` if that change
    /// renews nothing, because no player has played.
    pub fn renewal(&self, now: Timestamp) -> Option<Timestamp> {
        let still_waits = self.last_change == Change::Join && self.is_waiting();
        (!still_waits && !self.has_just_timed_out()).then(|| self.extras().deadline.unwrap_or(now))
    }

    pub(super) fn restart_clock(&mut self, now: Timestamp) {
        if let Some(time) = self.extras().move_time {
            let deadline = now + Duration::from_secs(time.seconds().into());
            self.extras_mut().deadline = self.is_on_the_clock().then_some(deadline);
        }
    }

    /// Each side's first move is free, so that nobody loses a round that they never saw begin.
    pub(super) fn is_on_the_clock(&self) -> bool {
        self.extras().move_time.is_some()
            && matches!(self.status(), Status::InProgress { .. })
            && self.moves().len() >= 2
    }
}
