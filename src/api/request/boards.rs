//! The queries that ask to be shown a position.

use serde::Deserialize;
use serde_json::Value;

use super::fields::{Field, FromJson, Switch, Within, expected, whole};
use super::position::{PositionFields, SentBoard, SentMoves};
use crate::api::problem::{Problem, Result};
use crate::engine::{History, Mark, Variant};

const DEFAULT_PIXELS: u16 = 512;

/// What the end of the path asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    Svg,
    Png,
    Sgf,
}

#[derive(Clone, Copy)]
pub struct Rendering {
    pub form: Form,
    pub numbers: bool,
    /// The longer side of a PNG, in pixels.
    pub size: u16,
}

struct Pixels(u16);

impl FromJson for Pixels {
    fn from_json(value: &Value) -> Result<Self, String> {
        let pixels = whole(value).filter(|pixels| (128..=1024).contains(pixels));
        pixels.map(Self).ok_or_else(|| expected(value, "128 to 1024"))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameBoardQuery {
    numbers: Field<Switch>,
    size: Field<Pixels>,
}

impl GameBoardQuery {
    pub fn parse(self, form: Form) -> Result<Rendering> {
        let misplaced = |field, paths| {
            Err(Problem::invalid_field(field, format!("{field} is only for {paths}; leave it out")))
        };
        match (self.numbers.0, self.size.0) {
            (Some(_), _) if matches!(form, Form::Text | Form::Sgf) => {
                misplaced("numbers", "board.svg and board.png")
            }
            (_, Some(_)) if form != Form::Png => misplaced("size", "board.png"),
            (numbers, size) => Ok(Rendering {
                form,
                numbers: numbers.is_some_and(|Switch(is_on)| is_on),
                size: size.map_or(DEFAULT_PIXELS, |Pixels(pixels)| pixels),
            }),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardQuery {
    variant: Field<Variant>,
    board: Field<SentBoard>,
    turn: Field<Mark>,
    next_board: Field<Within<0, 9>>,
    moves: Field<SentMoves>,
    numbers: Field<Switch>,
    size: Field<Pixels>,
}

impl BoardQuery {
    pub fn parse(self, form: Form) -> Result<(History, Rendering)> {
        let Self { variant, board, turn, next_board, moves, numbers, size } = self;
        let rendering = GameBoardQuery { numbers, size }.parse(form)?;
        Ok((PositionFields { variant, board, turn, next_board, moves }.history()?, rendering))
    }
}
