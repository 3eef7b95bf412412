//! The settings of the service, and the types of their values.

mod origin;
mod rate;

use std::ffi::{OsStr, OsString};
use std::time::Duration;
use std::{env, iter, thread};

use axum::http::HeaderName;
use clap::builder::{BoolishValueParser, RangedU64ValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, CommandFactory, FromArgMatches, Parser};

pub use self::origin::AllowedOrigin;
pub(crate) use self::rate::Quota;
pub use self::rate::Rate;
pub use crate::store::{Location, RedisUrl};

/// The settings of a [`Service`](crate::Service): the binary's flags, less its address and log format.
///
/// The default reads neither flags nor the environment. Change its fields as you need:
///
/// ```
/// let mut config = tictactoe::Config::default();
/// config.store = "sqlite:games.db".parse()?;
/// config.max_games = 1000;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its `clap` traits are there for the binary, and may change with `clap`.
#[derive(Clone, Debug, Parser)]
#[command(about = None, long_about = None, mut_args(unless_empty))]
#[non_exhaustive]
pub struct Config {
    /// Where games are kept: memory, sqlite:PATH, or the URL of a Redis or Valkey
    #[arg(long, env = "TICTACTOE_STORE", default_value = "memory", value_parser = StoreParser)]
    #[arg(hide_env_values = true)]
    pub store: Location,

    /// How long a game is kept after its last change, such as 90s, 30m or 7d
    #[arg(long, env = "TICTACTOE_GAME_TTL", default_value = "24h", value_parser = time)]
    #[arg(value_name = "TIME")]
    pub game_ttl: Duration,

    /// How many games may be kept in memory or in SQLite; further ones are refused
    #[arg(long, env = "TICTACTOE_MAX_GAMES", default_value = "1000000", value_parser = count())]
    #[arg(value_name = "N")]
    pub max_games: usize,

    /// How many connections are served at once; event streams may use up to nine tenths of them
    #[arg(long, env = "TICTACTOE_MAX_CONNECTIONS", default_value = "10000", value_parser = count())]
    #[arg(value_name = "N")]
    pub max_connections: usize,

    /// How long to wait on a connection for the next request's headers
    #[arg(long, env = "TICTACTOE_IDLE_TIMEOUT", default_value = "75s", value_parser = time)]
    #[arg(value_name = "TIME")]
    pub idle_timeout: Duration,

    /// How long to go on serving after SIGTERM or Ctrl-C, while /ready answers 503
    #[arg(long, env = "TICTACTOE_DRAIN_DELAY", default_value = "0s", value_parser = delay)]
    #[arg(value_name = "TIME")]
    pub drain_delay: Duration,

    /// How many threads search for moves on boards larger than 3×3; by default one less than the cores
    #[arg(long, env = "TICTACTOE_SEARCH_THREADS", value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    pub search_threads: Option<usize>,

    /// How many new games, joins and large analyses each client may ask for in a second, or off
    #[arg(long, env = "TICTACTOE_RATE_LIMIT", default_value = "off", value_name = "N")]
    pub rate_limit: Rate,

    /// The header in which your proxy gives the client's address, such as X-Forwarded-For
    #[arg(long, env = "TICTACTOE_CLIENT_IP_HEADER", value_name = "NAME")]
    pub client_ip_header: Option<HeaderName>,

    /// An origin whose web pages may call the API; for several, repeat the flag or use commas
    #[arg(long = "cors-origin", env = "TICTACTOE_CORS_ORIGIN", default_value = "*")]
    #[arg(value_name = "ORIGIN", value_delimiter = ',')]
    pub cors_origins: Vec<AllowedOrigin>,

    /// Log a line for every request
    #[arg(long, env = "TICTACTOE_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    pub access_log: bool,
}

/// A flag or a variable has a bad value. The message names it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ConfigError(clap::Error);

impl Config {
    /// Reads `flags`, then the `TICTACTOE_*` variables, then the defaults.
    ///
    /// # Errors
    ///
    /// If a flag is unknown or a value is bad.
    pub fn from_flags<T: Into<OsString>>(
        flags: impl IntoIterator<Item = T>,
    ) -> Result<Self, ConfigError> {
        let program = OsString::from(env!("CARGO_PKG_NAME"));
        Self::try_parse_from(iter::once(program).chain(flags.into_iter().map(Into::into)))
            .map_err(ConfigError)
    }

    pub(crate) fn search_thread_count(&self) -> usize {
        let spare_cores = || thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
        self.search_threads.unwrap_or_else(spare_cores).max(1)
    }
}

impl Default for Config {
    #[expect(clippy::expect_used, reason = "a test shows that the defaults parse")]
    fn default() -> Self {
        let without_variables = Self::command().mut_args(|setting| setting.env(None));
        let defaults = without_variables.try_get_matches_from([env!("CARGO_PKG_NAME")]);
        defaults.and_then(|it| Self::from_arg_matches(&it)).expect("the defaults parse")
    }
}

/// Compose passes a variable that is not set as an empty one.
fn unless_empty(setting: Arg) -> Arg {
    let is_empty = setting.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    if is_empty { setting.env(None) } else { setting }
}

fn delay(text: &str) -> Result<Duration, &'static str> {
    if humantime::parse_duration(text).is_ok_and(|time| time.is_zero()) {
        Ok(Duration::ZERO)
    } else {
        time(text)
    }
}

fn count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}

fn time(text: &str) -> Result<Duration, &'static str> {
    const TEN_YEARS: Duration = Duration::from_hours(10 * 366 * 24);

    humantime::parse_duration(text)
        .ok()
        .filter(|time| (Duration::from_millis(1)..=TEN_YEARS).contains(time))
        .ok_or("expected a time with its unit, such as 90s or 7d, from 1ms to 10years")
}

/// clap's own message would quote the bad value, password and all.
#[derive(Clone)]
struct StoreParser;

impl TypedValueParser for StoreParser {
    type Value = Location;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Location, clap::Error> {
        value.to_str().unwrap_or_default().parse().map_err(|fault| {
            let message = format!("invalid value for '--store' (TICTACTOE_STORE): {fault}\n");
            clap::Error::raw(ErrorKind::ValueValidation, message)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_is_that_of_the_flags() {
        let Config { game_ttl, max_games, store, .. } = Config::default();
        assert_eq!((game_ttl, max_games), (Duration::from_hours(24), 1_000_000));
        assert!(matches!(store, Location::Memory));
    }

    #[test]
    fn debug_output_holds_no_password() {
        let config = Config::from_flags(["--store", "rediss://me:hunter2@db.example:7000/3"]);
        let shown = format!("{:?}", config.unwrap());
        assert!(shown.contains("db.example:7000") && !shown.contains("hunter2"), "{shown}");
    }
}
