//! The queries that ask about the game itself.

use serde::Deserialize;
use serde_json::Value;

use super::fields::{self, read};
use crate::api::problem::{Problem, Result};
use crate::engine::Level;
use crate::engine::variants::{History, IllegalMove, Position, Variant};
use crate::game::NoSuchLevel;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestMoveQuery {
    board: Option<Value>,
    turn: Option<Value>,
    level: Option<Value>,
    seed: Option<Value>,
    variant: Option<Value>,
}

impl BestMoveQuery {
    /// The position, and any AI that is asked for its move, with its seed.
    pub fn parse(self) -> Result<(Position, Option<(Level, u32)>)> {
        let level = read("level", self.level, fields::level)?;
        let seed = read("seed", self.seed, fields::seed)?;
        let variant = read("variant", self.variant, fields::variant)?.unwrap_or_default();
        let level = level.map(|level| NoSuchLevel::check(level, variant)).transpose();
        let level = level.map_err(|fault| Problem::invalid_field("level", fault))?;
        let board = self.board.ok_or_else(|| missing("board", "/best-move?board=X...O...."))?;
        if level.is_none() && seed.is_some() {
            let detail = "seed has no effect without level; add a level, or leave seed out";
            return Err(Problem::invalid_field("seed", detail));
        }
        let ai = level.map(|level| (level, seed.unwrap_or_else(rand::random)));
        Ok((fields::position(variant, Some(board), self.turn)?, ai))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameTreeQuery {
    board: Option<Value>,
    turn: Option<Value>,
    variant: Option<Value>,
    depth: Option<Value>,
}

impl GameTreeQuery {
    /// The root, and the depth of any trace.
    pub fn parse(self) -> Result<(Position, Option<u8>)> {
        let variant = read("variant", self.variant, fields::variant)?.unwrap_or_default();
        let depth = read("depth", self.depth, fields::depth)?;
        Ok((fields::position(variant, self.board, self.turn)?, depth))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReviewQuery {
    moves: Option<Value>,
    board: Option<Value>,
    turn: Option<Value>,
    variant: Option<Value>,
}

impl ReviewQuery {
    pub fn parse(self) -> Result<History> {
        let variant = read("variant", self.variant, fields::variant)?.unwrap_or_default();
        let list = read("moves", self.moves, fields::text)?;
        let list = list.as_deref().ok_or_else(|| missing("moves", "/review?moves=1,2,5"))?;
        let list = list.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(list);
        check_reviewable(variant)?;
        let mut game = History::new(fields::position(variant, self.board, self.turn)?);
        for (index, entry) in list.split(',').filter(|_| !list.is_empty()).enumerate() {
            game.play(fields::whole(&entry.trim().into()).unwrap_or(0)).map_err(|fault| {
                let detail = match fault {
                    IllegalMove::OffBoard(_) => {
                        format!("{entry:?} is not a cell from 1 to {}", variant.cells())
                    }
                    _ => fault.to_string(),
                };
                Problem::illegal_move(index, fault.into(), detail)
            })?;
        }
        Ok(game)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelsQuery {
    variant: Option<Value>,
}

impl LevelsQuery {
    pub fn parse(self) -> Result<Variant> {
        Ok(read("variant", self.variant, fields::variant)?.unwrap_or_default())
    }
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
