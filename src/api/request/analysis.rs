//! The queries that ask about the game itself.

use serde::Deserialize;
use serde_json::Value;
use serde_with::serde_as;

use super::formats::{Name, Whole, whole};
use super::position::position;
use crate::api::problem::{Code, Problem, Result};
use crate::engine::{Cell, Level, Position, ReviewError};

#[serde_as]
#[derive(Deserialize)]
pub struct BestMoveQuery {
    board: Option<Value>,
    turn: Option<Value>,
    #[serde_as(as = "Option<Name>")]
    pub level: Option<Level>,
    #[serde_as(as = "Option<Whole>")]
    pub seed: Option<u32>,
}

impl BestMoveQuery {
    pub fn position(&self) -> Result<Position> {
        let board =
            self.board.as_ref().ok_or_else(|| missing("board", "/best-move?board=X...O...."))?;
        if self.level.is_none() && self.seed.is_some() {
            let detail = "seed has no effect without level; add a level, or leave seed out";
            return Err(Problem::invalid_field("seed", detail));
        }
        position(Some(board), self.turn.as_ref())
    }
}

#[derive(Deserialize)]
pub struct GameTreeQuery {
    board: Option<Value>,
    turn: Option<Value>,
}

impl GameTreeQuery {
    pub fn root(&self) -> Result<Position> {
        position(self.board.as_ref(), self.turn.as_ref())
    }
}

#[derive(Deserialize)]
pub struct ReviewQuery {
    moves: Option<String>,
    board: Option<Value>,
    turn: Option<Value>,
}

impl ReviewQuery {
    /// The start, and the legal moves from there.
    pub fn game(&self) -> Result<(Position, Vec<Cell>)> {
        let list = self.moves.as_deref().ok_or_else(|| missing("moves", "/review?moves=1,2,5"))?;
        let list = list.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(list);
        let start = position(self.board.as_ref(), self.turn.as_ref())?;
        let (mut now, mut cells) = (start, Vec::new());
        for (index, entry) in list.split(',').filter(|_| !list.is_empty()).enumerate() {
            let cell =
                whole(&entry.trim().into()).and_then(|number| Cell::new(number.try_into().ok()?));
            let cell = cell.ok_or_else(|| {
                let fault = format!("{entry:?} is not a cell from 1 to {}", Cell::COUNT);
                Problem::illegal_move(index, Code::InvalidCell, fault)
            })?;
            now = now.play(cell).map_err(|cause| ReviewError { index, cause })?;
            cells.push(cell);
        }
        Ok((start, cells))
    }
}

fn missing(field: &str, example: &str) -> Problem {
    Problem::invalid_field(field, format!("{field} is missing; ask as in {example}"))
}
