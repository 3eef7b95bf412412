//! Any text is refused with a reason, or is a board that reads back and can be analysed.
#![no_main]

use tictactoe::engine::{Analysis, Board, Position};

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Board>() {
    Err(error) => assert!(error.to_string().starts_with("found")),
    Ok(board) => {
        assert_eq!(board.to_string().parse(), Ok(board));
        if let Ok(position) = Position::new(board, None) {
            assert_eq!(Analysis::of(position).best_move().is_some(), position.turn().is_some());
        }
    }
});
