//! The [`Limits`] of a search and the [`Choice`] that it gives.
//!
//! Behind them are the parts of alpha-beta that every searched board shares: iterative deepening,
//! the transposition table and the scores. The expert's move, an analysis and a review are built on
//! those here. Each kind of board brings only its own loop over the moves of a node.

mod analysis;
mod appraise;
mod bounds;
mod choice;
mod limits;
mod node;
mod review;
mod root;
mod score;
mod searchable;
mod table;
mod vectors;

pub(super) use self::analysis::analyse;
pub(super) use self::bounds::Bounds;
pub use self::choice::{Choice, NoMove};
pub(super) use self::choice::{casual_move, expert_move};
pub(super) use self::limits::{Budget, Meter};
pub use self::limits::{Effort, Limits, Pause};
pub(super) use self::node::{Depth, Node, PLY, Rank, ScoredMove, quarter_log};
pub(super) use self::review::review;
#[cfg(any(test, feature = "tuning"))]
pub(super) use self::root::Root;
pub(super) use self::root::{RootMoves, SearchTree};
pub(super) use self::score::{INFINITY, MAX_UNPROVED, SCORE_SCALE, Score, as_evaluation};
pub(super) use self::score::{
    foresees_loss, is_loss, is_win, line_length, proof, short_of_loss, unproved, win_at,
};
pub(super) use self::searchable::{Appraisal, Searchable, Worth};
pub(super) use self::table::{Bound, Entry, TranspositionTable};
pub(super) use self::vectors::vectorised;
