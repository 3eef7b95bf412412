//! What each route takes, and the domain types that it stands for.
//!
//! Serde names whichever bad field the client sent first, but clients are promised one order: an
//! unknown or repeated name, then the fields in a fixed order, then the board. So each struct
//! takes any JSON value in its fields, and its `parse` reads them in that order.

mod analysis;
mod fields;
mod games;

pub use self::analysis::{
    BestMoveQuery, GameTreeQuery, LevelsQuery, ReviewQuery, check_reviewable,
};
pub use self::games::{GameQuery, JoinRequest, MoveRequest, NewGame, ResignRequest, VersionOnly};

/// For a route that takes nothing.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}
