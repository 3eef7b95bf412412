//! The fields that describe a position together: `variant`, `board`, `turn`, `next_board` and `moves`.

use serde_json::Value;

use super::fields::{Field, FromJson, Within, expected, whole};
use crate::api::problem::{Code, Problem, Result};
use crate::engine::board::ToMove;
use crate::engine::notation::ParsePositionError;
use crate::engine::{History, Mark, Position, Variant};

/// A board as it was sent. It is judged only with its variant, and its faults have a code of their own.
pub struct SentBoard(Value);

impl FromJson for SentBoard {
    fn from_json(value: &Value) -> Result<Self, String> {
        Ok(Self(value.clone()))
    }
}

/// A list of moves as text. Only a position can judge its entries.
pub struct SentMoves(pub String);

impl FromJson for SentMoves {
    fn from_json(value: &Value) -> Result<Self, String> {
        let entry =
            |item: &Value| whole::<i64>(item).map_or_else(|| item.to_string(), |it| it.to_string());
        match value {
            Value::String(list) => Ok(Self(list.clone())),
            Value::Array(items) => {
                Ok(Self(format!("[{}]", items.iter().map(entry).collect::<Vec<_>>().join(","))))
            }
            _ => Err(expected(value, r#"a list, such as [1, 5] or "h8i9j10""#)),
        }
    }
}

/// Serde cannot flatten a struct into one that denies unknown fields, so each request has these
/// fields itself, and hands them over.
pub struct PositionFields {
    pub variant: Field<Variant>,
    pub board: Field<SentBoard>,
    pub turn: Field<Mark>,
    pub next_board: Field<Within<0, 9>>,
    pub moves: Field<SentMoves>,
}

impl PositionFields {
    /// The board, with the moves played from it.
    pub fn history(self) -> Result<History> {
        let variant = self.variant.0.unwrap_or_default();
        let next_board = self.next_board.0.map(|Within(number)| number);
        let to_move = ToMove { turn: self.turn.0, next_board };
        let has_board = self.board.0.is_some();
        let start = match self.board.0 {
            None => Position::from_marks(variant, |_| None, to_move)?,
            Some(board) => board.read(variant, to_move)?,
        };
        let mut history = History::new(start);
        if let Some(SentMoves(list)) = self.moves.0 {
            history.play_list(&list)?;
        }
        if has_board && *history.start() != start {
            let detail = "the file sets up stones of its own; send it without a board";
            return Err(Problem::invalid_field("moves", detail));
        }
        Ok(history)
    }
}

impl SentBoard {
    fn read(self, variant: Variant, to_move: ToMove) -> Result<Position> {
        let invalid = |detail| Problem::new(Code::InvalidBoard, detail).about("board");
        let text = match self.0 {
            Value::String(text) => text,
            json @ (Value::Array(_) | Value::Number(_)) => json.to_string(),
            other => {
                let detail =
                    format!("found {other} where a string or an array belongs; write X...O....");
                return Err(invalid(detail));
            }
        };
        Position::parse(variant, &text, to_move).map_err(|error| match error {
            ParsePositionError::Position(fault) => fault.into(),
            ParsePositionError::Board(_) if is_a_game(&text, variant) => invalid(
                "found a game's moves where a board belongs; a record goes in moves".to_owned(),
            ),
            ParsePositionError::Board(fault) => invalid(fault.to_string()),
        })
    }
}

/// On a small board, a list of cells is more likely a board whose marks are digits.
fn is_a_game(text: &str, variant: Variant) -> bool {
    let mut game = History::new(Position::empty(variant, Mark::X));
    !variant.is_solved() && game.play_list(text).is_ok() && !game.cells().is_empty()
}
