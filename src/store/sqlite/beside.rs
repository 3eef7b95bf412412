//! The files that lie beside the store's own. They and the store are for their owner alone, since
//! whoever reads a game's id can play it.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub fn path(store: &Path, suffix: &str) -> PathBuf {
    let mut name = store.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Opens a file as it is, or creates it for this user alone.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}

/// Keeps other servers out until the file is dropped, or gives `None` if one has the store. SQLite's
/// own lock would keep backups out too.
pub fn lock(store: &Path) -> io::Result<Option<File>> {
    let lock = open_private(&path(store, "-lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(cause)) => Err(cause),
    }
}
