//! Ultimate once more, as plainly as possible: a grid of letters, and no code shared with the engine.

use std::collections::HashMap;

use tictactoe::engine::{Cell, Variant};

use super::super::brute::{Worth, merit, other};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Plain {
    is_majority: bool,
    /// By small board, and then by place.
    marks: [[u8; 9]; 9],
    pub small_boards: [u8; 9],
    pub mover: u8,
    pub next_board: usize,
}

fn has_line(nine: [u8; 9], mark: u8) -> bool {
    LINES.iter().any(|line| line.iter().all(|&place| nine[place] == mark))
}

fn locate(cell: Cell) -> (usize, usize) {
    let (row, col) = (cell.index() / 9, cell.index() % 9);
    (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3)
}

impl Plain {
    pub const fn new(is_majority: bool) -> Self {
        Self {
            is_majority,
            marks: [[b'.'; 9]; 9],
            small_boards: [b'.'; 9],
            mover: b'X',
            next_board: 0,
        }
    }

    /// The free cells of the open small boards.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        Variant::ULTIMATE.cells().filter(|&cell| {
            let (small, place) = locate(cell);
            self.small_boards[small] == b'.' && self.marks[small][place] == b'.'
        })
    }

    pub fn moves(&self) -> Vec<Cell> {
        let is_allowed = |&cell: &Cell| [0, locate(cell).0 + 1].contains(&self.next_board);
        self.open_cells().filter(is_allowed).filter(|_| self.result().is_none()).collect()
    }

    pub fn after(mut self, cell: Cell) -> Self {
        let (small, place) = locate(cell);
        self.marks[small][place] = self.mover;
        if has_line(self.marks[small], self.mover) {
            self.small_boards[small] = self.mover;
        } else if !self.marks[small].contains(&b'.') {
            self.small_boards[small] = b'-';
        }
        self.next_board = if self.small_boards[place] == b'.' { place + 1 } else { 0 };
        Self { mover: other(self.mover), ..self }
    }

    /// For the side that moved last: 1, 0 or -1.
    pub fn result(&self) -> Option<i8> {
        let count = |mark| self.small_boards.iter().map(|&it| i8::from(it == mark)).sum::<i8>();
        if has_line(self.small_boards, other(self.mover)) {
            return Some(1);
        }
        let lead = if self.is_majority { count(other(self.mover)) - count(self.mover) } else { 0 };
        (!self.small_boards.contains(&b'.')).then_some(lead.signum())
    }

    /// That of the move which led here, by plain minimax.
    pub fn worth(self, known: &mut HashMap<Self, Worth>) -> Worth {
        if let Some(worth) =
            self.result().map(|sign| (sign, 1)).or_else(|| known.get(&self).copied())
        {
            return worth;
        }
        let replies = self.moves().into_iter().map(|cell| self.after(cell).worth(known));
        let (sign, plies) = replies.max_by_key(|&it| merit(it)).unwrap();
        known.insert(self, (-sign, plies + 1));
        (-sign, plies + 1)
    }

    /// Whether `winner` can force a win within `plies`.
    pub fn is_won(self, winner: u8, plies: u8, known: &mut HashMap<(Self, u8, u8), bool>) -> bool {
        if let Some(sign) = self.result() {
            return sign == if winner == self.mover { -1 } else { 1 };
        }
        if let Some(&is_won) = known.get(&(self, winner, plies)).or((plies == 0).then_some(&false))
        {
            return is_won;
        }
        let mut moves = self.moves().into_iter();
        let wins = |cell| self.after(cell).is_won(winner, plies - 1, known);
        let is_won = if winner == self.mover { moves.any(wins) } else { moves.all(wins) };
        known.insert((self, winner, plies), is_won);
        is_won
    }
}
