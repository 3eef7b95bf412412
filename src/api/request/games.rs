//! The requests that create, read and change games.

use serde::Deserialize;

use super::RequestBody;
use super::fields::{Field, Within};
use super::opening::SentOpening;
use super::position::{PositionFields, SentBoard, SentMoves};
use crate::api::problem::{Problem, Result};
use crate::engine::{Mark, Point, Strength, Variant};
use crate::game::{Action, Command, MoveTime, Name, Names, Player, Players, Setup, Target};
use crate::game::{Token, TokenHash};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    x: Field<Player>,
    o: Field<Player>,
    variant: Field<Variant>,
    board: Field<SentBoard>,
    turn: Field<Mark>,
    next_board: Field<Within<0, 9>>,
    moves: Field<SentMoves>,
    opening: Field<SentOpening>,
    strength: Field<Strength>,
    seed: Field<u32>,
    protected: Field<bool>,
    x_name: Field<Option<Name>>,
    o_name: Field<Option<Name>>,
    move_seconds: Field<MoveTime>,
    first_move_seconds: Field<MoveTime>,
}

impl RequestBody for NewGame {
    const EXAMPLE: &str = r#"{"x": "human", "o": "easy"}"#;

    fn correct(unknown_field: &str) -> Option<&'static str> {
        let is_level = ["level", "difficulty", "opponent", "ai"].contains(&unknown_field);
        is_level.then_some("the opponent's level goes in o")
    }
}

impl NewGame {
    pub fn parse(self) -> Result<Setup> {
        let Self { variant, board, turn, next_board, moves, .. } = self;
        let position = PositionFields { variant, board, turn, next_board, moves };
        let (history, opening) = match self.opening.0 {
            None => (position.history()?, None),
            Some(sent) => sent.start(position).map(|(history, it)| (history, Some(it)))?,
        };
        Ok(Setup {
            players: Players::with_defaults(self.x.0, self.o.0),
            strength: self.strength.0,
            history,
            opening,
            seed: self.seed.0.unwrap_or_else(rand::random),
            is_seed_chosen: self.seed.0.is_some(),
            protected: self.protected.0,
            names: Names { x: self.x_name.0.flatten(), o: self.o_name.0.flatten() },
            move_time: self.move_seconds.0,
            first_move_time: self.first_move_seconds.0,
        })
    }
}

const HOW_TO_MOVE: &str =
    "send either cell, or row and col, or point, and note that cells count from 1";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveRequest {
    cell: Field<i64>,
    row: Field<i64>,
    col: Field<i64>,
    point: Field<Point>,
    mark: Field<Mark>,
    version: Field<u64>,
}

impl RequestBody for MoveRequest {
    const EXAMPLE: &str = r#"{"cell": 1}"#;

    fn correct(_: &str) -> Option<&'static str> {
        Some(HOW_TO_MOVE)
    }
}

impl MoveRequest {
    pub fn parse(self, token: Option<TokenHash>) -> Result<Command> {
        let unclear = |field, fault| {
            let detail = format!("{field} is {fault}; {HOW_TO_MOVE}");
            Err(Problem::invalid_field(field, detail))
        };
        let target = match (self.point.0, self.cell.0, self.row.0, self.col.0) {
            (Some(point), None, None, None) => Target::Point(point),
            (None, Some(cell), None, None) => Target::Cell(cell),
            (None, None, Some(row), Some(col)) => Target::RowAndCol { row, col },
            (_, Some(_), ..) => return unclear("cell", "named twice"),
            (Some(_), ..) => return unclear("point", "named twice"),
            (.., None, None) => return unclear("cell", "missing"),
            (.., None, Some(_)) => return unclear("row", "missing"),
            (.., Some(_), None) => return unclear("col", "missing"),
        };
        let action = Action::Move { target, mark: self.mark.0 };
        Ok(Command::new(action, self.version.0, token))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResignRequest {
    mark: Field<Mark>,
    version: Field<u64>,
}

impl RequestBody for ResignRequest {
    const EXAMPLE: &str = r#"{"mark": "X"}"#;
}

impl ResignRequest {
    pub fn command(self, token: Option<TokenHash>) -> Command {
        Command::new(Action::Resign { mark: self.mark.0 }, self.version.0, token)
    }
}

/// For an undo or a rematch.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VersionOnly {
    version: Field<u64>,
}

impl RequestBody for VersionOnly {
    const EXAMPLE: &str = r#"{"version": 1}"#;
}

impl VersionOnly {
    pub fn command(self, action: Action, token: Option<TokenHash>) -> Command {
        Command::new(action, self.version.0, token)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    invite: Field<String>,
    name: Field<Option<Name>>,
    token: Field<Token>,
}

pub struct Guest {
    pub invite: String,
    pub name: Option<Name>,
    pub token: Token,
}

impl RequestBody for JoinRequest {
    const EXAMPLE: &str = r#"{"invite": "K7QM-2XWD"}"#;
}

impl JoinRequest {
    pub fn parse(self) -> Result<Guest> {
        Ok(Guest {
            invite: InviteOnly { invite: self.invite }.parse()?,
            name: self.name.0.flatten(),
            token: self.token.0.unwrap_or_else(Token::random),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InviteOnly {
    invite: Field<String>,
}

impl RequestBody for InviteOnly {
    const EXAMPLE: &str = JoinRequest::EXAMPLE;
}

impl InviteOnly {
    pub fn parse(self) -> Result<String> {
        let missing = "invite is missing; send the code that you got";
        self.invite.0.ok_or_else(|| Problem::invalid_field("invite", missing))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameQuery {
    /// The version to wait beyond.
    pub after: Field<u64>,
}
