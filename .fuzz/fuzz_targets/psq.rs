//! Any lines under Piskvork's heading are refused with a remedy, or are a game.
#![no_main]

libfuzzer_sys::fuzz_target!(|lines: &str| {
    tictactoe_fuzz::check_moves(&format!("Piskvorky 15x15, 11:11, 0\n{lines}"));
});
