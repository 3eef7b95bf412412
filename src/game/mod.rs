//! One match: who plays it, what has happened, and which changes it allows.
//!
//! This is a plain state machine. Every rule lives here, so the stores cannot disagree about one.

mod ai;
mod command;
mod packed;
mod players;
mod seats;
mod setup;
mod state;
mod status;
mod target;

pub use ai::{Answer, Question};
pub use command::{Action, Applied, Command, Refusal};
pub use packed::Packed;
pub use players::{NoSuchLevel, Player, Players};
pub use seats::{Seats, Token, TokenHash, Tokens};
pub use setup::{Creation, Setup, SetupError};
pub use state::{Change, Game};
pub use status::Status;
pub use target::{OffBoard, Target};
