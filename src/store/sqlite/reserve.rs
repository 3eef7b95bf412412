//! Keeping enough of the disk back that a full one can be emptied again.
//!
//! Even a deletion is first written to the log, and the log can start over only once it has been
//! folded into the file, which may have to grow for that. So a file of noise beside it holds that
//! room, and is given up when the disk runs out.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::beside;

/// For the log, once it has been folded in.
const SPARE_BYTES: u64 = 128 * 1024;

pub struct Reserve {
    database: PathBuf,
    path: PathBuf,
    filler: File,
}

impl Reserve {
    pub fn create(database: &Path) -> io::Result<Self> {
        let path = beside::path(database, "-reserve");
        let filler = beside::open_private(&path)?;
        filler.set_len(0)?;
        Ok(Self { database: database.to_owned(), path, filler })
    }

    /// Holds the room for the database to grow to `bytes`.
    pub fn cover(&self, bytes: u64) -> io::Result<()> {
        let wanted = bytes.saturating_sub(self.database.metadata()?.len()) + SPARE_BYTES;
        let mut filler = &self.filler;
        let Some(lacking) = wanted.checked_sub(filler.seek(SeekFrom::End(0))?) else {
            return filler.set_len(wanted);
        };
        // A hole takes no room, and nor do zeros on a file system that compresses.
        let mut noise = vec![0; usize::try_from(lacking).map_err(io::Error::other)?];
        rand::fill(&mut noise[..]);
        filler.write_all(&noise)
    }

    pub fn release(&self) -> io::Result<()> {
        self.filler.set_len(0)
    }
}

impl Drop for Reserve {
    fn drop(&mut self) {
        if let Err(cause) = std::fs::remove_file(&self.path) {
            tracing::warn!(%cause, "cannot remove {}", self.path.display());
        }
    }
}
