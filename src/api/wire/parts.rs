//! The pieces that several replies share.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::engine::Mark;
use crate::engine::variants::{Move, Position, Variant};

/// A value as the string that it displays as.
#[derive(Clone)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Clone, Serialize)]
pub struct RulesView {
    rows: u8,
    cols: u8,
    in_a_row: u8,
    misere: bool,
    solved: bool,
}

impl RulesView {
    pub const fn of(variant: Variant) -> Self {
        Self {
            rows: variant.rows(),
            cols: variant.cols(),
            in_a_row: variant.in_a_row(),
            misere: variant.is_misere(),
            solved: variant.is_solved(),
        }
    }
}

#[derive(Clone, Serialize)]
pub struct MoveView {
    mark: &'static str,
    cell: u8,
    row: u8,
    col: u8,
}

impl MoveView {
    pub const fn of(Move { mark, cell }: Move, variant: Variant) -> Self {
        let (row, col) = variant.place(cell);
        Self { mark: mark.name(), cell, row, col }
    }
}

#[derive(Clone, Serialize)]
pub struct StartView {
    board: String,
    turn: Option<&'static str>,
}

impl StartView {
    pub fn of(position: &Position) -> Self {
        Self { board: position.board(), turn: position.turn().map(Mark::name) }
    }
}
