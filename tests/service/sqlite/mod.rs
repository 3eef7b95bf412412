//! What only the SQLite store does. The behaviour that it shares is in [`crate::store`].

mod copies;
mod durability;
mod files;

use std::path::PathBuf;

use tempfile::TempDir;

use crate::support::Server;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("games.db")
    }

    fn store(&self) -> String {
        format!("sqlite:{}", self.file().display())
    }

    fn connect(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.file()).unwrap()
    }

    async fn serve(&self, flags: &[&str]) -> Server {
        Server::start(&[&["--store", &self.store()], flags].concat()).await
    }
}
