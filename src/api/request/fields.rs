//! Reading the value of one field. Each message goes after the field's name.

use std::fmt::Display;

use serde_json::Value;

use crate::api::problem::{Code, Problem, Result};
use crate::engine::variants::{Effort, History, Point, Position, State, Strength, Variant};
use crate::engine::{ImpossiblePosition, Level, Mark, ParsePositionError};
use crate::game::{MoveTime, Name, Player, Token};

/// Reads the field `name` with `parse`, if it was sent.
pub fn read<T>(
    name: &str,
    value: Option<Value>,
    parse: fn(&Value) -> Result<T, String>,
) -> Result<Option<T>> {
    let refuse = |fault| Problem::invalid_field(name, format!("{name} {fault}"));
    value.map(|value| parse(&value).map_err(refuse)).transpose()
}

pub fn mark(value: &Value) -> Result<Mark, String> {
    value.as_str().and_then(Mark::from_name).ok_or_else(|| expected(value, "X or O"))
}

pub fn level(value: &Value) -> Result<Level, String> {
    let level = value.as_str().and_then(Level::from_name);
    level.ok_or_else(|| expected(value, one_of(Level::every().map(Level::name))))
}

pub fn player(value: &Value) -> Result<Player, String> {
    let player = value.as_str().and_then(Player::from_name);
    player.ok_or_else(|| expected(value, one_of(Player::all().map(Player::name))))
}

pub fn variant(value: &Value) -> Result<Variant, String> {
    value.as_str().unwrap_or_default().parse().map_err(|fault| format!("is {value}, but {fault}"))
}

pub fn flag(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| expected(value, "true or false, unquoted"))
}

pub fn integer(value: &Value) -> Result<i64, String> {
    whole(value).ok_or_else(|| expected(value, "a whole number"))
}

pub fn cell(value: &Value) -> Result<i64, String> {
    integer(value).map_err(|fault| match point(value) {
        Ok(point) => format!(r#"is {value}, which is a point; send it as {{"point": "{point}"}}"#),
        Err(_) => fault,
    })
}

pub fn point(value: &Value) -> Result<Point, String> {
    value.as_str().unwrap_or_default().parse().map_err(|fault| format!("is {value}, but {fault}"))
}

pub fn strength(value: &Value) -> Result<Strength, String> {
    whole(value)
        .and_then(Strength::new)
        .ok_or_else(|| expected(value, "a whole number from 1 to 10"))
}

/// `none` is no effort at all.
pub fn effort(value: &Value) -> Result<Option<Effort>, String> {
    let efforts = std::iter::once(None).chain(Effort::ALL.iter().copied().map(Some));
    let name = |effort: Option<Effort>| effort.map_or("none", Effort::name);
    let is_sent =
        |&effort: &_| value.as_str().is_some_and(|sent| sent.eq_ignore_ascii_case(name(effort)));
    efforts.clone().find(is_sent).ok_or_else(|| expected(value, one_of(efforts.map(name))))
}

/// The list as text, whose entries only a position can judge.
pub fn move_list(value: &Value) -> Result<String, String> {
    let entry =
        |item: &Value| whole::<i64>(item).map_or_else(|| item.to_string(), |cell| cell.to_string());
    match value {
        Value::String(list) => Ok(list.clone()),
        Value::Array(items) => {
            Ok(format!("[{}]", items.iter().map(entry).collect::<Vec<_>>().join(",")))
        }
        _ => Err(expected(value, r#"a list, such as [1, 5] or "h8i9j10""#)),
    }
}

pub fn version(value: &Value) -> Result<u64, String> {
    whole(value).ok_or_else(|| expected(value, "a whole number from 0 up"))
}

pub fn seed(value: &Value) -> Result<u32, String> {
    whole(value).ok_or_else(|| expected(value, "a whole number from 0 to 4294967295"))
}

pub fn move_time(value: &Value) -> Result<MoveTime, String> {
    let time = whole(value).and_then(MoveTime::from_seconds);
    time.ok_or_else(|| expected(value, "a whole number from 1 to 86400"))
}

/// The plies of a trace.
pub fn depth(value: &Value) -> Result<u8, String> {
    whole(value).filter(|depth| (1..=4).contains(depth)).ok_or_else(|| expected(value, "1 to 4"))
}

/// A refusal does not repeat it, since it may be a secret.
pub fn text(value: &Value) -> Result<String, String> {
    Ok(value.as_str().ok_or("is not a string; put it in quotes")?.to_owned())
}

/// A blank one is none.
pub fn name(value: &Value) -> Result<Option<Name>, String> {
    Name::parse(&text(value)?).map_err(|fault| fault.to_string())
}

pub fn token(value: &Value) -> Result<Token, String> {
    let fault = "is bad; draw 22 to 128 characters at random from A-Z, a-z, 0-9, _ and -";
    Ok(Token::parse(&text(value)?).ok_or(fault)?)
}

fn next_board(value: &Value) -> Result<u8, String> {
    whole(value)
        .filter(|&number| number <= 9)
        .ok_or_else(|| expected(value, "1 to 9 for a small board, or 0 for any"))
}

/// What the fields `board`, `turn` and `next_board` describe together.
pub fn position(
    variant: Variant,
    board: Option<Value>,
    turn: Option<Value>,
    small_board: Option<Value>,
) -> Result<Position> {
    let turn = read("turn", turn, mark)?;
    let next_board = read("next_board", small_board, next_board)?;
    let invalid = |fault: &dyn Display| Problem::new(Code::InvalidBoard, fault).about("board");
    let text = match board {
        None if next_board.is_none() => {
            return Ok(Position::empty(variant, turn.unwrap_or(Mark::X)));
        }
        None => Position::empty(variant, Mark::X).to_string(),
        Some(Value::String(text)) => text,
        Some(json @ (Value::Array(_) | Value::Number(_))) => json.to_string(),
        Some(other) => {
            return Err(invalid(&format!(
                "found {other} where a string or an array belongs; write X...O...."
            )));
        }
    };
    Position::read(variant, &text, State { turn, next_board }).map_err(|error| {
        let field = match error {
            ParsePositionError::Board(fault) if variant.is_solved() => return invalid(&fault),
            ParsePositionError::Board(fault) => {
                return invalid(&format!(
                    "{fault}. A game's record, such as h8i9j10, goes in moves and not in board"
                ));
            }
            ParsePositionError::NextBoard(fault) => {
                return Problem::invalid_field("next_board", fault);
            }
            ParsePositionError::Impossible(ImpossiblePosition::WrongTurn(_)) => "turn",
            ParsePositionError::Impossible(_) => "board",
        };
        Problem::new(Code::ImpossiblePosition, format!("{error}; correct the {field}")).about(field)
    })
}

/// `start`, with any list of `moves` played from it.
pub fn history(start: Position, moves: Option<String>) -> Result<History> {
    let mut history = History::new(start);
    moves.map_or(Ok(()), |list| history.play_list(&list))?;
    Ok(history)
}

/// A number with no fraction, or its digits as a string, if it fits in a `T`.
#[expect(clippy::cast_possible_truncation, reason = "one that saturates is out of every range")]
fn whole<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    let is_decimal =
        |text: &&str| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'+' | b'-'));
    // Some JSON writers know only floats, and spell five as 5.0.
    let number = value.as_f64().or_else(|| value.as_str().filter(is_decimal)?.parse().ok())?;
    (number.is_infinite() || number.fract() == 0.0).then_some(number as i64)?.try_into().ok()
}

fn expected(value: &Value, what: impl Display) -> String {
    format!("is {value}; send {what}")
}

fn one_of(names: impl Iterator<Item = &'static str>) -> String {
    format!("one of {}", names.collect::<Vec<_>>().join(", "))
}
