//! Copying a store, and putting a copy back.

use std::error::Error;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, absolute};

use rusqlite::{Connection, OpenFlags};
use tempfile::{NamedTempFile, TempDir};

use super::beside;
use super::file::{self, FileError};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Copies the SQLite store in `file` to the new file `copy`, and returns the number of its games.
///
/// It only reads the store, which a server may be using. The copy appears once it is whole and has
/// been checked, and only its owner can read it.
///
/// # Errors
///
/// If `copy` exists, or `file` is no store that can be read. The message says which.
pub fn backup(file: &Path, copy: &Path) -> io::Result<u32> {
    let (shown_file, shown_copy) = (file.display(), copy.display());
    let exists = || io::Error::other(format!("{shown_copy} exists already; choose a new name"));
    if !file.try_exists()? {
        return Err(io::Error::other(format!("there is no file {shown_file}; check the path")));
    }
    if copy.try_exists()? {
        return Err(exists());
    }
    let failed =
        |cause| io::Error::other(format!("cannot copy {shown_file} to {shown_copy}: {cause}"));
    let (draft, games) = draft(file, copy).map_err(failed)?;
    match draft.persist_noclobber(copy) {
        Ok(_) => Ok(games),
        Err(fault) if fault.error.kind() == ErrorKind::AlreadyExists => Err(exists()),
        Err(fault) => Err(failed(fault.into())),
    }
}

/// What [`restore`] has done.
#[derive(Debug)]
#[non_exhaustive]
pub struct Restored {
    /// The number of games that the store has now.
    pub games: u32,
    /// The new folder beside the store that holds the replaced file, if there was one.
    pub set_aside: Option<PathBuf>,
}

/// Replaces the SQLite store in `file` by `copy`. The replaced file is kept, in case it was the
/// wrong one.
///
/// # Errors
///
/// If a server is using the store, or `copy` is no store that can be read. The store is then as it was.
pub fn restore(copy: &Path, file: &Path) -> io::Result<Restored> {
    replace(copy, file).map_err(|cause| {
        io::Error::other(format!(
            "cannot restore {} to {}: {cause}",
            copy.display(),
            file.display()
        ))
    })
}

fn replace(copy: &Path, file: &Path) -> Result<Restored> {
    // The other files lie beside the one that a link leads to.
    let file = file.canonicalize().or_else(|_| absolute(file))?;
    if file.is_dir() {
        return Err("the target is a folder; name the store's file".into());
    }
    let (draft, games) =
        draft(copy, &file).map_err(|cause| format!("while reading the copy: {cause}"))?;
    let _lock = beside::lock(&file)?.ok_or(FileError::InUse)?;
    let set_aside = set_aside(&file)?;
    draft.persist(&file)?;
    Ok(Restored { games, set_aside })
}

/// Moves a store and the files that belong to it into a new folder, if there are any.
fn set_aside(file: &Path) -> Result<Option<PathBuf>> {
    let parts = ["", "-wal", "-shm", "-uptime"].map(|suffix| beside::path(file, suffix));
    if !parts.iter().any(|part| part.exists()) {
        return Ok(None);
    }
    let parent = file.parent().ok_or("that is no file's name")?;
    let folder = TempDir::with_prefix_in("replaced-", parent)?.keep();
    for part in parts.iter().filter(|part| part.exists()) {
        fs::rename(part, folder.join(part.strip_prefix(parent)?))?;
    }
    Ok(Some(folder))
}

/// A checked copy of `source` in the folder of `target`, and the number of its games.
fn draft(source: &Path, target: &Path) -> Result<(NamedTempFile, u32)> {
    let (source, target) = (source.canonicalize()?, absolute(target)?);
    let folder = target.parent().ok_or("that is no file's name")?;
    let draft = NamedTempFile::new_in(folder)?;

    let scratch = TempDir::new_in(folder)?;
    let stand_in = scratch.path().join("store");
    let readable = if copy_if_stopped(&source, &stand_in)? { &stand_in } else { &source };
    let name = draft.path().to_str().ok_or("its folder's name is not UTF-8")?;
    open(readable)?.execute("VACUUM INTO ?", [name])?;
    draft.as_file().sync_all()?;

    let games = file::count_games(&open(draft.path())?)?;
    Ok((draft, games))
}

/// To read a store that nobody has open, SQLite would create files beside it. So that one is read
/// from a plain copy.
fn copy_if_stopped(source: &Path, stand_in: &Path) -> io::Result<bool> {
    let is_open = || beside::path(source, "-shm").try_exists();
    let changed_at = || source.metadata()?.modified();
    if is_open()? {
        return Ok(false);
    }
    let before = changed_at()?;
    for suffix in ["", "-wal"] {
        if let Ok(mut from) = fs::File::open(beside::path(source, suffix)) {
            io::copy(&mut from, &mut beside::open_private(&beside::path(stand_in, suffix))?)?;
        } else if beside::path(source, suffix).try_exists()? {
            return Err(io::Error::other("this user may not read it; run this as its owner"));
        }
    }
    // A server may have started meanwhile.
    Ok(!is_open()? && changed_at()? == before)
}

fn open(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}
