//! The names of things in Redis.

use crate::game::Invite;
use crate::store::id::GameId;

pub const GAME_PREFIX: &str = "tictactoe:game:";
pub const INVITE_PREFIX: &str = "tictactoe:invite:";
pub const UPTIME: &str = "tictactoe:uptime";

/// A game's key, which also names the channel that announces its changes.
pub fn game(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

/// It holds the game's id.
pub fn invite(invite: Invite) -> String {
    format!("{INVITE_PREFIX}{}", invite.reveal())
}
