//! What each route takes, and the domain types that it stands for.
//!
//! Serde names whichever bad field the client sent first, but clients are promised one order: an
//! unknown or repeated name, then the fields in a fixed order, then the board. So each struct
//! takes any JSON value in its fields, and its `parse` reads them in that order.

mod analysis;
mod fields;
mod games;

use serde::de::DeserializeOwned;

pub use self::analysis::{
    BestMoveQuery, GameBestMoveQuery, GameTreeQuery, LevelsQuery, Question, ReviewQuery,
};
pub use self::games::{GameQuery, JoinRequest, MoveRequest, NewGame, ResignRequest, VersionOnly};

/// The fields of a body.
pub trait Fields: DeserializeOwned {
    /// A good one, to show to whoever sent a bad one.
    const EXAMPLE: &str;
}

/// For a route that takes nothing.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

impl Fields for Nothing {
    const EXAMPLE: &str = "{}";
}
