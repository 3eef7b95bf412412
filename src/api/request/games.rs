//! The bodies that create and change games.

use serde::Deserialize;
use serde_json::Value;
use serde_with::serde_as;

use super::formats::{Flag, Name, Whole};
use super::position::position;
use crate::api::problem::{Problem, Result};
use crate::engine::Mark;
use crate::engine::variants::Variant;
use crate::game::{Player, Players, Setup, Target};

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
    #[serde_as(as = "Option<Name>")]
    variant: Option<Variant>,
}

impl NewGame {
    pub fn setup(self) -> Result<Setup> {
        Ok(Setup {
            players: Players::with_defaults(self.x, self.o),
            start: position(self.variant, self.board.as_ref(), self.turn.as_ref())?,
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
    pub fn target(&self) -> Result<Target> {
        let unclear = |field, fault| {
            let detail = format!("{field} is {fault}; send either cell, or row and col");
            Err(Problem::invalid_field(field, detail))
        };
        match (self.cell, self.row, self.col) {
            (Some(cell), None, None) => Ok(Target::Cell(cell)),
            (None, Some(row), Some(col)) => Ok(Target::Place { row, col }),
            (Some(_), _, _) => unclear("cell", "named twice"),
            (None, None, None) => unclear("cell", "missing"),
            (None, None, Some(_)) => unclear("row", "missing"),
            (None, Some(_), None) => unclear("col", "missing"),
        }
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
