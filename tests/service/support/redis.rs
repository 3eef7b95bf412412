//! A real Redis on a free port. `REDIS_SERVER` names another program, such as `valkey-server`.

use std::process::Command;

use redis::FromRedisValue;
use tempfile::TempDir;

use super::{Process, free_port};

pub struct Redis {
    pub process: Process,
    pub port: u16,
    settings: Vec<String>,
    data: TempDir,
}

impl Redis {
    pub fn program() -> Command {
        Command::new(std::env::var_os("REDIS_SERVER").unwrap_or("redis-server".into()))
    }

    pub async fn start(settings: &[&str]) -> Self {
        let (port, data) = (free_port(), TempDir::new().unwrap());
        let settings: Vec<String> = settings.iter().map(ToString::to_string).collect();
        Self { process: launch(port, &settings, &data).await, port, settings, data }
    }

    /// Kills it, and starts it again from what it has on disk.
    pub async fn restart(&mut self) {
        self.process.kill();
        self.process = launch(self.port, &self.settings, &self.data).await;
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn ask<T: FromRedisValue>(&self, command: &[&str]) -> T {
        let mut connection = redis::Client::open(self.url()).unwrap();
        redis::cmd(command[0]).arg(&command[1..]).query(&mut connection).unwrap()
    }

    pub fn tell(&self, command: &[&str]) {
        self.ask::<redis::Value>(command);
    }
}

async fn launch(port: u16, settings: &[String], data: &TempDir) -> Process {
    let mut command = Redis::program();
    command.args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", ""]);
    command.args(settings).current_dir(data);
    let process = Process::spawn(command);
    process.line_with("Ready to accept connections").await;
    process
}
