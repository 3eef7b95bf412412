//! Cutting a manager's input into commands, in bounded memory.

use std::io::{self, BufRead, Read};

use tictactoe::engine::Variant;

use super::Complaint;

const MAX_LINE_BYTES: u16 = 4096;
/// No board has more cells.
const MAX_LISTED: usize = (Variant::MAX_SIDE as usize).pow(2);
/// Each of these is followed by a line for each stone, and then `DONE`.
const BLOCKS: [&str; 3] = ["BOARD", "YXBOARD", "SWAP2BOARD"];

/// A command in capitals.
pub struct Command {
    pub name: String,
    pub argument: String,
    /// The lines up to `DONE`, if the command has such. Of too many, one more than any board can
    /// hold is kept.
    pub stones: Vec<String>,
}

/// The commands of a manager, up to `END` or the end of its input.
pub struct Commands<R> {
    input: R,
    /// A command that awaits its `DONE`, or what was wrong with one of its lines.
    open: Option<Result<Command, Complaint>>,
}

impl<R: BufRead> Commands<R> {
    pub const fn new(input: R) -> Self {
        Self { input, open: None }
    }

    pub fn read(&mut self) -> io::Result<Option<Result<Command, Complaint>>> {
        while let Some(line) = self.line()? {
            let line = match (line, &mut self.open) {
                (Ok(line), _) => line,
                (Err(fault), None) => return Ok(Some(Err(fault))),
                (Err(fault), Some(open)) => {
                    *open = Err(fault);
                    continue;
                }
            };
            let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let command =
                Command { name: name.into(), argument: argument.trim().into(), stones: Vec::new() };
            match (name, &mut self.open) {
                ("END", _) => break,
                ("DONE", Some(_)) => return Ok(self.open.take()),
                ("INFO", _) => return Ok(Some(Ok(command))),
                ("", _) => {}
                (_, Some(Ok(open))) if open.stones.len() <= MAX_LISTED => open.stones.push(line),
                (_, Some(_)) => {}
                (_, None) if BLOCKS.contains(&name) => self.open = Some(Ok(command)),
                (_, None) => return Ok(Some(Ok(command))),
            }
        }
        Ok(None)
    }

    fn line(&mut self) -> io::Result<Option<Result<String, Complaint>>> {
        let (mut bytes, with_line_end) = (Vec::new(), u64::from(MAX_LINE_BYTES) + 2);
        if self.input.by_ref().take(with_line_end).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let length = bytes.iter().filter(|byte| !b"\r\n".contains(byte)).count();
        if length > MAX_LINE_BYTES.into() {
            if !bytes.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
            }
            return Ok(Some(Err(format!("a line may have {MAX_LINE_BYTES} bytes"))));
        }
        Ok(Some(Ok(String::from_utf8_lossy(&bytes).trim().to_uppercase())))
    }
}
