//! The address of a Redis server, which may hold a password.

use std::fmt;

use redis::io::tcp::TcpSettings;
use redis::{Client, ConnectionAddr, IntoConnectionInfo};

/// The address of a Redis server. Its `Debug` shows the host and port alone.
#[derive(Clone)]
pub struct RedisUrl(Client);

impl RedisUrl {
    /// It gives no reason for a refusal, since a reason might quote the password.
    pub(in crate::store) fn parse(text: &str) -> Option<Self> {
        let (scheme, _) = text.split_once("://")?;
        matches!(scheme, "redis" | "rediss" | "valkey" | "valkeys").then_some(())?;
        // Under Nagle's algorithm, a command would wait until the one before it is acknowledged.
        let settings = TcpSettings::default().set_nodelay(true);
        Client::open(text.into_connection_info().ok()?.set_tcp_settings(settings)).ok().map(Self)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scheme_is_taken_and_none_waits_for_nagle() {
        for (scheme, uses_tls) in
            [("redis", false), ("rediss", true), ("valkey", false), ("valkeys", true)]
        {
            let url = RedisUrl::parse(&format!("{scheme}://db.example")).unwrap();
            assert_eq!(url.uses_tls(), uses_tls);
            assert!(url.client().get_connection_info().tcp_settings().nodelay());
        }
    }
}
