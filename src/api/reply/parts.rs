//! The pieces that several replies share.

use serde::Serialize;

use crate::engine::{Cell, History, Mark, Move, Position, Variant};
use crate::game::Status;

#[derive(Serialize)]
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

#[derive(Serialize)]
pub struct MoveView {
    mark: &'static str,
    cell: u16,
    row: u8,
    col: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<String>,
}

impl MoveView {
    pub fn of(Move { mark, cell }: Move, variant: Variant) -> Self {
        let (row, col) = variant.row_and_col(cell);
        let point = (!variant.is_3x3()).then(|| variant.point(cell).to_string());
        Self { mark: mark.name(), cell: cell.number(), row, col, point }
    }
}

#[derive(Serialize)]
pub struct StartView {
    board: String,
    turn: Option<&'static str>,
    #[serde(flatten)]
    next_board: Option<NextBoard>,
}

impl StartView {
    pub fn of(position: &Position) -> Self {
        let (turn, next_board) = (position.turn(), NextBoard { next_board: position.next_board() });
        let next_board = position.variant().has_small_boards().then_some(next_board);
        Self { board: position.to_string(), turn: turn.map(Mark::name), next_board }
    }
}

#[derive(Serialize)]
struct NextBoard {
    next_board: Option<u8>,
}

/// The fields that only ultimate has.
#[derive(Serialize)]
pub struct SmallBoardsView {
    small_boards: String,
    next_board: Option<u8>,
}

impl SmallBoardsView {
    pub fn of(position: &Position) -> Option<Self> {
        Some(Self { small_boards: position.small_boards()?, next_board: position.next_board() })
    }
}

/// The field that only renju has. A game that has been resigned forbids nothing.
pub fn forbidden(position: &Position, status: Status) -> Option<Vec<u16>> {
    let cells = position.forbidden().filter(|_| status.turn().is_some()).map(|(cell, _)| cell);
    position.variant().has_bans().then(|| numbers(cells))
}

/// The field that only a game with stones has.
pub fn black(game: &History) -> Option<&'static str> {
    game.start().variant().has_stones().then(|| game.black().name())
}

pub fn winning_lines(position: &Position) -> Vec<Vec<u16>> {
    position.winning_lines().into_iter().map(numbers).collect()
}

pub fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<u16> {
    cells.into_iter().map(Cell::number).collect()
}
