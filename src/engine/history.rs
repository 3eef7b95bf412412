//! A start position and the moves played from it.

use super::classic::PackedHistory;
use super::position::Position;
use super::rules::{IllegalMove, Move};
use super::variant::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    start: Position,
    cells: Vec<u8>,
    position: Position,
}

impl History {
    pub const fn new(start: Position) -> Self {
        Self { start, cells: Vec::new(), position: start }
    }

    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The one after the last move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// In the order of play.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.cells.iter().filter_map(|&cell| Some(Move { mark: self.position.get(cell)?, cell }))
    }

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
    pub fn truncate(&mut self, plies: usize) {
        self.cells.truncate(plies);
        self.position = self.positions().last().unwrap_or(self.start);
    }

    /// Only a classic game fits.
    pub fn pack(&self) -> Option<PackedHistory> {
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
