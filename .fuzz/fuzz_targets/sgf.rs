//! Any text that starts as SGF is refused with a remedy, or is a game that is saved and reads back.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| tictactoe_fuzz::check_moves(&format!("(;{text}")));
