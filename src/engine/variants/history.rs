//! A start position and the moves played from it.

use super::position::Position;
use crate::engine::board::{Cell, IllegalMove, Mark, Move};

/// A start position and the moves played from it.
///
/// ```
/// use tictactoe::engine::{Cell, History, Position};
///
/// let centre = Cell::new(5).unwrap();
/// let mut game = History::new(Position::default());
/// game.play(centre)?;
/// assert_eq!(game.position().to_string(), "....X....");
/// assert_eq!(game.undo(), Some(centre));
/// assert_eq!(game.position(), game.start());
/// # Ok::<(), tictactoe::engine::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Position,
    cells: Vec<Cell>,
    position: Position,
    opening_moves: usize,
}

impl History {
    /// A game with no moves yet.
    #[must_use]
    pub const fn new(start: Position) -> Self {
        Self { start, cells: Vec::new(), position: start, opening_moves: 0 }
    }

    /// The position before the first move.
    #[must_use]
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The cells that were played, in order.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells that were played, in order, each with the mark that played it.
    #[must_use]
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        let first = self.start.mover();
        let mover = move |ply: usize| if ply.is_multiple_of(2) { first } else { first.opponent() };
        self.cells.iter().enumerate().map(move |(ply, &cell)| Move { mark: mover(ply), cell })
    }

    /// The mark that has the black stones, where there are [stones](super::Variant::has_stones).
    ///
    /// That is the side that starts. On a board that was set up it is X, except in renju, whose rules
    /// depend on who has started.
    #[must_use]
    pub fn black(&self) -> Mark {
        let (mover, stones) = (self.start.mover(), self.start.marks().counts().iter().sum::<u16>());
        match stones {
            1.. if !self.start.variant().has_bans() => Mark::X,
            _ if stones.is_multiple_of(2) => mover,
            _ => mover.opponent(),
        }
    }

    /// The start, and then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut cells = self.cells.iter();
        std::iter::successors(Some(self.start), move |position| {
            Some(position.after(*cells.next()?))
        })
    }

    /// Plays `cell` for the side to move.
    ///
    /// # Errors
    ///
    /// If the move is illegal. Nothing has changed then.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position = self.position.play(cell)?;
        self.cells.push(cell);
        Ok(())
    }

    /// Makes the moves so far the game's *opening*: moves that were set, and that no player chose.
    /// They cannot be undone, and a review grades them [`Forced`](crate::engine::Grade::Forced).
    pub const fn end_opening(&mut self) {
        self.opening_moves = self.cells.len();
    }

    /// How many of the first moves are the [opening](Self::end_opening).
    #[must_use]
    pub const fn opening_moves(&self) -> usize {
        self.opening_moves
    }

    /// Takes back the last move and gives its cell. At the start, and at the end of an opening, it
    /// gives `None`.
    pub fn undo(&mut self) -> Option<Cell> {
        let is_chosen = self.cells.len() > self.opening_moves;
        let undone = self.cells.pop_if(|_| is_chosen)?;
        self.position = self.positions().last().unwrap_or(self.start);
        Some(undone)
    }
}
