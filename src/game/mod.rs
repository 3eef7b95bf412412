//! One match: who plays it, what has happened, and which changes it allows.
//!
//! This is a plain state machine, which is told the time. Every rule lives here, so the stores cannot
//! disagree about one.

mod ai;
mod authority;
mod change;
mod clock;
mod command;
mod extras;
mod invite;
mod name;
mod packed;
mod players;
mod rematch;
mod restore;
mod seats;
mod setup;
mod state;
mod status;
mod target;
mod time;

pub use ai::{Answer, Question};
pub use command::{Action, Applied, Command, Refusal};
pub use extras::{Extras, Tally};
pub use invite::Invite;
pub use name::{Name, Names};
pub use packed::Packed;
pub use players::{BySide, NoSuchLevel, Player, Players};
pub use restore::Facts;
pub use seats::{Seats, Token, TokenHash, Tokens};
pub use setup::{Creation, Setup, SetupError};
pub use state::{Change, Game};
pub use status::Status;
pub use target::{OffBoard, Target};
pub use time::{MoveTime, Timestamp};
