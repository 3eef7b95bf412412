//! When the service could take moves, so that nobody loses on time because it could not.
//!
//! Each replica adds the last second to a list of spans that is kept beside the games. Whatever no
//! span covers was an outage.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Outage, Timestamp};

pub const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A replica that has noted nothing for longer was hung, or its store was.
const LONGEST_SILENCE: Duration = Duration::from_millis(2500);
/// Nothing says how long the service was down before the first span, as after a restore.
const FIRST_OUTAGE_MILLIS: u64 = 60 * 60 * 1000;
/// Beyond this, the oldest outage is forgotten.
const MAX_SPANS: usize = 256;

/// Its first and last moment, in milliseconds since 1970.
pub type Span = [u64; 2];

/// Spans in ascending order, none of which touch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Uptime(Vec<Span>);

impl Uptime {
    /// What is missing or damaged says nothing.
    pub fn decode(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_default()
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    pub fn with(mut self, span: Span) -> Self {
        self.0.push(span);
        self.0.sort_unstable();
        self.0.dedup_by(|later, earlier| {
            let touches = later[0] <= earlier[1];
            if touches {
                earlier[1] = earlier[1].max(later[1]);
            }
            touches
        });
        if self.0.len() > MAX_SPANS {
            self.0[0][1] = self.0.remove(1)[1];
        }
        self
    }

    pub fn outages(&self) -> Arc<[Outage]> {
        let before_the_first =
            self.0.first().map(|span| span[0].saturating_sub(FIRST_OUTAGE_MILLIS));
        let ends_before = before_the_first.into_iter().chain(self.0.iter().map(|span| span[1]));
        let outage = |(start, span): (u64, &Span)| Outage {
            start: Timestamp::from_millis(start),
            end: Timestamp::from_millis(span[0]),
        };
        ends_before.zip(&self.0).map(outage).collect()
    }
}

/// This replica's latest beat, unless the store has failed since.
#[derive(Default)]
pub struct Pulse(Mutex<Option<Beat>>);

#[derive(Clone)]
struct Beat {
    at: Timestamp,
    outages: Arc<[Outage]>,
}

impl Pulse {
    /// The outages, if there can have been no other since they were read.
    pub fn outages(&self, now: Timestamp) -> Option<Arc<[Outage]>> {
        self.recent(now).map(|beat| beat.outages)
    }

    /// The time for which this replica can vouch, up to `now`.
    pub fn span(&self, now: Timestamp) -> Span {
        [self.recent(now).map_or(now, |beat| beat.at.min(now)).millis(), now.millis()]
    }

    /// Notes that `span` has been added to `uptime`, and gives the outages of that.
    pub fn note_beat(&self, span: Span, uptime: &Uptime) -> Arc<[Outage]> {
        let (at, outages) = (Timestamp::from_millis(span[1]), uptime.outages());
        *self.latest() = Some(Beat { at, outages: Arc::clone(&outages) });
        outages
    }

    pub fn note_failure(&self) {
        *self.latest() = None;
    }

    fn recent(&self, now: Timestamp) -> Option<Beat> {
        self.latest().clone().filter(|beat| now <= beat.at + LONGEST_SILENCE)
    }

    fn latest(&self) -> MutexGuard<'_, Option<Beat>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outages(uptime: &Uptime) -> Vec<Span> {
        uptime.outages().iter().map(|it| [it.start.millis(), it.end.millis()]).collect()
    }

    #[test]
    fn an_outage_is_what_no_replica_covers() {
        let uptime = Uptime::default().with([10, 20]).with([25, 25]).with([40, 50]);
        assert_eq!(outages(&uptime), [[0, 10], [20, 25], [25, 40]]);
        // The first replica was up all the while.
        assert_eq!(outages(&uptime.with([20, 30])), [[0, 10], [30, 40]]);
    }

    #[test]
    fn only_the_latest_outages_are_kept() {
        let uptime = (1..=300).fold(Uptime::default(), |all, at| all.with([10 * at, 10 * at + 1]));
        assert_eq!(outages(&uptime).len(), MAX_SPANS);
        assert_eq!(outages(&uptime)[..2], [[0, 10], [451, 460]]);
    }

    #[test]
    fn a_replica_vouches_for_no_silence_and_no_failure() {
        let (pulse, at) = (Pulse::default(), Timestamp::from_millis);
        pulse.note_beat([0, 1000], &Uptime::default());
        assert_eq!([pulse.span(at(2000)), pulse.span(at(4000))], [[1000, 2000], [4000, 4000]]);
        pulse.note_failure();
        assert_eq!(pulse.span(at(2000)), [2000, 2000]);
    }
}
