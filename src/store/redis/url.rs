//! The address of a Redis server, which may hold a password.

use std::fmt;

use redis::{Client, ConnectionAddr};

/// Its `Debug` shows the host and port alone.
#[derive(Clone)]
pub struct RedisUrl(Client);

impl RedisUrl {
    /// It gives no reason for a refusal, since a reason might quote the password.
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, _) = text.split_once("://")?;
        matches!(scheme, "redis" | "rediss").then(|| Client::open(text).ok().map(Self))?
    }

    pub(super) fn uses_tls(&self) -> bool {
        matches!(self.0.get_connection_info().addr(), ConnectionAddr::TcpTls { .. })
    }

    pub(super) fn client(&self) -> Client {
        self.0.clone()
    }
}

impl fmt::Debug for RedisUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.get_connection_info().addr())
    }
}
