//! Any text is refused with a remedy, or is a board that reads back and can be analysed. The first
//! two bytes choose the board's size.
#![no_main]

use tictactoe::engine::notation::ParsePositionError;
use tictactoe::engine::{Limits, Position, Searcher, Variant};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &str)| {
    let [rows, cols] =
        [input.0, input.1].map(|byte| if byte < 200 { 3 + byte % 3 } else { 3 + byte % 13 });
    let variant = Variant::new(rows, cols, rows.max(cols).min(5)).unwrap();
    match Position::parse(variant, input.2, None) {
        Err(ParsePositionError::Board(fault)) => {
            assert!(fault.to_string().starts_with("found") && fault.to_string().contains("; "));
        }
        Err(_) => {}
        Ok(position) => {
            assert_eq!(Position::parse(variant, &position.to_string(), None), Ok(position));
            let analysis = Searcher::new().analyse(&position, Limits::positions(50));
            assert_eq!(analysis.moves.is_empty(), position.turn().is_none());
        }
    }
});
