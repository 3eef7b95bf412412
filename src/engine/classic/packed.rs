//! A start position and the moves played from it, small enough to keep by the million.

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::position::Position;
use crate::engine::mark::Mark;

/// A game's course in five bytes.
///
/// Each cell has four bits that say when it was taken: never (0), by the first to ninth move, or
/// before the start by X or by O. The last four bits say who moved first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedHistory([u8; 5]);

const GIVEN_TO_X: u8 = Cell::COUNT + 1;
const GIVEN_TO_O: u8 = Cell::COUNT + 2;
const FIRST_MOVER_SLOT: usize = Cell::COUNT as usize;

/// The values 1 to 9, and the odd ones, as bits.
const MOVES: u16 = 0b11_1111_1110;
const ODD: u16 = 0xAAAA;

impl PackedHistory {
    /// `cells` are legal moves from `start`.
    pub fn new(start: Position, cells: &[u8]) -> Option<Self> {
        let mut history = Self([0; 5]);
        for (mark, given) in [(Mark::X, GIVEN_TO_X), (Mark::O, GIVEN_TO_O)] {
            for cell in start.board().cells(mark) {
                history.set(cell.index(), given);
            }
        }
        history.set(FIRST_MOVER_SLOT, u8::from(start.next() == Mark::O));
        for (&cell, ply) in cells.iter().zip(1..) {
            history.set(Cell::new(cell)?.index(), ply);
        }
        Some(history)
    }

    pub fn start(self) -> Position {
        self.position_after(0)
    }

    pub fn position(self) -> Position {
        self.position_after(self.len())
    }

    /// In the order of play.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut cells = [None; Cell::COUNT as usize];
        for cell in CellSet::ALL {
            if let ply @ 1..=Cell::COUNT = self.get(cell.index()) {
                cells[usize::from(ply - 1)] = Some(cell);
            }
        }
        cells.into_iter().flatten()
    }

    fn len(self) -> u8 {
        self.cells_holding(MOVES).len()
    }

    fn position_after(self, plies: u8) -> Position {
        let played = MOVES & ((2 << plies) - 1);
        let by_x = if self.mover(1) == Mark::X { ODD } else { !ODD };
        let x = self.cells_holding(played & by_x | 1 << GIVEN_TO_X);
        let o = self.cells_holding(played & !by_x | 1 << GIVEN_TO_O);
        Position::unchecked(Board::of(x, o), self.mover(plies + 1))
    }

    /// The cells whose four bits have one of `values`, which has a bit for each value.
    fn cells_holding(self, values: u16) -> CellSet {
        let bit = |slot| (values >> self.get(slot) & 1) << slot;
        CellSet::from_bits((0..FIRST_MOVER_SLOT).fold(0, |bits, slot| bits | bit(slot)))
    }

    /// Who makes the move `ply`, counted from 1.
    const fn mover(self, ply: u8) -> Mark {
        if (ply + self.get(FIRST_MOVER_SLOT)) % 2 == 1 { Mark::X } else { Mark::O }
    }

    const fn get(self, slot: usize) -> u8 {
        self.0[slot / 2] >> (slot % 2 * 4) & 0xF
    }

    const fn set(&mut self, slot: usize, value: u8) {
        self.0[slot / 2] ^= (self.get(slot) ^ value) << (slot % 2 * 4);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks every game that continues `cells`, and returns how many there are.
    fn check(start: Position, position: Position, cells: &mut Vec<u8>) -> u32 {
        let packed = PackedHistory::new(start, cells).unwrap();
        assert_eq!((packed.start(), packed.position()), (start, position));
        assert!(packed.cells().map(Cell::number).eq(cells.iter().copied()));
        let mut games = u32::from(position.turn().is_none());
        for cell in position.legal_moves() {
            cells.push(cell.number());
            games += check(start, position.after(cell), cells);
            cells.pop();
        }
        games
    }

    #[test]
    fn every_game_reads_back_as_it_was_played() {
        let games_from = |start| check(start, start, &mut Vec::new());
        assert_eq!(games_from(Position::empty(Mark::O)), 255_168);
        assert_eq!(games_from("XOXOXO...".parse().unwrap()), 4);
        assert!(games_from("O...X..O.".parse().unwrap()) > 100);
    }
}
