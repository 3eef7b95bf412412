//! The pieces that several replies share.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use super::stock::stock;
use crate::engine::Mark;
use crate::engine::variants::{Move, Position, Variant};

stock! {
    MoveView: (1..=9).flat_map(|cell| Mark::BOTH.map(|mark| MoveView::of(Move { mark, cell }, Variant::CLASSIC)));
}

/// A value as the string that it displays as.
#[derive(Clone, PartialEq)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Clone, PartialEq, Serialize)]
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

#[derive(Clone, PartialEq, Serialize)]
pub struct MoveView {
    #[serde(serialize_with = "mark_name")]
    mark: Mark,
    cell: u8,
    row: u8,
    col: u8,
}

impl MoveView {
    pub const fn of(Move { mark, cell }: Move, variant: Variant) -> Self {
        let (row, col) = variant.place(cell);
        Self { mark, cell, row, col }
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn mark_name<S: Serializer>(mark: &Mark, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(mark.name())
}

#[derive(Clone, PartialEq, Serialize)]
pub struct StartView {
    board: Text<Position>,
    turn: Option<&'static str>,
}

impl StartView {
    pub fn of(position: &Position) -> Self {
        Self { board: Text(*position), turn: position.turn().map(Mark::name) }
    }
}
