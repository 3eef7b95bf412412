//! The fields `board` and `turn`, which several routes take, and whose faults rank last.

use std::fmt::Display;

use serde_json::Value;
use serde_with::DeserializeAs;

use super::formats::Name;
use crate::api::problem::{Code, Problem, Result};
use crate::engine::variants::{Position, Variant};
use crate::engine::{ImpossiblePosition, Mark, ParsePositionError};

pub fn position(
    variant: Option<Variant>,
    board: Option<&Value>,
    turn: Option<&Value>,
) -> Result<Position> {
    let (variant, turn) = (variant.unwrap_or_default(), turn.map(Name::deserialize_as).transpose());
    let turn = turn.map_err(|fault| Problem::invalid_field("turn", format!("turn {fault}")))?;
    let read = match board {
        None => return Ok(Position::empty(variant, turn.unwrap_or(Mark::X))),
        Some(Value::String(text)) => Position::parse(variant, text, turn),
        Some(json @ (Value::Array(_) | Value::Number(_))) => {
            Position::parse(variant, &json.to_string(), turn)
        }
        Some(other) => {
            return Err(invalid(format!(
                "found {other} where a string or an array belongs; write X...O...."
            )));
        }
    };
    read.map_err(|error| match error {
        ParsePositionError::Board(fault) => invalid(fault),
        ParsePositionError::Impossible(ImpossiblePosition::WrongTurn(_)) => {
            impossible(error, "turn")
        }
        ParsePositionError::Impossible(_) => impossible(error, "board"),
    })
}

fn invalid(fault: impl Display) -> Problem {
    Problem::new(Code::InvalidBoard, fault).about("board")
}

fn impossible(fault: impl Display, field: &str) -> Problem {
    Problem::new(Code::ImpossiblePosition, format!("{fault}; correct the {field}")).about(field)
}
