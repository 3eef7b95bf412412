//! When a search must end.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The positions that a [`Normal`](Effort::Normal) search visits in gomoku.
const NORMAL_POSITIONS: u32 = 140_000;
/// Under a time limit, an analysis or a review visits at least so many.
const FIRST_PASS_POSITIONS: u32 = 1000;
/// The clock and the stop flag are read once in so many positions.
const POSITIONS_PER_CHECK: u32 = 128;

/// How many positions a search visits. Every searched board takes about as long for one effort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// A sixteenth of [`Normal`](Self::Normal).
    Quick,
    /// As many as the service's expert visits, which is 140,000 in gomoku.
    #[default]
    Normal,
    /// Eight times [`Normal`](Self::Normal).
    Deep,
}

impl Effort {
    /// Every effort, from least to most.
    pub const ALL: &[Self] = &[Self::Quick, Self::Normal, Self::Deep];

    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Normal => "normal",
            Self::Deep => "deep",
        }
    }

    /// Scales an amount of work, such as a number of positions, from [`Normal`](Self::Normal) to this
    /// effort.
    #[must_use]
    pub const fn scale(self, normal: u32) -> u32 {
        match self {
            Self::Quick => normal / 16,
            Self::Normal => normal,
            Self::Deep => normal.saturating_mul(8),
        }
    }

    pub(in crate::engine) const fn positions_in_gomoku(self) -> u32 {
        self.scale(NORMAL_POSITIONS)
    }
}

/// How far a search may go. It ends at the first limit that it meets, and gives the best that it has
/// found by then. A solved board is always worked out exactly, whatever the limits.
///
/// Without `time` and `stop`, the same question gets the same answer on every machine.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use std::time::Duration;
/// use tictactoe::engine::{Effort, Limits};
///
/// let quick = Limits::from(Effort::Quick);
/// let stop = AtomicBool::new(false);
/// let until_told = Limits { stop: Some(&stop), ..Limits::time(Duration::from_secs(60)) };
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits<'a> {
    /// How many positions to visit for the best move.
    pub effort: Effort,
    /// That number itself, in place of the effort's. An analysis visits up to about as many again for
    /// the other moves.
    pub positions: Option<u32>,
    /// How long to search for.
    pub time: Option<Duration>,
    /// A flag that ends the search when another thread sets it.
    pub stop: Option<&'a AtomicBool>,
    /// Other work to do in the middle of the search. It does not change the answer.
    pub pause: Option<Pause<'a>>,
}

/// A function that a search calls several times in a millisecond, and waits for. A server can run a
/// more urgent search in it, with another [`Searcher`](crate::engine::Searcher).
#[derive(Clone, Copy)]
pub struct Pause<'a>(pub &'a (dyn Fn() + Sync));

impl fmt::Debug for Pause<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pause").finish_non_exhaustive()
    }
}

impl<'a> Limits<'a> {
    /// So many [`positions`](field@Self::positions), and no other limit.
    #[must_use]
    pub fn positions(positions: u32) -> Self {
        Self { positions: Some(positions), ..Self::default() }
    }

    /// So much time, and no other limit.
    #[must_use]
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::positions(u32::MAX) }
    }

    /// Starts the clock. `for_this_board` turns a number of positions in gomoku into the number that
    /// takes as long on the board to be searched.
    pub(in crate::engine) fn start(self, for_this_board: impl FnOnce(u32) -> u32) -> Budget<'a> {
        let by_effort = || for_this_board(self.effort.positions_in_gomoku());
        Budget {
            nodes: self.positions.unwrap_or_else(by_effort),
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            stop: self.stop,
            pause: self.pause,
        }
    }
}

impl From<Effort> for Limits<'_> {
    fn from(effort: Effort) -> Self {
        Self { effort, ..Self::default() }
    }
}

/// The [`Limits`] of a search that has begun.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    /// The positions that may be visited for the best move.
    pub nodes: u32,
    deadline: Option<Instant>,
    stop: Option<&'a AtomicBool>,
    pause: Option<Pause<'a>>,
}

impl Budget<'_> {
    pub fn at_most(self, nodes: u32) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }

    /// For work that shares its positions out, and so cannot simply end at a deadline. With one, it
    /// is done with twice as many positions each time, and the last that was finished counts.
    pub fn in_passes<T>(self, mut work: impl FnMut(Self) -> T) -> T {
        if self.deadline.is_none() {
            return work(self);
        }
        let mut nodes = FIRST_PASS_POSITIONS;
        let mut finished = work(Self { deadline: None, stop: None, ..self.at_most(nodes) });
        while nodes < self.nodes && !self.is_interrupted() {
            nodes = nodes.saturating_mul(2);
            let next = work(self.at_most(nodes));
            if !self.is_interrupted() {
                finished = next;
            }
        }
        finished
    }

    pub fn is_interrupted(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Counts the positions that one search visits, and says when it must end.
pub struct Meter<'a> {
    pub visited: u32,
    allowed: u32,
    next_check: u32,
    budget: Budget<'a>,
}

impl<'a> Meter<'a> {
    /// No position may be visited until some are [allowed](Self::allow).
    pub const fn new(budget: Budget<'a>) -> Self {
        Self { visited: 0, allowed: 0, next_check: 0, budget }
    }

    /// Lets the search visit so many more positions, in place of any that it had left.
    pub const fn allow(&mut self, nodes: u32) {
        self.allowed = self.visited.saturating_add(nodes);
        self.next_check = self.visited;
    }

    #[inline]
    pub fn is_spent(&mut self) -> bool {
        self.visited >= self.next_check && self.check()
    }

    #[cold]
    fn check(&mut self) -> bool {
        // Ultimate visits all the moves of a node between two checks, and the count must not wrap.
        let allowed = self.allowed.min(u32::MAX - (1 << 16));
        let is_spent = self.visited >= allowed || self.budget.is_interrupted();
        if !is_spent {
            self.budget.pause.inspect(|Pause(pause)| pause());
            self.next_check = allowed.min(self.visited + POSITIONS_PER_CHECK);
        }
        is_spent
    }
}
