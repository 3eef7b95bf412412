//! An outside program that plays ultimate. It takes `NEW`, `APPLY board square` and `GO ms`, and
//! answers the last with its move.

use std::time::Duration;

use tictactoe::engine::{Cell, Position, Variant};

use crate::program::Program;
use crate::referee::Player;

/// The small board of a cell and its place there, both from 0.
pub const fn place_of(cell: Cell) -> (u8, u8) {
    let (row, col) = Variant::ULTIMATE.row_and_col(cell);
    let (row, col) = (row - 1, col - 1);
    (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3)
}

pub fn cell_at((small, place): (u8, u8)) -> Cell {
    let (row, col) = (small / 3 * 3 + place / 3, small % 3 * 3 + place % 3);
    Variant::ULTIMATE.cell(row + 1, col + 1).unwrap()
}

pub struct UltimatePeer {
    program: Program,
    allowance: Duration,
    /// How many of the game's moves it knows of.
    known: usize,
}

impl UltimatePeer {
    pub fn start(command: &[String], allowance: Duration) -> Self {
        Self { program: Program::start(command), allowance, known: 0 }
    }
}

impl Player for UltimatePeer {
    fn new_game(&mut self) {
        self.program.tell("NEW");
        self.known = 0;
    }

    fn choose(&mut self, _: &Position, moves: &[Cell], _: u32) -> Cell {
        for (small, place) in moves[self.known..].iter().map(|&cell| place_of(cell)) {
            self.program.tell(&format!("APPLY {small} {place}"));
        }
        self.known = moves.len() + 1;
        self.program.tell(&format!("GO {}", self.allowance.as_millis()));
        let answer = self.program.line();
        let numbers =
            answer.trim().split_once(' ').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        cell_at(numbers.unwrap_or_else(|| panic!("it answered {answer:?}")))
    }
}
