//! Another process, spoken to in lines.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Program {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Program {
    /// `command` is its path and its arguments.
    pub fn start(command: &[impl AsRef<OsStr>]) -> Self {
        let mut process = (Command::new(&command[0]).args(&command[1..]))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| {
                panic!("cannot run {}: {error}", command[0].as_ref().display())
            });
        Self { output: BufReader::new(process.stdout.take().unwrap()).lines(), process }
    }

    pub fn tell(&mut self, line: &str) {
        self.process.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    pub fn line(&mut self) -> String {
        self.output.next().expect("the other program has quit").unwrap()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended by itself.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
