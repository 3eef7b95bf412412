//! Copying a SQLite store that may be in use, since the container image has no `sqlite3`.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::{Path, absolute};

use rusqlite::{Connection, OpenFlags};

/// `copy` appears only once it is whole and has been checked.
pub fn write(file: &Path, copy: &Path) -> io::Result<()> {
    let (shown_file, shown_copy) = (file.display(), copy.display());
    if !file.try_exists()? {
        let message =
            format!("there is no file {shown_file}; give the store's path, without sqlite:");
        return Err(io::Error::other(message));
    }
    if copy.try_exists()? {
        return Err(io::Error::other(format!("{shown_copy} exists already; choose a new name")));
    }
    let partial = copy.with_added_extension(format!("partial-{}", std::process::id()));
    let games = write_checked(file, &partial).map_err(|cause| {
        // There may be none yet.
        _ = fs::remove_file(&partial);
        io::Error::other(format!("cannot copy {shown_file} to {shown_copy}: {cause}"))
    })?;
    fs::rename(partial, copy)?;
    println!("copied {games} {} to {shown_copy}", if games == 1 { "game" } else { "games" });
    Ok(())
}

fn write_checked(file: &Path, copy: &Path) -> Result<u32, Box<dyn Error>> {
    let read = |path| -> Result<_, Box<dyn Error>> {
        Ok(Connection::open_with_flags(absolute(path)?, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
    };
    read(file)?
        .execute("VACUUM INTO ?", [absolute(copy)?.to_str().ok_or("its name is not UTF-8")?])?;
    File::options().write(true).open(copy)?.sync_all()?;
    Ok(read(copy)?.query_one("SELECT count(*) FROM games", [], |row| row.get(0))?)
}
