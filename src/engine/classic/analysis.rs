//! Every legal move of a position, rated exactly.

use super::cell::Cell;
use super::evaluation::{Evaluation, ranked};
use super::kind::Classic;
use super::position::Position;
use super::solved::best_line;
use crate::engine::analysis;
use crate::engine::variant::Goal;

/// The exact worth of every legal move in a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    position: Position,
    moves: Vec<Evaluation>,
}

impl Analysis {
    /// Looks `position` up. The first call in a process solves the game.
    #[must_use]
    pub fn of(position: Position) -> Self {
        Self { position, moves: ranked(Goal::MakeLine, position) }
    }

    /// The legal moves by `score`, then `win_rate_vs_random`, then lowest cell.
    #[must_use]
    pub fn moves(&self) -> &[Evaluation] {
        &self.moves
    }

    /// The first of [`moves`](Self::moves), or `None` once the game is over.
    #[must_use]
    pub fn best_move(&self) -> Option<&Evaluation> {
        self.moves.first()
    }

    /// The rest of the game if both sides always play their [`best_move`](Self::best_move).
    pub fn best_line(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        best_line(Goal::MakeLine, self.position)
    }

    /// One English sentence about the best move, or about the result.
    #[must_use]
    pub fn explanation(&self) -> String {
        Classic::from(self.position).analysis().explanation
    }
}

impl From<Analysis> for analysis::Analysis {
    fn from(analysis: Analysis) -> Self {
        Classic::from(analysis.position).analysis()
    }
}
