//! One game: who plays it, what has happened, and which changes it allows.
//!
//! This is a plain state machine, which is told the time. Every rule lives here, so the stores cannot
//! disagree about one. A [`Game`] is made in [`setup`], read in [`state`] and changed in [`change`].

mod ai;
mod change;
mod command;
mod extras;
mod invite;
mod opening;
mod packed;
mod players;
mod seats;
mod setup;
mod state;
mod status;
mod time;

pub use ai::{AiError, AiMoves, AiTurn, Attempt};
pub use command::{Action, Applied, Command, OffBoard, Refusal, Target};
pub use extras::{Extras, Opening, Tally};
pub use invite::Invite;
pub use packed::Packed;
pub use players::{BySide, Name, Names, NoExpert, NoSuchLevel, Player, Players};
pub use seats::{Seats, Token, TokenHash, Tokens};
pub use setup::{Parts, Setup, SetupError};
pub use state::{Change, Game};
pub use status::Status;
pub use time::{MoveTime, Outage, Timestamp};
