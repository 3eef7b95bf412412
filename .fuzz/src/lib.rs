//! What the targets for the readers of games share.

use tictactoe::engine::notation::SgfInfo;
use tictactoe::engine::{History, Mark, Position, Variant};

/// `text` must be refused with a remedy, or be a game that reads back from its own SGF.
pub fn check_moves(text: &str) {
    let read = |text: &str| {
        let mut game = History::new(Position::empty(Variant::GOMOKU, Mark::X));
        game.play_list(text).map(|()| game)
    };
    match read(text) {
        Err(fault) => assert!(fault.to_string().contains("; ")),
        Ok(game) => assert_eq!(read(&game.sgf(SgfInfo::default()).unwrap()), Ok(game)),
    }
}
