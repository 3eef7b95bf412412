//! Every legal move of a position, rated exactly.

use std::cmp::Reverse;

use super::{Cell, Mark, Outcome, Position, Reason, explanation, score, solved};

/// A legal move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// Who moves.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// For the mover, with best play by both after this move.
    pub outcome: Outcome,
    /// The moves to the end of that game, this one included.
    pub plies: u8,
    /// 10 − `plies` for a win, 0 for a draw, `plies` − 10 for a loss.
    pub score: i8,
    /// The mover's chance of winning if it goes on as [`Perfect`](super::Level::Perfect) against
    /// [`Random`](super::Level::Random).
    pub win_rate_vs_random: f64,
    /// What the move does.
    pub reason: Reason,
}

impl Evaluation {
    /// Rates a legal move.
    pub(super) fn of(position: Position, cell: Cell) -> Self {
        let view = position.view();
        let worth = solved::worth(view, cell);
        let outcome = Outcome::of(worth.score);
        Self {
            mark: position.next(),
            cell,
            outcome,
            plies: score::plies(worth.score, view.free().len()),
            score: worth.score,
            win_rate_vs_random: worth.win_rate_vs_random(),
            reason: Reason::of(view, cell, outcome),
        }
    }
}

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
        let mut cells: Vec<Cell> = position.legal_moves().iter().collect();
        cells.sort_by_key(|&cell| Reverse(solved::worth(position.view(), cell)));
        let moves = cells.into_iter().map(|cell| Evaluation::of(position, cell)).collect();
        Self { position, moves }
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
        let mut position = self.position;
        std::iter::from_fn(move || {
            let cell = solved::perfect_moves(position.view()).first()?;
            position = position.after(cell);
            Some(cell)
        })
    }

    /// One English sentence about the best move, or about the result.
    #[must_use]
    pub fn explanation(&self) -> String {
        match self.best_move() {
            Some(best) => explanation::of_best_move(self.position.view(), best),
            None => explanation::of_result(self.position),
        }
    }
}
