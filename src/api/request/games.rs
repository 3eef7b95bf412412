//! The requests that create, read and change games.

use serde::Deserialize;
use serde_json::Value;

use super::Fields;
use super::fields::{self, read};
use crate::api::problem::{Problem, Result};
use crate::game::{Action, Command, Name, Names, Players, Setup, Target, Token, TokenHash};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    x: Option<Value>,
    o: Option<Value>,
    board: Option<Value>,
    turn: Option<Value>,
    seed: Option<Value>,
    protected: Option<Value>,
    variant: Option<Value>,
    x_name: Option<Value>,
    o_name: Option<Value>,
    move_seconds: Option<Value>,
    first_move_seconds: Option<Value>,
    strength: Option<Value>,
    moves: Option<Value>,
    next_board: Option<Value>,
}

impl Fields for NewGame {
    const EXAMPLE: &str = r#"{"x": "human", "o": "easy"}"#;
}

impl NewGame {
    pub fn parse(self) -> Result<Setup> {
        let x = read("x", self.x, fields::player)?;
        let o = read("o", self.o, fields::player)?;
        let seed = read("seed", self.seed, fields::seed)?;
        let protected = read("protected", self.protected, fields::flag)?;
        let variant = read("variant", self.variant, fields::variant)?.unwrap_or_default();
        let x_name = read("x_name", self.x_name, fields::name)?.flatten();
        let o_name = read("o_name", self.o_name, fields::name)?.flatten();
        let move_time = read("move_seconds", self.move_seconds, fields::move_time)?;
        let first_move_time =
            read("first_move_seconds", self.first_move_seconds, fields::move_time)?;
        let strength = read("strength", self.strength, fields::strength)?;
        let moves = read("moves", self.moves, fields::move_list)?;
        Ok(Setup {
            players: Players::with_defaults(x, o),
            strength,
            history: fields::history(
                fields::position(variant, self.board, self.turn, self.next_board)?,
                moves,
            )?,
            seed: seed.unwrap_or_else(rand::random),
            is_seed_chosen: seed.is_some(),
            protected,
            names: Names { x: x_name, o: o_name },
            move_time,
            first_move_time,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveRequest {
    mark: Option<Value>,
    version: Option<Value>,
    cell: Option<Value>,
    row: Option<Value>,
    col: Option<Value>,
    point: Option<Value>,
}

impl Fields for MoveRequest {
    const EXAMPLE: &str = r#"{"cell": 1}"#;
}

impl MoveRequest {
    pub fn parse(self, token: Option<TokenHash>) -> Result<Command> {
        let mark = read("mark", self.mark, fields::mark)?;
        let version = read("version", self.version, fields::version)?;
        let cell = read("cell", self.cell, fields::cell)?;
        let row = read("row", self.row, fields::integer)?;
        let col = read("col", self.col, fields::integer)?;
        let point = read("point", self.point, fields::point)?;
        let unclear = |field, fault| {
            let detail = format!("{field} is {fault}; send either cell, or row and col, or point");
            Err(Problem::invalid_field(field, detail))
        };
        let target = match (point, cell, row, col) {
            (Some(point), None, None, None) => Target::Point(point),
            (None, Some(cell), None, None) => Target::Cell(cell),
            (None, None, Some(row), Some(col)) => Target::Place { row, col },
            (_, Some(_), ..) => return unclear("cell", "named twice"),
            (Some(_), ..) => return unclear("point", "named twice"),
            (.., None, None) => return unclear("cell", "missing"),
            (.., None, Some(_)) => return unclear("row", "missing"),
            (.., Some(_), None) => return unclear("col", "missing"),
        };
        Ok(Command { action: Action::Move { target, mark }, version, token })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResignRequest {
    mark: Option<Value>,
    version: Option<Value>,
}

impl Fields for ResignRequest {
    const EXAMPLE: &str = r#"{"mark": "X"}"#;
}

impl ResignRequest {
    pub fn parse(self, token: Option<TokenHash>) -> Result<Command> {
        let action = Action::Resign { mark: read("mark", self.mark, fields::mark)? };
        Ok(Command { action, version: read("version", self.version, fields::version)?, token })
    }
}

/// For an undo or a rematch.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VersionOnly {
    version: Option<Value>,
}

impl Fields for VersionOnly {
    const EXAMPLE: &str = r#"{"version": 1}"#;
}

impl VersionOnly {
    pub fn parse(self, action: Action, token: Option<TokenHash>) -> Result<Command> {
        Ok(Command { action, version: read("version", self.version, fields::version)?, token })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    invite: Option<Value>,
    name: Option<Value>,
    token: Option<Value>,
}

pub struct Guest {
    pub invite: String,
    pub name: Option<Name>,
    pub token: Token,
}

impl Fields for JoinRequest {
    const EXAMPLE: &str = r#"{"invite": "K7QM-2XWD"}"#;
}

impl JoinRequest {
    pub fn parse(self) -> Result<Guest> {
        let invite = read("invite", self.invite, fields::text)?;
        let name = read("name", self.name, fields::name)?.flatten();
        let token = read("token", self.token, fields::token)?.unwrap_or_else(Token::random);
        let missing =
            || Problem::invalid_field("invite", "invite is missing; send the code that you got");
        Ok(Guest { invite: invite.ok_or_else(missing)?, name, token })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameQuery {
    after: Option<Value>,
}

impl GameQuery {
    /// The version to wait beyond.
    pub fn parse(self) -> Result<Option<u64>> {
        read("after", self.after, fields::version)
    }
}
