//! Playing as an engine for a tournament manager, in Gomocup's protocol. `docs/gomocup.md` has it.

mod allowance;
mod goban;

use std::io::{self, BufRead, Write};
use std::time::Instant;

use tictactoe::engine::{Ai, Limits, Searcher};

use self::allowance::Allowance;
use self::goban::Goban;

const ABOUT: &str = concat!(r#"name="tictactoe", version=""#, env!("CARGO_PKG_VERSION"), r#"""#);

/// What goes after `ERROR`.
type Complaint = String;

/// Answers commands until `END`, or the end of `input`.
pub fn play(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut engine = Engine::default();
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).trim().to_uppercase();
        if line == "END" {
            break;
        }
        if let Some(answer) = engine.answer(&line) {
            writeln!(output, "{}", answer.unwrap_or_else(|fault| format!("ERROR {fault}")))?;
            output.flush()?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Engine {
    /// There is none before `START`.
    board: Option<Goban>,
    /// The lines since a `BOARD` that has not had its `DONE`.
    listed: Option<Vec<String>>,
    rule: u64,
    allowance: Allowance,
    searcher: Searcher,
}

impl Engine {
    fn answer(&mut self, line: &str) -> Option<Result<String, Complaint>> {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = argument.trim_start();
        let ok = |()| "OK".to_owned();
        Some(match (command, &mut self.listed) {
            ("", _) => return None,
            ("INFO", _) => {
                self.take_note(argument);
                return None;
            }
            ("DONE", Some(_)) => {
                let stones = self.listed.take()?;
                self.move_on(|board| board.with_only(&stones))
            }
            (_, Some(stones)) => {
                stones.push(line.to_owned());
                return None;
            }
            ("BOARD", _) => {
                self.listed = Some(Vec::new());
                return None;
            }
            ("START", _) => self.start(&format!("{argument},{argument}")).map(ok),
            ("RECTSTART", _) => self.start(argument).map(ok),
            ("RESTART", _) => {
                self.allowance.start_game();
                self.change(|board| board.with_only(&[])).map(ok)
            }
            ("TAKEBACK", _) => self.change(|board| board.without(argument)).map(ok),
            ("BEGIN", _) => self.move_on(|board| Ok(board.clone())),
            ("TURN", _) => self.move_on(|board| board.with_theirs(argument)),
            ("ABOUT", _) => Ok(ABOUT.to_owned()),
            _ => Ok(format!("UNKNOWN the command {command:?} is not supported")),
        })
    }

    /// A setting has no answer, so one that is not understood is passed over.
    fn take_note(&mut self, setting: &str) {
        let Some((key, value)) = setting.split_once(char::is_whitespace) else { return };
        let Ok(value) = value.trim().parse::<i128>() else { return };
        // A manager may report a clock that has run out as negative.
        let value = u64::try_from(value.max(0)).unwrap_or(u64::MAX);
        if key == "RULE" {
            self.rule = value;
        } else {
            self.allowance.set(key, value);
        }
    }

    fn start(&mut self, size: &str) -> Result<(), Complaint> {
        let board = Goban::new(size)?;
        board.check_size(self.rule)?;
        self.board = Some(board);
        self.allowance.start_game();
        Ok(())
    }

    fn board(&self) -> Result<&Goban, Complaint> {
        self.board.as_ref().ok_or_else(|| "there is no board yet; send START first".to_owned())
    }

    fn change(
        &mut self,
        change: impl FnOnce(&Goban) -> Result<Goban, Complaint>,
    ) -> Result<(), Complaint> {
        self.board = Some(change(self.board()?)?);
        Ok(())
    }

    /// Makes the `change` and then a move, or neither.
    fn move_on(
        &mut self,
        change: impl FnOnce(&Goban) -> Result<Goban, Complaint>,
    ) -> Result<String, Complaint> {
        let mut board = change(self.board()?)?;
        let position = board.position(self.rule)?;
        let time = Some(self.allowance.time(board.free_cells()));
        let limits = Limits { time, ..Limits::positions(self.allowance.nodes()) };
        let started = Instant::now();
        let choice =
            self.searcher.search(&position, Ai::BEST, limits).map_err(|it| it.to_string())?;
        self.allowance.spend(started.elapsed());
        let answer = board.take(choice.cell);
        self.board = Some(board);
        Ok(answer)
    }
}
