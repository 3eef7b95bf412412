//! The command line, and what only the binary needs.

pub mod gomocup;
pub mod healthcheck;
pub mod logging;

use std::env;
use std::ffi::OsStr;
use std::net::{AddrParseError, IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use tictactoe::Config;

use self::logging::LogFormat;

#[derive(Parser)]
#[command(version, about, long_about = None)]
#[command(after_help = "With no command it serves. Open the URL that it logs to play.")]
pub struct Cli {
    /// The server's address; 0.0.0.0 or :: for every interface
    #[arg(long, env = "TICTACTOE_HOST", default_value = "127.0.0.1", value_parser = host)]
    #[arg(global = true)]
    host: IpAddr,

    /// The server's port, or 0 for any free one; the variable PORT works too
    #[arg(long, default_value = "8080", global = true)]
    port: u16,

    #[command(flatten)]
    pub config: Config,

    /// How log lines are written to standard output
    #[arg(long, env = "TICTACTOE_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub log_format: LogFormat,

    #[command(subcommand)]
    pub command: Option<Task>,
}

#[derive(Subcommand)]
pub enum Task {
    /// Exit with 0 if the server at this host and port is up
    Healthcheck,
    /// Copy a SQLite store; this is safe while a server is using it
    Backup {
        /// The store's file
        #[arg(value_parser = PathBufValueParser::new().map(without_scheme))]
        file: PathBuf,
        /// Where to put the copy, which must not exist yet
        #[arg(value_parser = PathBufValueParser::new().map(without_scheme))]
        copy: PathBuf,
    },
    /// Replace a SQLite store by a copy; stop its server first
    Restore {
        /// The copy to read
        #[arg(value_parser = PathBufValueParser::new().map(without_scheme))]
        copy: PathBuf,
        /// The store's file, whose games are replaced
        #[arg(value_parser = PathBufValueParser::new().map(without_scheme))]
        file: PathBuf,
    },
    /// Play gomoku or renju for a tournament manager, on standard input and output
    Gomocup,
    /// Print the licences of the software that is built in
    Notices,
}

/// People name a file as they do in `--store`.
fn without_scheme(path: PathBuf) -> PathBuf {
    let plain = path.to_str().and_then(|text| text.strip_prefix("sqlite:")).map(PathBuf::from);
    plain.unwrap_or(path)
}

impl Cli {
    /// Reads the flags and variables, or exits with a message that names the bad one.
    pub fn read() -> Self {
        let mut command = (Self::command().mut_arg("port", |port| port.env(port_variable())))
            .mut_args(|setting| {
                if setting.get_env().is_some_and(is_empty) { setting.env(None) } else { setting }
            });
        let matches = command.try_get_matches_from_mut(env::args_os());
        matches
            .and_then(|matches| Self::from_arg_matches(&matches))
            .unwrap_or_else(|error| naming_the_variable(error, &command).exit())
    }

    pub const fn address(&self) -> SocketAddr {
        SocketAddr::new(self.host, self.port)
    }
}

/// Tournament managers look for a program of such a name, and give it no arguments.
pub fn is_called_as_brain() -> bool {
    let mut arguments = env::args_os();
    let name = arguments.next().map(PathBuf::from);
    let name = name.as_deref().and_then(Path::file_name).map(OsStr::to_ascii_lowercase);
    name.is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-")) && arguments.len() == 0
}

fn host(text: &str) -> Result<IpAddr, AddrParseError> {
    if text == "localhost" {
        Ok(Ipv4Addr::LOCALHOST.into())
    } else {
        text.trim_matches(['[', ']']).parse()
    }
}

/// Compose passes a variable that is not set as an empty one.
fn is_empty(variable: &OsStr) -> bool {
    env::var_os(variable).is_some_and(|value| value.is_empty())
}

/// Kubernetes sets `TICTACTOE_PORT=tcp://…` beside a Service named `tictactoe`, which is no setting.
fn port_variable() -> &'static str {
    const OWN: &str = "TICTACTOE_PORT";
    const PLAIN: &str = "PORT";

    match env::var(OWN) {
        Ok(link) if link.is_empty() || link.starts_with("tcp://") => PLAIN,
        Err(env::VarError::NotPresent) if env::var_os(PLAIN).is_some() => PLAIN,
        _ => OWN,
    }
}

/// clap names the flag even when the bad value came from its variable.
fn naming_the_variable(mut error: clap::Error, command: &clap::Command) -> clap::Error {
    if let Some(ContextValue::String(flag)) = error.get(ContextKind::InvalidArg)
        && let Some(setting) = command.get_arguments().find(|arg| arg.to_string() == *flag)
        && let Some(variable) = setting.get_env().filter(|&name| env::var_os(name).is_some())
    {
        let both = format!("{flag}' or '{}", variable.display());
        error.insert(ContextKind::InvalidArg, ContextValue::String(both));
    }
    error
}
