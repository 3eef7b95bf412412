//! Any text is refused with a remedy, or is a game.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| tictactoe_fuzz::check_moves(text));
