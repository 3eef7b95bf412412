//! The queries that ask about the game itself.

use serde::Deserialize;
use serde_json::Value;

use super::fields::{self, read};
use crate::api::problem::{Problem, Result};
use crate::engine::Level;
use crate::engine::variants::{Ai, Effort, History, Position, Strength, Variant};
use crate::game::{NoExpert, NoSuchLevel};

/// What the best-move routes ask about a position.
#[derive(Clone, Copy)]
pub enum Question {
    Analysis(Effort),
    /// What an AI plays, beside any analysis.
    AiMove(Ai, Option<Effort>),
}

/// A [`Question`] whose fields are well formed, but have yet to be held to a variant.
pub struct Draft {
    level: Option<Level>,
    seed: Option<u32>,
    strength: Option<Strength>,
    /// `None` stands for `effort=none`. Leaving the field out means `normal`.
    effort: Option<Effort>,
}

impl Draft {
    pub fn about(self, variant: Variant) -> Result<Question> {
        let level = self.level.map(|level| NoSuchLevel::check(level, variant)).transpose();
        let level = level.map_err(|fault| Problem::invalid_field("level", fault))?;
        let needs_level = |field, sent: &str| {
            let detail =
                format!("{sent} has no effect without level; add a level, or leave {field} out");
            Err(Problem::invalid_field(field, detail))
        };
        match (level, self.effort) {
            (None, _) if self.seed.is_some() => needs_level("seed", "seed"),
            _ if self.strength.is_some() && level != Some(Level::Expert) => {
                Err(Problem::invalid_field("strength", NoExpert))
            }
            (None, None) => needs_level("effort", "effort=none"),
            (None, Some(effort)) => Ok(Question::Analysis(effort)),
            (Some(level), effort) => {
                let strength = self.strength.unwrap_or(Strength::FULL);
                Ok(Question::AiMove(
                    Ai { level, strength, seed: self.seed.unwrap_or_else(rand::random) },
                    effort,
                ))
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameBestMoveQuery {
    level: Option<Value>,
    seed: Option<Value>,
    strength: Option<Value>,
    effort: Option<Value>,
}

impl GameBestMoveQuery {
    pub fn parse(self) -> Result<Draft> {
        Ok(Draft {
            level: read("level", self.level, fields::level)?,
            seed: read("seed", self.seed, fields::seed)?,
            strength: read("strength", self.strength, fields::strength)?,
            effort: read("effort", self.effort, fields::effort)?.unwrap_or(Some(Effort::Normal)),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestMoveQuery {
    board: Option<Value>,
    turn: Option<Value>,
    level: Option<Value>,
    seed: Option<Value>,
    variant: Option<Value>,
    moves: Option<Value>,
    next_board: Option<Value>,
    strength: Option<Value>,
    effort: Option<Value>,
}

impl BestMoveQuery {
    pub fn parse(self) -> Result<(Position, Question)> {
        let Self { board, turn, level, seed, variant, moves, next_board, strength, effort } = self;
        let draft = GameBestMoveQuery { level, seed, strength, effort }.parse()?;
        let variant = read("variant", variant, fields::variant)?.unwrap_or_default();
        let moves = read("moves", moves, fields::move_list)?;
        let is_missing = board.is_none() && moves.is_none();
        // A missing board ranks between a level that the variant lacks and a seed without a level.
        if is_missing && draft.level.is_none_or(|level| variant.level(level).is_some()) {
            return Err(missing("board", "/best-move?board=X...O.... or /best-move?moves=1,5"));
        }
        let question = draft.about(variant)?;
        let game = fields::history(fields::position(variant, board, turn, next_board)?, moves)?;
        Ok((*game.position(), question))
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
        Ok((fields::position(variant, self.board, self.turn, None)?, depth))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReviewQuery {
    moves: Option<Value>,
    board: Option<Value>,
    turn: Option<Value>,
    variant: Option<Value>,
    next_board: Option<Value>,
}

impl ReviewQuery {
    pub fn parse(self) -> Result<History> {
        let variant = read("variant", self.variant, fields::variant)?.unwrap_or_default();
        let moves = read("moves", self.moves, fields::move_list)?;
        let moves = moves.ok_or_else(|| missing("moves", "/review?moves=1,2,5"))?;
        fields::history(
            fields::position(variant, self.board, self.turn, self.next_board)?,
            Some(moves),
        )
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

fn missing(field: &str, example: &str) -> Problem {
    Problem::invalid_field(field, format!("{field} is missing; ask as in {example}"))
}
