//! The rules: which boards a game reaches, whose turn it is, and how the game ends.

use std::str::FromStr;

use super::line::has_line;
use super::view::View;
use super::{Board, Cell, CellSet, Line, Mark, ParseBoardError};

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

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This mark completed a line.
    Won(Mark),
    /// The board is full and holds no line.
    Draw,
}

/// Why no game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImpossiblePosition {
    /// One side has moved twice in a row.
    #[error(
        "X has {x} marks and O has {o}, but turns alternate, so the counts differ by at most one"
    )]
    Unbalanced {
        /// Marks of X.
        x: u8,
        /// Marks of O.
        o: u8,
    },
    /// Both sides have a line.
    #[error("both X and O have a line, but a game ends at the first")]
    TwoWinners,
    /// The opponent of this winner has moved after the end.
    #[error("{0} has a line but fewer marks than its opponent, who cannot move after the end")]
    PlayedOn(Mark),
    /// This mark was said to be on turn, though it has moved last.
    #[error("it cannot be {0}'s turn, because {0} has one mark more and so has just moved")]
    WrongTurn(Mark),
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

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It is not a board.
    #[error(transparent)]
    Board(#[from] ParseBoardError),
    /// It is a board that no game reaches.
    #[error(transparent)]
    Impossible(#[from] ImpossiblePosition),
}

impl Position {
    /// One more than the highest [`index`](Self::index).
    #[cfg(feature = "server")]
    pub(crate) const INDEXES: usize = 2 * View::INDEXES;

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
        let [x, o] = Mark::BOTH.map(|mark| board.cells(mark).len());
        if x.abs_diff(o) > 1 {
            return Err(ImpossiblePosition::Unbalanced { x, o });
        }
        let leader = (x != o).then_some(if x > o { Mark::X } else { Mark::O });
        // Five marks cannot make two lines that share no cell, so one move can explain any win.
        let winner = match Mark::BOTH.map(|mark| has_line(board.cells(mark))) {
            [true, true] => return Err(ImpossiblePosition::TwoWinners),
            [true, false] => Some(Mark::X),
            [false, true] => Some(Mark::O),
            [false, false] => None,
        };
        let next = match (winner, leader) {
            (Some(winner), Some(leader)) if winner != leader => {
                return Err(ImpossiblePosition::PlayedOn(winner));
            }
            (None, Some(leader)) if turn == Some(leader) && !board.free_cells().is_empty() => {
                return Err(ImpossiblePosition::WrongTurn(leader));
            }
            (Some(last), _) | (None, Some(last)) => last.opponent(),
            (None, None) => turn.unwrap_or(Mark::X),
        };
        Ok(Self { board, next })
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
        if view.is_lost() {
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

    /// A small number that no other position has, for tables.
    #[cfg(feature = "server")]
    pub(crate) fn index(self) -> usize {
        2 * self.view().index() + usize::from(self.next == Mark::O)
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
