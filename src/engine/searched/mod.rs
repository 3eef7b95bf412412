//! What is built on a search, for any board that is too large to solve: the expert's move, an
//! [`analysis`] with estimates, and a [`review()`].

mod analysis;
mod review;
mod value;

pub(super) use self::analysis::{analyse, best_move, expert_move};
pub(super) use self::review::review;
pub(super) use self::value::Value;
use super::analysis::{Rating, Reason};
use super::bits::Bits;
use super::estimate::Estimate;
use super::kind::Kind;
use super::search::{Budget, Score, TranspositionTable, Tree};

/// A kind of board that has a search. Its methods are for unfinished positions.
pub(super) trait Searched: Kind {
    /// Lends `work` a new search, in which `seed` sets equal moves apart. It may visit no positions
    /// until it is [allowed](Tree::allow) to.
    fn with_tree<T>(
        &self,
        seed: u64,
        budget: Budget<'_>,
        table: &mut TranspositionTable,
        work: impl FnOnce(&mut dyn Tree) -> T,
    ) -> T;

    /// The exact answer, once the end is near enough for that.
    fn solve(&self) -> Option<Solution>;

    /// What a score that proves nothing is worth.
    fn estimate(&self, score: Score) -> Estimate;

    /// The legal moves that do not lose at once.
    fn safe_moves(&self) -> Bits;

    fn reason(&self, cell: u8) -> Reason;

    /// The analysis in English. `line` starts with `best`, and `is_complete` says that no move was
    /// left out that could avoid a loss.
    fn explain(&self, best: &Rating, line: &[u8], is_complete: bool) -> String;
}

pub(super) struct Solution {
    /// Every legal move, best first.
    pub moves: Vec<(u8, Value)>,
    pub best_line: Vec<u8>,
}
