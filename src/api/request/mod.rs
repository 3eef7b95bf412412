//! What each route takes, and the domain types that it stands for.

mod analysis;
mod boards;
mod fields;
mod games;
mod opening;
mod position;

use serde::de::DeserializeOwned;

pub use self::analysis::{BestMoveQuery, GameBestMoveQuery, GameTreeQuery, LevelsQuery};
pub use self::analysis::{PositionQuery, Question, Tracing};
pub use self::boards::{BoardQuery, Form, GameBoardQuery, Rendering};
pub use self::games::{
    GameQuery, InviteOnly, JoinRequest, MoveRequest, NewGame, ResignRequest, VersionOnly,
};

/// The fields of a JSON body.
pub trait RequestBody: DeserializeOwned {
    /// A good body, to show to whoever sent a bad one.
    const EXAMPLE: &str;

    /// What to say of an unknown field that newcomers often send, in place of the list of fields.
    fn correct(_unknown_field: &str) -> Option<&'static str> {
        None
    }
}

/// For a route that takes nothing.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

impl RequestBody for Nothing {
    const EXAMPLE: &str = "{}";
}
