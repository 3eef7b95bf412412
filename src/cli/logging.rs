//! Where log lines go, and in what form.

use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn init(format: LogFormat) {
    // Reporting that the log is broken would panic where standard error is broken too.
    let logger = tracing_subscriber::fmt().with_target(false).log_internal_errors(false);
    match format {
        LogFormat::Text => logger.init(),
        LogFormat::Json => logger.json().flatten_event(true).init(),
    }
    // The default hook's plain text would break a JSON log.
    std::panic::set_hook(Box::new(|panic| tracing::error!(cause = panic.to_string(), "panic")));
}
