//! A child process whose output can be awaited, and which ends with its test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};

use super::eventually;

pub struct Process {
    child: Child,
    output: Arc<Mutex<String>>,
}

impl Process {
    pub fn spawn(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let program = command.get_program().to_owned();
        let child = command
            .spawn()
            .unwrap_or_else(|error| panic!("cannot run {}: {error}", program.display()));
        let output = Arc::new(Mutex::new(String::new()));
        let sink = Arc::clone(&output);
        std::thread::spawn(move || {
            for line in BufReader::new(reader).lines().map_while(Result::ok) {
                sink.lock().unwrap().extend([&line, "\n"]);
            }
        });
        Self { child, output }
    }

    /// For one whose output goes elsewhere.
    pub fn adopt(child: Child) -> Self {
        Self { child, output: Arc::default() }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Standard output and standard error so far.
    pub fn output(&self) -> String {
        self.output.lock().unwrap().clone()
    }

    /// The first line of output that holds `text`, once there is one.
    pub async fn line_with(&self, text: &str) -> String {
        eventually(text, async || self.output().contains(text)).await;
        self.output().lines().find(|line| line.contains(text)).unwrap().to_owned()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        // On a busy machine, its other threads run on until one of them has taken the signal.
        let state = || std::fs::read_to_string(format!("/proc/{}/stat", self.id()));
        while name == "STOP" && state().is_ok_and(|state| !state.contains(") T ")) {
            std::thread::yield_now();
        }
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("an exit", async || self.child.try_wait().unwrap().is_some()).await;
        // The thread that reads the output lets go of it at its end.
        eventually("the end of the output", async || Arc::strong_count(&self.output) == 1).await;
        self.child.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("output of process {}:\n{}", self.id(), self.output());
        }
    }
}
