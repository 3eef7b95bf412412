//! Opening the file, and writing nothing to it until it is known to be ours, sound and free.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::beside;
use super::reserve::Reserve;

/// `TicT`, in the file's header.
const APPLICATION_ID: i32 = 0x5469_6354;
/// The version of the tables. The records in them have a format number of their own.
const LAYOUT: i32 = 1;
pub const BUSY_LIMIT: Duration = Duration::from_secs(1);
pub const DESCRIPTION: &str = "games are kept in SQLite, and survive a restart or a power cut";

// Games have no index by expiry, which would triple the pages that a move writes.
const TABLES: &str = "
    CREATE TABLE games (
        id BLOB PRIMARY KEY, expires_at_ms INTEGER NOT NULL, record TEXT NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE invites (
        code TEXT PRIMARY KEY, expires_at_ms INTEGER NOT NULL, game BLOB NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX invites_by_expiry ON invites (expires_at_ms);";

// A commit reaches the disk before it returns, and nothing is written outside the file's folder.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -32768;
    PRAGMA wal_autocheckpoint = 8000;
    PRAGMA journal_size_limit = 67108864;";

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it is not a file of tictactoe's games; choose another path")]
    Foreign,
    #[error("it is damaged ({0}); restore a backup, or move it away to start afresh")]
    Damaged(String),
    #[error(
        "it is from a newer release, with layout {0} where this one has {LAYOUT}; run that release"
    )]
    Newer(i32),
    #[error("it is in use by another process; stop that, or use Redis for several replicas")]
    InUse,
    #[error(
        "it is a backup, and {} is left from the file that it has replaced; delete that, or use \
         tictactoe restore", .0.display()
    )]
    StaleLog(PathBuf),
    #[error("{0}; see that its folder exists, has room, and can be written by this user")]
    Inaccessible(String),
    #[error(
        "--store takes a plain path, and neither SQLite's special names nor its options; \
         write --store sqlite:games.db for a file, or --store memory for none"
    )]
    NotAPath,
    #[error(
        "{} belongs to user {owner}, and the server runs as user {user}; \
         give it to that user, as with: chown {user} {}", path.display(), path.display()
    )]
    OtherOwner { path: PathBuf, owner: u32, user: u32 },
}

impl From<rusqlite::Error> for FileError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::InUse,
            _ => Self::Inaccessible(error.to_string()),
        }
    }
}

impl From<std::io::Error> for FileError {
    fn from(error: std::io::Error) -> Self {
        Self::Inaccessible(error.to_string())
    }
}

pub struct OpenFile {
    pub connection: Connection,
    /// Those in the file, expired or not.
    pub games: usize,
    pub reserve: Reserve,
    _lock: File,
}

pub fn open(path: &Path) -> Result<OpenFile, FileError> {
    let bytes_before = path.metadata().ok().map(|file| file.len());
    // SQLite would take a file of one byte for an empty one, and write over it.
    if bytes_before == Some(1) {
        return Err(FileError::Foreign);
    }
    if is_special_name(path) {
        // A file of such a name may hold games all the same, and those must open.
        bytes_before.ok_or(FileError::NotAPath)?;
        let remedy = "stop the server, give the file a plain name, and name that in --store";
        tracing::warn!(?path, remedy, "this is opened as a file of that very name");
    }
    #[cfg(target_os = "linux")]
    check_owners(path)?;
    if bytes_before.is_none() {
        // SQLite gives its own files beside it the same permissions.
        beside::open_private(path)?;
    }
    check_log(path)?;
    // A full path, since SQLite gives names such as `:memory:` a meaning of their own.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    connection.busy_timeout(BUSY_LIMIT)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    identify(&connection)?;

    let real_path = path.canonicalize()?;
    let lock = beside::lock(&real_path)?.ok_or(FileError::InUse)?;
    let reserve = Reserve::create(&real_path)?;
    let contents = identify(&connection)?;
    if contents == Contents::Nothing {
        let stamp =
            format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {LAYOUT};");
        connection.execute_batch(&format!("BEGIN IMMEDIATE; {stamp} {TABLES} COMMIT;"))?;
    }
    let games = count_games(&connection)?;
    connection.execute_batch(SETTINGS)?;
    // Shows that it can be written, with no write.
    connection.execute_batch("BEGIN IMMEDIATE; DELETE FROM invites WHERE false; ROLLBACK;")?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    match (contents, bytes_before) {
        (Contents::Games, _) => tracing::info!(?path, games, "opened the store; {DESCRIPTION}"),
        (Contents::Nothing, None) => {
            tracing::info!(?path, games, "created the store; {DESCRIPTION}");
        }
        (Contents::Nothing, Some(_)) => {
            tracing::warn!(
                ?path,
                games,
                "created the store in a file that was empty; {DESCRIPTION}"
            );
        }
    }
    Ok(OpenFile { connection, games: games as usize, reserve, _lock: lock })
}

/// What other programs take for a database in memory, a URI or options.
fn is_special_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name == ":memory:" || name.contains('?') || path.to_string_lossy().starts_with("file:")
}

/// A backup is not in write-ahead mode until a server has opened it, so a log beside it is that of
/// the file that it has replaced. SQLite would apply the log all the same.
fn check_log(path: &Path) -> Result<(), FileError> {
    const WRITE_VERSION: usize = 18;

    let log = beside::path(&path.canonicalize()?, "-wal");
    let mut header = [0; 20];
    let has_log = log.metadata().is_ok_and(|log| log.len() > 0);
    if has_log && File::open(path)?.read_exact(&mut header).is_ok() {
        let is_a_backup = header.starts_with(b"SQLite format 3") && header[WRITE_VERSION] == 1;
        return if is_a_backup { Err(FileError::StaleLog(log)) } else { Ok(()) };
    }
    Ok(())
}

/// It fails unless the file is a sound store that this release can open.
pub fn count_games(connection: &Connection) -> Result<u32, FileError> {
    if identify(connection)? == Contents::Nothing {
        return Err(FileError::Foreign);
    }
    let verdict: String = connection.query_one("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(FileError::Damaged(verdict.replace('\n', " ")));
    }
    Ok(connection.query_one("SELECT count(*) FROM games", [], |row| row.get(0))?)
}

/// A file that root has restored is the usual reason why the image's user cannot write.
#[cfg(target_os = "linux")]
fn check_owners(database: &Path) -> Result<(), FileError> {
    use std::os::unix::fs::MetadataExt;

    use rustix::fs::{Access, access};

    let (database, user) = (std::path::absolute(database)?, rustix::process::geteuid().as_raw());
    let files = ["", "-wal", "-shm", "-lock", "-reserve", "-uptime"]
        .map(|suffix| beside::path(&database, suffix));
    for path in files.into_iter().chain(database.parent().map(Path::to_owned)) {
        if access(&path, Access::WRITE_OK) == Err(rustix::io::Errno::ACCESS)
            && let Some(owner) = path.metadata().ok().map(|file| file.uid())
            && owner != user
        {
            return Err(FileError::OtherOwner { path, owner, user });
        }
    }
    Ok(())
}

#[derive(PartialEq, Eq)]
enum Contents {
    Nothing,
    Games,
}

fn identify(connection: &Connection) -> Result<Contents, FileError> {
    let header = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (header("page_count")?, header("application_id")?, header("user_version")?) {
        (0, ..) => Ok(Contents::Nothing),
        (_, APPLICATION_ID, LAYOUT) => Ok(Contents::Games),
        (_, APPLICATION_ID, layout) if layout > LAYOUT => Err(FileError::Newer(layout)),
        _ => Err(FileError::Foreign),
    }
}
