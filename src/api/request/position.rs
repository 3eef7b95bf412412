//! The fields `board` and `turn`, which several routes take, and whose faults rank last.

use std::fmt::Display;

use serde_json::Value;
use serde_with::DeserializeAs;

use super::formats::Name;
use crate::api::problem::{Code, Problem, Result};
use crate::engine::{Board, ImpossiblePosition, Position};

pub fn position(board: Option<&Value>, turn: Option<&Value>) -> Result<Position> {
    let turn = turn.map(Name::deserialize_as).transpose();
    let turn = turn.map_err(|fault| Problem::invalid_field("turn", format!("turn {fault}")))?;
    Position::new(board.map_or(Ok(Board::EMPTY), parse)?, turn).map_err(|error| {
        let field =
            if matches!(error, ImpossiblePosition::WrongTurn(_)) { "turn" } else { "board" };
        Problem::new(Code::ImpossiblePosition, format!("{error}; correct the {field}")).about(field)
    })
}

fn parse(board: &Value) -> Result<Board> {
    match board {
        Value::String(text) => text.parse().map_err(invalid),
        Value::Array(_) | Value::Number(_) => board.to_string().parse().map_err(invalid),
        _ => Err(invalid(format!("found {board} where a string or an array belongs"))),
    }
}

fn invalid(fault: impl Display) -> Problem {
    let detail = format!("{fault}; write a board row by row, as in X...O....");
    Problem::new(Code::InvalidBoard, detail).about("board")
}
