//! Starting the real binary, and talking to it as a client would.

mod client;
mod events;
pub mod manual;
#[cfg(unix)]
pub mod nginx;
mod process;
mod redis;
mod server;
mod socket;
pub mod spec;

use std::net::TcpListener;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};
use std::time::Duration;

pub use self::client::{Client, Match, Reply};
pub use self::events::Events;
pub use self::process::Process;
pub use self::redis::Redis;
pub use self::server::{Server, Store, binary};
pub use self::socket::Socket;

/// Tells a hang from a slow machine. No test measures speed by it.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// For programs that cannot pick their own. It lies below the ports that the system hands out, so
/// that it is not taken during a restart.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU16 = AtomicU16::new(0);

    let first = 11_000 + u16::try_from(std::process::id() % 200).unwrap() * 100;
    let mut ports = std::iter::repeat_with(|| first + TAKEN.fetch_add(1, Relaxed));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

/// Waits until `condition` holds.
pub async fn eventually(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    let poll = async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, poll).await.unwrap_or_else(|_| panic!("never saw: {what}"));
}

/// Asserts that `actual` has all that `expected` has. Its objects may have more fields.
#[track_caller]
pub fn assert_has(actual: &serde_json::Value, expected: &serde_json::Value) {
    use serde_json::Value::{self, Array, Object};

    fn has(actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (Object(all), Object(some)) => {
                some.iter().all(|(key, part)| all.get(key).is_some_and(|whole| has(whole, part)))
            }
            (Array(all), Array(some)) => {
                all.len() == some.len() && all.iter().zip(some).all(|(all, some)| has(all, some))
            }
            _ => actual == expected,
        }
    }
    assert!(has(actual, expected), "expected {expected}\nin {actual}");
}

/// Makes three tests of each `async fn(Store)`. One that is left out is reported as dead code.
macro_rules! on_every_store {
    ($($test:ident),* $(,)?) => {
        mod memory {
            $(#[tokio::test]
            async fn $test() {
                super::$test(crate::support::Store::Memory).await;
            })*
        }
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(crate::support::Store::Sqlite).await;
            })*
        }
        mod redis {
            $(#[tokio::test]
            #[ignore = "needs redis-server"]
            async fn $test() {
                super::$test(crate::support::Store::Redis).await;
            })*
        }
    };
}
pub(crate) use on_every_store;

/// A moment as the API writes it.
pub fn moment(text: &serde_json::Value) -> std::time::SystemTime {
    humantime::parse_rfc3339(text.as_str().unwrap()).unwrap()
}
