//! The bodies that create and change games.

use serde::Deserialize;
use serde_json::Value;
use serde_with::serde_as;

use super::formats::{Flag, Name, Whole};
use super::position::position;
use crate::api::problem::{Code, Problem, Result};
use crate::engine::{Cell, Mark};
use crate::game::{Player, Players, Setup};

#[serde_as]
#[derive(Deserialize)]
pub struct NewGame {
    #[serde_as(as = "Option<Name>")]
    x: Option<Player>,
    #[serde_as(as = "Option<Name>")]
    o: Option<Player>,
    board: Option<Value>,
    turn: Option<Value>,
    #[serde_as(as = "Option<Whole>")]
    seed: Option<u32>,
    #[serde_as(as = "Option<Flag>")]
    protected: Option<bool>,
}

impl NewGame {
    pub fn setup(self) -> Result<Setup> {
        Ok(Setup {
            players: Players::with_defaults(self.x, self.o),
            start: position(self.board.as_ref(), self.turn.as_ref())?,
            seed: self.seed.unwrap_or_else(rand::random),
            protected: self.protected.unwrap_or(false),
        })
    }
}

#[serde_as]
#[derive(Deserialize)]
pub struct MoveRequest {
    #[serde_as(as = "Option<Name>")]
    pub mark: Option<Mark>,
    #[serde_as(as = "Option<Whole>")]
    pub version: Option<u64>,
    #[serde_as(as = "Option<Whole>")]
    cell: Option<i64>,
    #[serde_as(as = "Option<Whole>")]
    row: Option<i64>,
    #[serde_as(as = "Option<Whole>")]
    col: Option<i64>,
}

impl MoveRequest {
    /// The cell that it names, by its number or by its row and column.
    pub fn cell(&self) -> Result<Cell> {
        let unclear = |field, fault| {
            let detail = format!("{field} is {fault}; send either cell, or row and col");
            Err(Problem::invalid_field(field, detail))
        };
        let within = |field, sent: i64, last| {
            u8::try_from(sent).ok().filter(|sent| (1..=last).contains(sent)).ok_or_else(|| {
                let detail = format!("{field} {sent} is off the board; count from 1 to {last}");
                Problem::new(Code::InvalidCell, detail).about(field)
            })
        };
        let cell = match (self.cell, self.row, self.col) {
            (Some(cell), None, None) => Cell::new(within("cell", cell, Cell::COUNT)?),
            (None, Some(row), Some(col)) => {
                Cell::at(within("row", row, Cell::PER_SIDE)?, within("col", col, Cell::PER_SIDE)?)
            }
            (Some(_), _, _) => return unclear("cell", "named twice"),
            (None, None, None) => return unclear("cell", "missing"),
            (None, None, Some(_)) => return unclear("row", "missing"),
            (None, Some(_), None) => return unclear("col", "missing"),
        };
        cell.ok_or_else(|| Problem::internal("a cell within the board is no cell"))
    }
}

#[serde_as]
#[derive(Deserialize)]
pub struct UndoRequest {
    #[serde_as(as = "Option<Whole>")]
    pub version: Option<u64>,
}

#[serde_as]
#[derive(Deserialize)]
pub struct ResignRequest {
    #[serde_as(as = "Option<Name>")]
    pub mark: Option<Mark>,
    #[serde_as(as = "Option<Whole>")]
    pub version: Option<u64>,
}
