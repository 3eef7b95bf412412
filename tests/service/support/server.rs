//! The `tictactoe` binary, serving on a free port.

use std::ops::Deref;
use std::process::Command;

use super::{Client, Process, Redis};

/// The binary, with none of its settings inherited from whoever runs the tests.
pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    for (name, _) in std::env::vars_os() {
        if name == "PORT" || name.to_string_lossy().starts_with("TICTACTOE_") {
            command.env_remove(name);
        }
    }
    command
}

pub struct Server {
    pub process: Process,
    client: Client,
    /// A store that lives as long as the server does.
    store: Option<Box<dyn Send + Sync>>,
}

impl Server {
    pub async fn start(flags: &[&str]) -> Self {
        let mut command = binary();
        command.args(["--port", "0"]).args(flags);
        Self::run(command).await
    }

    pub async fn on(redis: &Redis) -> Self {
        Self::start(&["--store", &redis.url()]).await
    }

    pub async fn run(command: Command) -> Self {
        let process = Process::spawn(command);
        let line = process.line_with("listening on http://").await;
        let address = line.split_once("http://").unwrap().1.split('"').next().unwrap();
        Self { client: Client::new(address.parse().unwrap()), process, store: None }
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

#[derive(Clone, Copy)]
pub enum Store {
    Memory,
    Sqlite,
    Redis,
}

impl Store {
    pub async fn serve(self, flags: &[&str]) -> Server {
        match self {
            Self::Memory => Server::start(flags).await,
            Self::Sqlite => {
                let folder = tempfile::TempDir::new().unwrap();
                let store = format!("sqlite:{}", folder.path().join("games.db").display());
                let mut server = Server::start(&[&["--store", &store], flags].concat()).await;
                server.store = Some(Box::new(folder));
                server
            }
            Self::Redis => {
                let redis = Redis::start(&[]).await;
                let mut server = Server::start(&[&["--store", &redis.url()], flags].concat()).await;
                server.store = Some(Box::new(redis));
                server
            }
        }
    }
}
