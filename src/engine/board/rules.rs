//! What the rules of every kind of board must answer.

use super::cell::{Cell, CellSet};
use super::illegal::IllegalMove;
use super::mark::{Mark, Marks};
use super::variant::Variant;

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This mark has won. In misère, that is the side that has not completed a line.
    Won(Mark),
    /// Nobody has won, and nobody can move.
    Draw,
}

/// A position on one kind of board.
pub trait Rules: Copy {
    fn variant(&self) -> Variant;

    fn marks(&self) -> Marks;

    /// The side that did not move last. Unlike the turn, it is there on a finished board too.
    fn mover(&self) -> Mark;

    fn ending(&self) -> Option<Ending>;

    /// The runs that ended the game, sorted by their first cell and then their second.
    fn winning_lines(&self) -> Vec<Vec<Cell>>;

    /// The legal moves. The game must not be over.
    fn legal_moves(&self) -> CellSet;

    /// The position after a move that is known to be legal.
    fn after(&self, cell: Cell) -> Self;

    /// Checks a move on the board in an unfinished game. A kind of board that forbids some free cells
    /// names its rule here.
    fn check_move(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.free_cells().contains(cell) { Ok(()) } else { Err(IllegalMove::Occupied(cell)) }
    }

    fn free_cells(&self) -> CellSet {
        let Marks { x, o } = self.marks();
        CellSet::up_to(self.variant().cell_count()) - x - o
    }

    /// This position, and then the one after each of the legal moves `cells`.
    fn along(&self, cells: &[Cell]) -> impl Iterator<Item = Self> {
        let mut cells = cells.iter();
        std::iter::successors(Some(*self), move |position| Some(position.after(*cells.next()?)))
    }
}
