//! The queries that ask about the game itself.

use serde::Deserialize;
use serde_json::Value;
use serde_with::serde_as;

use super::formats::{Depth, Name, Whole, whole};
use super::position::position;
use crate::api::problem::{Code, Problem, Result};
use crate::engine::Level;
use crate::engine::variants::{IllegalMove, Position, Variant};
use crate::game::NoSuchLevel;

#[serde_as]
#[derive(Deserialize)]
pub struct BestMoveQuery {
    board: Option<Value>,
    turn: Option<Value>,
    #[serde_as(as = "Option<Name>")]
    level: Option<Level>,
    #[serde_as(as = "Option<Whole>")]
    pub seed: Option<u32>,
    #[serde_as(as = "Option<Name>")]
    variant: Option<Variant>,
}

impl BestMoveQuery {
    pub fn position(&self) -> Result<Position> {
        let board =
            self.board.as_ref().ok_or_else(|| missing("board", "/best-move?board=X...O...."))?;
        if self.level.is_none() && self.seed.is_some() {
            let detail = "seed has no effect without level; add a level, or leave seed out";
            return Err(Problem::invalid_field("seed", detail));
        }
        position(self.variant, Some(board), self.turn.as_ref())
    }

    pub fn level(&self) -> Result<Option<Level>> {
        let check = |level| NoSuchLevel::check(level, self.variant.unwrap_or_default());
        self.level.map(check).transpose().map_err(|fault| Problem::invalid_field("level", fault))
    }
}

#[serde_as]
#[derive(Deserialize)]
pub struct GameTreeQuery {
    board: Option<Value>,
    turn: Option<Value>,
    #[serde_as(as = "Option<Name>")]
    variant: Option<Variant>,
    #[serde_as(as = "Option<Depth>")]
    pub depth: Option<u8>,
}

impl GameTreeQuery {
    pub fn root(&self) -> Result<Position> {
        position(self.variant, self.board.as_ref(), self.turn.as_ref())
    }
}

#[serde_as]
#[derive(Deserialize)]
pub struct ReviewQuery {
    moves: Option<String>,
    board: Option<Value>,
    turn: Option<Value>,
    #[serde_as(as = "Option<Name>")]
    variant: Option<Variant>,
}

impl ReviewQuery {
    /// The start, and the legal moves from there.
    pub fn game(&self) -> Result<(Position, Vec<u8>)> {
        let list = self.moves.as_deref().ok_or_else(|| missing("moves", "/review?moves=1,2,5"))?;
        let list = list.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(list);
        check_reviewable(self.variant.unwrap_or_default())?;
        let start = position(self.variant, self.board.as_ref(), self.turn.as_ref())?;
        let (mut now, mut cells) = (start, Vec::new());
        for (index, entry) in list.split(',').filter(|_| !list.is_empty()).enumerate() {
            let cell =
                whole(&entry.trim().into()).and_then(|number| number.try_into().ok()).unwrap_or(0);
            now = now.play(cell).map_err(|fault| match fault {
                IllegalMove::GameOver => Problem::illegal_move(index, Code::GameOver, fault),
                IllegalMove::Occupied(_) => Problem::illegal_move(index, Code::CellOccupied, fault),
                IllegalMove::OffBoard(_) => {
                    let fault =
                        format!("{entry:?} is not a cell from 1 to {}", now.variant().cells());
                    Problem::illegal_move(index, Code::InvalidCell, fault)
                }
            })?;
            cells.push(cell);
        }
        Ok((start, cells))
    }
}

#[serde_as]
#[derive(Deserialize)]
pub struct LevelsQuery {
    #[serde_as(as = "Option<Name>")]
    pub variant: Option<Variant>,
}

pub fn check_reviewable(variant: Variant) -> Result<()> {
    variant.is_solved().then_some(()).ok_or_else(|| {
        let detail = format!(
            "{variant} has over 16 cells, too many to review; ask /best-move about each position"
        );
        Problem::invalid_field("variant", detail)
    })
}

fn missing(field: &str, example: &str) -> Problem {
    Problem::invalid_field(field, format!("{field} is missing; ask as in {example}"))
}
