//! A start position and the moves played from it.

use super::classic::PackedHistory;
use super::notation;
use super::position::Position;
use super::rules::{IllegalMove, Move};
use super::variant::Variant;

/// A start position and the moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Position,
    cells: Vec<u8>,
    position: Position,
}

/// The first move of a list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move at index {index} is illegal: {message}")]
#[non_exhaustive]
pub struct MoveListError {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The rule that it breaks. It is `None` if the entry names no cell of the board.
    pub cause: Option<IllegalMove>,
    message: String,
}

impl History {
    /// With no moves yet.
    #[must_use]
    pub const fn new(start: Position) -> Self {
        Self { start, cells: Vec::new(), position: start }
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

    /// The moves in the order of play.
    #[must_use]
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The moves as one string of points, such as `h8i9j10`.
    #[must_use]
    pub fn record(&self) -> String {
        self.cells.iter().map(|&cell| self.start.variant().point(cell).to_string()).collect()
    }

    /// Plays a list of cells, such as `1,5,9`, or of points, such as `h8i9j10` or `1. h8 i9 2. j10`.
    /// It may be a JSON array.
    ///
    /// # Errors
    ///
    /// At the first entry that is no legal move. Those before it have been played.
    pub fn play_list(&mut self, list: &str) -> Result<(), MoveListError> {
        let variant = self.start.variant();
        for (index, entry) in notation::cells(list, variant).into_iter().enumerate() {
            let cell = entry.map_err(|message| MoveListError { index, cause: None, message })?;
            self.play(cell).map_err(|cause| MoveListError {
                index,
                cause: Some(cause),
                message: cause.explain(variant),
            })?;
        }
        Ok(())
    }

    /// In the order of play.
    pub(crate) fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.cells.iter().filter_map(|&cell| Some(Move { mark: self.position.get(cell)?, cell }))
    }

    /// Adds the move `cell`.
    ///
    /// # Errors
    ///
    /// If it is illegal. Nothing has changed then.
    pub fn play(&mut self, cell: u8) -> Result<(), IllegalMove> {
        self.position = self.position.play(cell)?;
        self.cells.push(cell);
        Ok(())
    }

    /// The start, and then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut cells = self.cells.iter();
        std::iter::successors(Some(self.start), move |position| position.play(*cells.next()?).ok())
    }

    /// Takes back all but the first `plies` moves.
    pub(crate) fn truncate(&mut self, plies: usize) {
        self.cells.truncate(plies);
        self.position = self.positions().last().unwrap_or(self.start);
    }

    /// Only a classic game fits.
    pub(crate) fn pack(&self) -> Option<PackedHistory> {
        let start = self.start.classic().filter(|_| self.start.variant() == Variant::CLASSIC)?;
        PackedHistory::new(start.position(), &self.cells)
    }
}

impl From<PackedHistory> for History {
    fn from(packed: PackedHistory) -> Self {
        let cells = packed.cells().map(u8::from).collect();
        Self { start: packed.start().into(), cells, position: packed.position().into() }
    }
}
