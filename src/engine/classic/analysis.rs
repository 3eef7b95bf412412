//! Every legal move of a position, rated exactly.

use super::evaluation::{Evaluation, ranked};
use super::goal::Goal;
use super::solved::best_line;
use super::{Cell, Position, Small};
use crate::engine::variant::Variant;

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
        Small::new(Variant::CLASSIC, self.position).analyse().explanation
    }
}
