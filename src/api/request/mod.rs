//! What each route takes, and the domain types that it stands for.
//!
//! Fields are declared in the order in which their faults are named. What a type cannot say is
//! checked afterwards: the board, then the position, then the cell.

mod analysis;
mod formats;
mod games;
mod position;

pub use self::analysis::{
    BestMoveQuery, GameTreeQuery, LevelsQuery, ReviewQuery, check_reviewable,
};
pub use self::games::{GameQuery, JoinRequest, MoveRequest, NewGame, ResignRequest, VersionOnly};

/// For a route that takes nothing.
#[derive(serde::Deserialize)]
pub struct Nothing {}
