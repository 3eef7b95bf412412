//! A stored game as text, for people at a terminal.

use crate::engine::Move;
use crate::game::{Game, Status};

/// The board, a blank line, and how the game stands.
pub fn drawing(game: &Game) -> String {
    let played = |Move { mark, cell }| format!("{mark} played {}. ", game.variant().name_of(cell));
    let last_move = game.history().moves().next_back().map(played).unwrap_or_default();
    let standing = match game.status() {
        Status::Waiting => "A seat is still open.".to_owned(),
        Status::InProgress { turn } => match game.position().next_board() {
            None => format!("{turn} is to move."),
            Some(0) => format!("{turn} is to move in any open small board."),
            Some(number) => format!("{turn} is to move in small board {number}."),
        },
        Status::Won { winner } => format!("{winner} has won."),
        Status::Draw => "The game is a draw.".to_owned(),
        Status::Resigned { loser } => format!("{loser} resigned, so {} has won.", loser.opponent()),
        Status::Timeout { loser } => {
            format!("{loser} ran out of time, so {} has won.", loser.opponent())
        }
    };
    format!("{}\n{last_move}{standing}\n", game.position().drawing())
}
