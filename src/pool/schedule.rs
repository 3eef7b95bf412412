//! Which search comes next, and which is refused. Nothing here waits or reads a clock.

use std::net::IpAddr;
use std::time::Duration;

use super::queue::Queue;

pub const MAX_WAIT: Duration = Duration::from_secs(5);
pub const MAX_DEEP_WAIT: Duration = Duration::from_secs(20);
/// How many searches one client may have in each queue, for each thread.
pub const QUEUE_PER_THREAD: usize = 256;
/// Work that must give way still gets one part of the time for so many of the work before it.
const SHARE: u32 = 3;
/// The longest that a deep search holds up an analysis.
const LONGEST_SLICE: Duration = Duration::from_millis(50);
/// Until one has been timed.
const USUAL_DEEP_TIME: Duration = Duration::from_millis(1500);

/// What a search is for. From `Deep` on, each gives way to all those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Game,
    Analysis,
    /// A deep analysis, or a review that searches.
    Deep,
    /// A later event of a stream of analyses.
    Stream,
    /// One that takes longer than a deep analysis. It would keep new streams waiting for a minute.
    LongStream,
}

impl Purpose {
    pub const fn max_wait(self) -> Duration {
        match self {
            Self::Game | Self::Analysis => MAX_WAIT,
            Self::Deep => MAX_DEEP_WAIT,
            Self::Stream | Self::LongStream => Duration::MAX,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Analysis => "analysis",
            Self::Deep => "deep",
            Self::Stream | Self::LongStream => "stream",
        }
    }

    /// How long this search may go on undisturbed, after it gave way to an `other` that `took` so long.
    pub fn slice_after(self, other: Self, took: Duration) -> Duration {
        match (self, other) {
            (Self::Deep, Self::Game) => took / SHARE,
            (Self::Deep, _) => (took / SHARE).min(LONGEST_SLICE),
            _ => Duration::ZERO,
        }
    }
}

pub struct Schedule<T> {
    queues: [Queue<T>; 5],
    threads: usize,
    /// The time for which games go first, to make up for what analyses have taken.
    games_lead: Duration,
    /// From start to end, in a running mean.
    deep_time: Duration,
}

impl<T> Schedule<T> {
    pub fn new(threads: usize) -> Self {
        let queues = Default::default();
        Self { queues, threads, games_lead: Duration::ZERO, deep_time: USUAL_DEEP_TIME }
    }

    pub fn queue(&mut self, purpose: Purpose) -> &mut Queue<T> {
        &mut self.queues[purpose as usize]
    }

    /// Whether a new search has room, and a deep one can be expected to start in time.
    pub fn admits(&self, purpose: Purpose, client: IpAddr) -> bool {
        let queue = &self.queues[purpose as usize];
        let is_too_late = || {
            let ahead = queue.ahead_of(client);
            let turns = u32::try_from(ahead / self.threads + 1).unwrap_or(u32::MAX);
            ahead > 0 && self.deep_time.saturating_mul(turns) > MAX_DEEP_WAIT
        };
        let has_room = || queue.held_by(client) < self.threads.saturating_mul(QUEUE_PER_THREAD);
        match purpose {
            Purpose::Game | Purpose::Analysis => has_room(),
            Purpose::Deep => has_room() && !is_too_late(),
            // A stream was admitted at its start, and can no longer be told of a refusal.
            Purpose::Stream | Purpose::LongStream => true,
        }
    }

    /// The next search for a free thread. A deep one is started first, since it gives way at once.
    pub fn next(&mut self) -> Option<T> {
        self.next_before(Purpose::LongStream).or_else(|| self.queue(Purpose::LongStream).pop())
    }

    /// The next search that one for `running` must give way to.
    pub fn next_before(&mut self, running: Purpose) -> Option<T> {
        let pop =
            |this: &mut Self, purpose| (purpose < running).then(|| this.queue(purpose).pop())?;
        pop(self, Purpose::Deep)
            .or_else(|| self.next_short())
            .or_else(|| pop(self, Purpose::Stream))
    }

    /// The next move of a game, or the next analysis.
    fn next_short(&mut self) -> Option<T> {
        let [games, analyses, ..] = &mut self.queues;
        if games.is_empty() || (self.games_lead.is_zero() && !analyses.is_empty()) {
            analyses.pop()
        } else {
            games.pop()
        }
    }

    pub fn note_end(&mut self, purpose: Purpose, took: Duration) {
        match purpose {
            Purpose::Game => self.games_lead = self.games_lead.saturating_sub(took),
            Purpose::Analysis => self.games_lead = took * SHARE,
            Purpose::Deep => self.deep_time = (self.deep_time * 3 + took) / 4,
            Purpose::Stream | Purpose::LongStream => {}
        }
    }
}
