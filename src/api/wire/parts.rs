//! The pieces that several replies share.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::engine::{Board, Cell, CellSet, Mark, Move, Position};

/// A value as the string that it displays as.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Cell numbers in ascending order.
pub struct CellList(pub CellSet);

impl Serialize for CellList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Cell::number))
    }
}

/// A position's winning lines, as triples.
pub struct WinningLines(pub Position);

impl Serialize for WinningLines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.winning_lines().map(|line| CellList(line.cells())))
    }
}

#[derive(Serialize)]
pub struct MoveView {
    mark: &'static str,
    cell: u8,
    row: u8,
    col: u8,
}

impl MoveView {
    pub const fn of(Move { mark, cell }: Move) -> Self {
        Self { mark: mark.name(), cell: cell.number(), row: cell.row(), col: cell.col() }
    }
}

#[derive(Serialize)]
pub struct StartView {
    board: Text<Board>,
    turn: Option<&'static str>,
}

impl StartView {
    pub fn of(position: Position) -> Self {
        Self { board: Text(position.board()), turn: position.turn().map(Mark::name) }
    }
}
