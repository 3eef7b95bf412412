//! The requests that create, read and change games.

use serde::Deserialize;
use serde_json::Value;
use serde_with::serde_as;

use super::formats::{Flag, Name, Text, Whole};
use super::position::position;
use crate::api::problem::{Problem, Result};
use crate::engine::Mark;
use crate::engine::variants::Variant;
use crate::game::{self, MoveTime, Names, Player, Players, Setup, Target, Token};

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
    #[serde_as(as = "Text")]
    #[serde(default)]
    x_name: Option<game::Name>,
    #[serde_as(as = "Text")]
    #[serde(default)]
    o_name: Option<game::Name>,
    #[serde_as(as = "Option<Whole>")]
    move_seconds: Option<MoveTime>,
}

impl NewGame {
    pub fn setup(self) -> Result<Setup> {
        Ok(Setup {
            players: Players::with_defaults(self.x, self.o),
            start: position(self.variant, self.board.as_ref(), self.turn.as_ref())?,
            seed: self.seed.unwrap_or_else(rand::random),
            is_seed_chosen: self.seed.is_some(),
            protected: self.protected,
            names: Names { x: self.x_name, o: self.o_name },
            move_time: self.move_seconds,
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
pub struct JoinRequest {
    #[serde_as(as = "Option<Text>")]
    pub invite: Option<String>,
    #[serde_as(as = "Text")]
    #[serde(default)]
    pub name: Option<game::Name>,
    #[serde_as(as = "Option<Text>")]
    pub token: Option<Token>,
}

#[serde_as]
#[derive(Deserialize)]
pub struct GameQuery {
    #[serde_as(as = "Option<Whole>")]
    pub after: Option<u64>,
}

/// For an undo or a rematch.
#[serde_as]
#[derive(Deserialize)]
pub struct VersionOnly {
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
