//! Where log lines go, and in what form. A reader that falls behind loses lines, and stalls nothing.

use std::sync::mpsc;
use std::time::Duration;

use clap::ValueEnum;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};

const QUEUED_LINES: usize = 8192;
const FLUSH_LIMIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub struct Log {
    pub dropped: ErrorCounter,
    writer: WorkerGuard,
}

impl Log {
    pub fn start(format: LogFormat) -> Self {
        let queue = NonBlockingBuilder::default().buffered_lines_limit(QUEUED_LINES);
        let (lines, writer) = queue.finish(std::io::stdout());
        let dropped = lines.error_counter();
        // Reporting that the log is broken would panic where standard error is broken too.
        let logger = tracing_subscriber::fmt()
            .with_writer(lines)
            .with_target(false)
            .log_internal_errors(false);
        match format {
            LogFormat::Text => logger.init(),
            LogFormat::Json => logger.json().flatten_event(true).init(),
        }
        // The default hook's plain text would break a JSON log.
        std::panic::set_hook(Box::new(|panic| tracing::error!(cause = panic.to_string(), "panic")));
        Self { dropped, writer }
    }

    /// On a thread of its own, since a guard that cannot flush says so on the same stalled output.
    pub fn flush(self) {
        let (sender, flushed) = mpsc::channel::<()>();
        std::thread::spawn(move || drop((self.writer, sender)));
        let _ = flushed.recv_timeout(FLUSH_LIMIT);
    }
}
