//! The queries that ask about the game itself.

use serde::Deserialize;

use super::RequestBody;
use super::fields::{Field, Switch, Within};
use super::position::{PositionFields, SentBoard, SentMoves};
use crate::api::problem::{Problem, Result};
use crate::engine::{Ai, Effort, History, Level, Mark, Position, Strength, Variant};
use crate::game::{NoExpert, NoSuchLevel};

/// What the best-move routes ask about a position.
#[derive(Clone, Copy)]
pub enum Question {
    Analysis(Effort),
    /// What an AI plays, beside any analysis.
    AiMove(Ai, Option<Effort>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameBestMoveQuery {
    level: Field<Level>,
    seed: Field<u32>,
    strength: Field<Strength>,
    effort: Field<Option<Effort>>,
}

impl GameBestMoveQuery {
    pub fn about(self, variant: Variant) -> Result<Question> {
        let Self { level: Field(level), seed: Field(seed), strength: Field(strength), effort } =
            self;
        let effort = effort.0.unwrap_or(Some(Effort::Normal));
        let level = level.map(|level| NoSuchLevel::check(level, variant)).transpose();
        let level = level.map_err(|fault| Problem::invalid_field("level", fault))?;
        if strength.is_some() && level != Some(Level::Expert) {
            return Err(Problem::invalid_field("strength", NoExpert));
        }
        let needs_level = |field, sent: &str| {
            let detail =
                format!("{sent} has no effect without level; add a level, or leave {field} out");
            Err(Problem::invalid_field(field, detail))
        };
        match (level, effort) {
            (None, _) if seed.is_some() => needs_level("seed", "seed"),
            (None, None) => needs_level("effort", "effort=none"),
            (None, Some(effort)) => Ok(Question::Analysis(effort)),
            (Some(level), effort) => {
                let strength = strength.unwrap_or(Strength::FULL);
                let seed = Some(seed.unwrap_or_else(rand::random));
                Ok(Question::AiMove(Ai { level, strength, seed }, effort))
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestMoveQuery {
    variant: Field<Variant>,
    board: Field<SentBoard>,
    turn: Field<Mark>,
    next_board: Field<Within<0, 9>>,
    moves: Field<SentMoves>,
    level: Field<Level>,
    seed: Field<u32>,
    strength: Field<Strength>,
    effort: Field<Option<Effort>>,
}

impl RequestBody for BestMoveQuery {
    const EXAMPLE: &str = r#"{"board": "X...O...."}"#;
}

impl BestMoveQuery {
    pub fn parse(self) -> Result<(Position, Question)> {
        let Self { variant, board, turn, next_board, moves, level, seed, strength, effort } = self;
        if board.0.is_none() && moves.0.is_none() {
            return Err(missing("board", "/best-move?board=X...O.... or /best-move?moves=1,5"));
        }
        let question = GameBestMoveQuery { level, seed, strength, effort };
        let question = question.about(variant.0.unwrap_or_default())?;
        let game = PositionFields { variant, board, turn, next_board, moves }.history()?;
        Ok((*game.position(), question))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PositionQuery {
    variant: Field<Variant>,
    board: Field<SentBoard>,
    turn: Field<Mark>,
    next_board: Field<Within<0, 9>>,
    moves: Field<SentMoves>,
}

impl RequestBody for PositionQuery {
    const EXAMPLE: &str = r#"{"moves": [1, 2, 5]}"#;
}

impl PositionQuery {
    pub fn history(self) -> Result<History> {
        let Self { variant, board, turn, next_board, moves } = self;
        PositionFields { variant, board, turn, next_board, moves }.history()
    }

    /// An analysis is never of the empty board by default.
    pub fn for_analysis(self) -> Result<Position> {
        if self.board.0.is_none() && self.moves.0.is_none() {
            return Err(missing("board", "/best-move/events?variant=gomoku&moves=h8i9"));
        }
        Ok(*self.history()?.position())
    }

    pub fn for_review(self) -> Result<History> {
        if self.moves.0.is_none() {
            return Err(missing("moves", "/review?moves=1,2,5"));
        }
        self.history()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameTreeQuery {
    variant: Field<Variant>,
    board: Field<SentBoard>,
    turn: Field<Mark>,
    depth: Field<Within<1, 4>>,
    pruning: Field<Switch>,
}

/// The search that a trace is to show.
#[derive(Clone, Copy)]
pub struct Tracing {
    pub depth: u8,
    pub prunes: bool,
}

impl GameTreeQuery {
    pub fn parse(self) -> Result<(Position, Option<Tracing>)> {
        let Self { variant, board, turn, depth: Field(depth), pruning: Field(pruning) } = self;
        if pruning.is_some() && depth.is_none() {
            let detail = "pruning has no effect without depth; add a depth, or leave pruning out";
            return Err(Problem::invalid_field("pruning", detail));
        }
        let prunes = pruning.is_none_or(|Switch(is_on)| is_on);
        let root =
            PositionFields { variant, board, turn, next_board: Field(None), moves: Field(None) };
        Ok((*root.history()?.position(), depth.map(|Within(depth)| Tracing { depth, prunes })))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelsQuery {
    pub variant: Field<Variant>,
}

fn missing(field: &str, example: &str) -> Problem {
    Problem::invalid_field(field, format!("{field} is missing; ask as in {example}"))
}
