//! What can go wrong with a file that is open, and what to do about it.

use std::io;

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("no room can be kept for the file to grow: {0}")]
    Reserve(#[from] io::Error),
}

impl Failure {
    fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Sqlite(error) => error.sqlite_error_code(),
            Self::Reserve(_) => Some(ErrorCode::DiskFull),
        }
    }

    /// SQLite reports a quota as an I/O error.
    pub fn may_lack_room(&self) -> bool {
        matches!(self.code(), Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure))
    }

    pub fn remedy(&self) -> &'static str {
        match self.code() {
            Some(ErrorCode::DiskFull) => "see that its disk has room, or wait for games to expire",
            Some(ErrorCode::SystemIoFailure) => "see that its disk has room, and works",
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                "another program is writing to the file; close that"
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                "the file is damaged; stop the server, and restore a backup"
            }
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                "see that the file is still in its place, and that this user may write to it"
            }
            _ => "see that no other program has changed the file's tables",
        }
    }
}
