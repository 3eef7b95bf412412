//! Reading the wall clock, which a game never does itself.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::game::Timestamp;

pub fn now() -> Timestamp {
    Timestamp::from_millis(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// The time left until `moment`, or zero once it has come.
pub fn until(moment: Timestamp) -> Duration {
    Duration::from_millis(moment.millis().saturating_sub(now().millis()))
}

pub fn ago(span: Duration) -> Timestamp {
    let since_1970 = Duration::from_millis(now().millis());
    Timestamp::from_millis(0) + since_1970.saturating_sub(span)
}
