//! A start position and the moves played from it, small enough to keep by the million.

use super::{Board, Cell, CellSet, IllegalMove, Mark, Move, Position};

/// A game's course in five bytes.
///
/// Each cell has four bits that say when it was taken: never (0), by the first to ninth move, or
/// before the start by X or by O. The last four bits say who moved first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct History([u8; 5]);

const FREE: u8 = 0;
const GIVEN_TO_X: u8 = Cell::COUNT + 1;
const GIVEN_TO_O: u8 = Cell::COUNT + 2;
const FIRST_MOVER_SLOT: usize = Cell::COUNT as usize;

impl History {
    pub fn new(start: Position) -> Self {
        let mut history = Self([0; 5]);
        for (mark, given) in [(Mark::X, GIVEN_TO_X), (Mark::O, GIVEN_TO_O)] {
            for cell in start.board().cells(mark) {
                history.set(cell.index(), given);
            }
        }
        history.set(FIRST_MOVER_SLOT, u8::from(start.next() == Mark::O));
        history
    }

    pub fn start(self) -> Position {
        self.position_after(0)
    }

    pub fn position(self) -> Position {
        self.position_after(self.len())
    }

    /// The moves in the order of play.
    pub fn moves(self) -> impl DoubleEndedIterator<Item = Move> + Clone {
        let mut moves = [None; Cell::COUNT as usize];
        for cell in CellSet::ALL {
            if let ply @ 1..=Cell::COUNT = self.get(cell.index()) {
                let mark = self.mover(ply);
                moves[usize::from(ply - 1)] = Some(Move { mark, cell });
            }
        }
        moves.into_iter().flatten()
    }

    /// Plays `cell` and returns the new position.
    pub fn push(&mut self, cell: Cell) -> Result<Position, IllegalMove> {
        let plies = self.len();
        let position = self.position_after(plies).play(cell)?;
        self.set(cell.index(), plies + 1);
        Ok(position)
    }

    /// Takes back the last move.
    pub fn pop(&mut self) -> Option<Move> {
        let last = self.moves().next_back()?;
        self.set(last.cell.index(), FREE);
        Some(last)
    }

    fn len(self) -> u8 {
        let taken_at = CellSet::ALL.iter().map(|cell| self.get(cell.index()));
        taken_at.filter(|&ply| ply <= Cell::COUNT).max().unwrap_or(0)
    }

    fn position_after(self, plies: u8) -> Position {
        let board =
            CellSet::ALL.iter().fold(Board::EMPTY, |board, cell| match self.get(cell.index()) {
                GIVEN_TO_X => board.with(cell, Mark::X),
                GIVEN_TO_O => board.with(cell, Mark::O),
                ply if ply != FREE && ply <= plies => board.with(cell, self.mover(ply)),
                _ => board,
            });
        Position::unchecked(board, self.mover(plies + 1))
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

    /// Checks every game that continues `history`, and returns how many there are.
    fn check(history: History, start: Position, position: Position, moves: &mut Vec<Move>) -> u32 {
        assert_eq!((history.start(), history.position()), (start, position));
        assert!(history.moves().eq(moves.iter().copied()));
        let Some(mark) = position.turn() else { return 1 };
        let mut games = 0;
        for cell in position.legal_moves() {
            let mut longer = history;
            assert_eq!(longer.push(cell), position.play(cell));
            moves.push(Move { mark, cell });
            games += check(longer, start, position.after(cell), moves);
            assert_eq!(longer.pop(), moves.pop());
            assert_eq!(longer, history);
        }
        games
    }

    #[test]
    fn every_game_reads_back_as_it_was_played() {
        let games_from = |start| check(History::new(start), start, start, &mut Vec::new());
        assert_eq!(games_from(Position::empty(Mark::O)), 255_168);
        assert_eq!(games_from("XOXOXO...".parse().unwrap()), 4);
        assert!(games_from("O...X..O.".parse().unwrap()) > 100);
    }
}
