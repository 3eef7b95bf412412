//! Moments on the wall clock, which clients and other replicas share, and spans between them.

use std::ops::Add;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(u64);

impl Timestamp {
    /// The last moment of the year 9999, beyond which RFC 3339 has no spelling.
    const MAX: u64 = 253_402_300_799_999;

    pub fn from_millis(millis: u64) -> Self {
        Self(millis.min(Self::MAX))
    }

    pub const fn millis(self) -> u64 {
        self.0
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self::from_millis(self.0.saturating_add(span.as_millis().try_into().unwrap_or(u64::MAX)))
    }
}

impl From<Timestamp> for SystemTime {
    fn from(moment: Timestamp) -> Self {
        UNIX_EPOCH + Duration::from_millis(moment.0)
    }
}

/// The time for a move: a second to a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTime(u32);

impl MoveTime {
    pub fn from_seconds(seconds: u32) -> Option<Self> {
        (1..=86_400).contains(&seconds).then_some(Self(seconds))
    }

    /// The usual time for a first move. A player may not know yet that the round has begun.
    pub fn for_first_move(self) -> Self {
        Self(self.0.max(60))
    }

    pub const fn seconds(self) -> u32 {
        self.0
    }
}

impl From<MoveTime> for Duration {
    fn from(time: MoveTime) -> Self {
        Self::from_secs(time.0.into())
    }
}

/// A time in which no replica could take a move.
#[derive(Clone, Copy, Debug)]
pub struct Outage {
    pub start: Timestamp,
    pub end: Timestamp,
}

impl Outage {
    /// How long players may need to learn that the service is back.
    const AFTERMATH: Duration = Duration::from_secs(5);

    /// What becomes of `deadline`: if the outage may have cost the move, its time starts again.
    pub fn postpone(self, deadline: Timestamp, time: MoveTime) -> Timestamp {
        let is_hit = (self.start..=self.end + Self::AFTERMATH).contains(&deadline);
        // A deadline that was set after the outage is the later of the two.
        if is_hit { deadline.max(self.end + time.into()) } else { deadline }
    }
}
