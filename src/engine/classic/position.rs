//! The rules: which boards a game reaches, whose turn it is, and how the game ends.

use std::str::FromStr;

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::line::{Line, has_line};
use super::view::View;
use crate::engine::mark::Mark;
use crate::engine::notation::ParsePositionError;
use crate::engine::rules::{self, Ending, ImpossiblePosition, next_mover};
use crate::engine::variant::Goal;

/// A board that some game reaches, with the side to move.
///
/// The only ways to get one are validation and legal moves, so none is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// The side that did not move last. It is fixed on a finished board too.
    next: Mark,
}

/// A mark written on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who moved.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// This cell holds a mark already.
    #[error("cell {0} is taken")]
    Occupied(Cell),
}

impl From<IllegalMove> for rules::IllegalMove {
    fn from(fault: IllegalMove) -> Self {
        match fault {
            IllegalMove::GameOver => Self::GameOver,
            IllegalMove::Occupied(cell) => Self::Occupied(cell.into()),
        }
    }
}

impl Position {
    /// The empty board, with `first` to move.
    #[must_use]
    pub const fn empty(first: Mark) -> Self {
        Self::unchecked(Board::EMPTY, first)
    }

    /// Validates a board. Without `turn`, X started unless the board can only arise when O did.
    /// On a finished board `turn` is ignored.
    ///
    /// # Errors
    ///
    /// If no game reaches the board, or its counts contradict `turn`.
    pub fn new(board: Board, turn: Option<Mark>) -> Result<Self, ImpossiblePosition> {
        let counts = Mark::BOTH.map(|mark| board.cells(mark).len());
        // Five marks cannot make two lines that share no cell, so one move can explain any win.
        let lines = Mark::BOTH.map(|mark| has_line(board.cells(mark)));
        Ok(Self { board, next: next_mover(counts, lines, board.free_cells().is_empty(), turn)? })
    }

    /// For boards that were taken apart from a valid position.
    pub(super) const fn unchecked(board: Board, next: Mark) -> Self {
        Self { board, next }
    }

    /// The marks on the board.
    #[must_use]
    pub const fn board(self) -> Board {
        self.board
    }

    /// The side to move, or `None` once the game is over.
    #[must_use]
    pub fn turn(self) -> Option<Mark> {
        (!self.view().is_over()).then_some(self.next)
    }

    /// How the game ended, or `None` while it goes on.
    #[must_use]
    pub fn ending(self) -> Option<Ending> {
        let view = self.view();
        if view.faces_a_line() {
            Some(Ending::Won(self.next.opponent()))
        } else {
            view.free().is_empty().then_some(Ending::Draw)
        }
    }

    /// The winner's lines. One move can complete two.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> + Clone {
        Line::within(self.view().theirs)
    }

    /// The free cells, or none once the game is over.
    #[must_use]
    pub fn legal_moves(self) -> CellSet {
        self.view().legal_moves()
    }

    /// The position after the side to move takes `cell`.
    ///
    /// # Errors
    ///
    /// If the game is over or the cell is taken.
    pub fn play(self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.view().is_over() {
            Err(IllegalMove::GameOver)
        } else if self.board.free_cells().contains(cell) {
            Ok(self.after(cell))
        } else {
            Err(IllegalMove::Occupied(cell))
        }
    }

    pub(super) fn ending_for(self, goal: Goal) -> Option<Ending> {
        match (goal, self.ending()?) {
            (Goal::AvoidLine, Ending::Won(maker)) => Some(Ending::Won(maker.opponent())),
            (_, ending) => Some(ending),
        }
    }

    /// [`play`](Self::play) for a move that is known to be legal.
    pub(super) fn after(self, cell: Cell) -> Self {
        Self::unchecked(self.board.with(cell, self.next), self.next.opponent())
    }

    pub(super) const fn next(self) -> Mark {
        self.next
    }

    pub(super) const fn view(self) -> View {
        View { own: self.board.cells(self.next), theirs: self.board.cells(self.next.opponent()) }
    }
}

impl Default for Position {
    /// The empty board with X to move.
    fn default() -> Self {
        Self::empty(Mark::X)
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    /// Reads a [`Board`] and infers the side to move, as [`Position::new`] does without `turn`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self::new(text.parse()?, None)?)
    }
}
