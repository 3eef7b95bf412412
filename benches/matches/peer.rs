//! An outside program, spoken to in Gomocup's text protocol.

use std::time::{Duration, Instant};

use tictactoe::engine::{Cell, Position, Variant};

use crate::program::Program;
use crate::referee::Player;

/// Some programs lose a command that comes right after their move.
const PAUSE: Duration = Duration::from_millis(10);

pub struct Peer {
    program: Program,
    variant: Variant,
    settings: Vec<String>,
    answered: Instant,
}

impl Peer {
    pub fn start(
        command: &[String],
        variant: Variant,
        allowance: Duration,
        info: &[String],
    ) -> Self {
        let rule = match variant {
            Variant::GOMOKU_EXACT => 1,
            Variant::RENJU => 4,
            _ => 0,
        };
        let mut settings =
            vec![format!("rule {rule}"), format!("timeout_turn {}", allowance.as_millis())];
        // The protocol knows only five in a row.
        settings
            .extend((variant.in_a_row() != 5).then(|| format!("in_a_row {}", variant.in_a_row())));
        settings.extend_from_slice(info);
        Self { program: Program::start(command), variant, settings, answered: Instant::now() }
    }

    fn tell(&mut self, line: &str) {
        std::thread::sleep(PAUSE.saturating_sub(self.answered.elapsed()));
        self.program.tell(line);
    }

    fn answer(&mut self) -> String {
        let is_chatter = |line: &String| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        let answer = std::iter::repeat_with(|| self.program.line()).find(|line| !is_chatter(line));
        self.answered = Instant::now();
        answer.unwrap()
    }
}

impl Player for Peer {
    fn new_game(&mut self) {
        match (self.variant.cols(), self.variant.rows()) {
            (cols, rows) if cols == rows => self.tell(&format!("START {cols}")),
            (cols, rows) => self.tell(&format!("RECTSTART {cols},{rows}")),
        }
        assert_eq!(self.answer().trim(), "OK");
        for setting in self.settings.clone() {
            self.tell(&format!("INFO {setting}"));
        }
    }

    fn choose(&mut self, position: &Position, moves: &[Cell], _: u32) -> Cell {
        self.tell("BOARD");
        for &cell in moves {
            let (row, col) = self.variant.row_and_col(cell);
            let owner = if position.get(cell) == position.turn() { 1 } else { 2 };
            self.tell(&format!("{},{},{owner}", col - 1, row - 1));
        }
        self.tell("DONE");
        let answer = self.answer();
        let from_one = |number: &str| Some(number.trim().parse::<u8>().ok()? + 1);
        let cell = answer
            .split_once(',')
            .and_then(|(col, row)| self.variant.cell(from_one(row)?, from_one(col)?));
        cell.unwrap_or_else(|| panic!("it answered {answer:?}"))
    }
}
