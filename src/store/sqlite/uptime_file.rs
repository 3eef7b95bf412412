//! The uptime, in a file of its own. In the store it would cost a commit each second, and a copy of
//! the store would bring along a past that is not its own.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::beside;
use crate::store::uptime::{Span, Uptime};

pub struct UptimeFile {
    file: File,
    uptime: Uptime,
    /// Whether moves could be stored at the last beat.
    is_ready: bool,
}

impl UptimeFile {
    pub fn open(store: &Path) -> io::Result<Self> {
        let (mut file, mut bytes) =
            (beside::open_private(&beside::path(store, "-uptime"))?, Vec::new());
        file.read_to_end(&mut bytes)?;
        Ok(Self { file, uptime: Uptime::decode(&bytes), is_ready: true })
    }

    /// Keeps `span` if moves could be stored all through it. While they cannot, the outage lasts
    /// until now.
    pub fn note(&mut self, [from, now]: Span, is_ready: bool) -> Uptime {
        let was_ready = std::mem::replace(&mut self.is_ready, is_ready);
        let from = if was_ready && is_ready { from } else { now };
        let uptime = self.uptime.clone().with([from, now]);
        if is_ready {
            self.uptime.clone_from(&uptime);
            // A write that is lost only makes the next outage seem longer, to the players' benefit.
            _ = self.save();
        }
        uptime
    }

    fn save(&mut self) -> io::Result<()> {
        let bytes = self.uptime.encode();
        self.file.rewind()?;
        self.file.write_all(&bytes)?;
        self.file.set_len(bytes.len() as u64)
    }
}
