//! Keeping enough of the disk back that a full one can be emptied again.
//!
//! Even a deletion is first written to the log, and the log can start over only once it has been
//! folded into the file, which may have to grow for that. So a file of zeros beside it holds that
//! room, and is given up when the disk runs out.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// For the log, once it has been folded in.
const SPARE_BYTES: u64 = 128 * 1024;

pub struct Reserve {
    database: PathBuf,
    path: PathBuf,
    zeros: File,
}

impl Reserve {
    pub fn create(database: &Path, path: PathBuf) -> io::Result<Self> {
        let zeros = File::options().append(true).create(true).open(&path)?;
        zeros.set_len(0)?;
        Ok(Self { database: database.to_owned(), path, zeros })
    }

    /// Holds the room for the database to grow to `bytes`.
    pub fn cover(&self, bytes: u64) -> io::Result<()> {
        let wanted = bytes.saturating_sub(self.database.metadata()?.len()) + SPARE_BYTES;
        match wanted.checked_sub(self.zeros.metadata()?.len()) {
            // Making a file longer without writing to it would take no room.
            Some(lacking) => io::copy(&mut io::repeat(0).take(lacking), &mut &self.zeros).map(drop),
            None => self.zeros.set_len(wanted),
        }
    }

    pub fn release(&self) -> io::Result<()> {
        self.zeros.set_len(0)
    }
}

impl Drop for Reserve {
    fn drop(&mut self) {
        if let Err(cause) = std::fs::remove_file(&self.path) {
            tracing::warn!(%cause, "cannot remove {}", self.path.display());
        }
    }
}
