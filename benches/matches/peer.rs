//! An outside program, spoken to in Gomocup's text protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use tictactoe::engine::variants::{Position, Variant};

use crate::referee::Player;

/// Some programs lose a command that comes right after their move.
const PAUSE: Duration = Duration::from_millis(10);

pub struct Peer {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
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
        let mut process = (Command::new(&command[0]).args(&command[1..]))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot run {}: {error}", command[0]));
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut settings =
            vec!["rule 0".to_owned(), format!("timeout_turn {}", allowance.as_millis())];
        // The protocol knows only five in a row.
        settings.extend(
            (variant != Variant::GOMOKU).then(|| format!("in_a_row {}", variant.in_a_row())),
        );
        settings.extend_from_slice(info);
        Self { process, output, variant, settings, answered: Instant::now() }
    }

    fn tell(&mut self, line: &str) {
        std::thread::sleep(PAUSE.saturating_sub(self.answered.elapsed()));
        writeln!(self.process.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn answer(&mut self) -> String {
        let is_chatter = |line: &String| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        let answer = self.output.by_ref().map(Result::unwrap).find(|line| !is_chatter(line));
        self.answered = Instant::now();
        answer.expect("it has quit")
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

    fn choose(&mut self, position: &Position, moves: &[u8], _: u32) -> u8 {
        self.tell("BOARD");
        for &cell in moves {
            let (row, col) = self.variant.place(cell);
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

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
