//! The pieces that several replies share.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::engine::{Board, Cell, Mark, Move, Position};

/// A value as the string that it displays as.
#[derive(Clone)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

pub fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(Cell::number).collect()
}

pub fn winning_lines(position: Position) -> Vec<Vec<u8>> {
    position.winning_lines().map(|line| numbers(line.cells())).collect()
}

#[derive(Clone, Serialize)]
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

#[derive(Clone, Serialize)]
pub struct StartView {
    board: Text<Board>,
    turn: Option<&'static str>,
}

impl StartView {
    pub fn of(position: Position) -> Self {
        Self { board: Text(position.board()), turn: position.turn().map(Mark::name) }
    }
}
