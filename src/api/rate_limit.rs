//! Holding each client to its allowance of new games, joins, searches and pictures.
//!
//! It is the generic cell rate algorithm, written here because a costly request must be let through
//! on credit. Else a low limit would never allow one, and the usual crates refuse it.

use std::net::IpAddr;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use super::client::Client;
use super::problem::{Code, Problem};
use crate::config::Quota;

/// The table holds the clients whose allowance is refilling, and never more than this.
const MAX_CLIENTS: usize = 100_000;
const FORGET_EVERY: Duration = Duration::from_secs(1);

pub struct RateLimiter {
    quota: Quota,
    /// What a client that is too fast is told.
    cause: &'static str,
    /// When each client's allowance will be whole again.
    refilled_at: DashMap<IpAddr, Instant>,
}

impl RateLimiter {
    pub fn new(quota: Quota, cause: &'static str) -> Self {
        Self { quota, cause, refilled_at: DashMap::new() }
    }

    /// Takes `cost` requests from the client's allowance, if at least one is left.
    pub fn admit(&self, client: Client, cost: u32) -> Result<(), Problem> {
        if self.refilled_at.len() >= MAX_CLIENTS {
            return Err(refusal("too many clients are sending requests", FORGET_EVERY));
        }
        let (Quota { interval, spare }, now) = (self.quota, Instant::now());
        let mut refilled_at = self.refilled_at.entry(client.network()).or_insert(now);
        let wait = refilled_at.duration_since(now).saturating_sub(interval * spare);
        if !wait.is_zero() {
            return Err(refusal(self.cause, wait));
        }
        *refilled_at = now.max(*refilled_at) + interval * cost;
        Ok(())
    }

    /// Drops the clients whose allowance has filled up again, for ever.
    pub async fn forget_idle_clients(&self) {
        loop {
            tokio::time::sleep(FORGET_EVERY).await;
            let now = Instant::now();
            self.refilled_at.retain(|_, refilled_at| *refilled_at > now);
            self.refilled_at.shrink_to_fit();
        }
    }
}

fn refusal(cause: &str, wait: Duration) -> Problem {
    let seconds = (wait.as_secs() + u64::from(wait.subsec_nanos() > 0)).max(1);
    Problem::new(Code::RateLimited, format!("{cause}; try again in {seconds} s"))
        .retry_after(seconds)
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_costly_request_is_let_through_and_paid_for_afterwards() {
        let limiter = RateLimiter::new(Quota::per_second(2.0).unwrap(), "too fast");
        let admit = |cost| limiter.admit(Client(Ipv4Addr::LOCALHOST.into()), cost).is_ok();
        assert_eq!([1, 8, 1].map(admit), [true, true, false]);
        tokio::time::advance(Duration::from_millis(3999)).await;
        assert!(!admit(1));
        tokio::time::advance(Duration::from_millis(1)).await;
        assert_eq!([1, 1].map(admit), [true, false]);
    }

    #[tokio::test]
    async fn the_table_of_clients_is_bounded_and_empties_by_itself() {
        let limiter = RateLimiter::new(Quota::per_second(1000.0).unwrap(), "too fast");
        let admit = |number| limiter.admit(Client(Ipv4Addr::from_bits(number).into()), 1).is_ok();
        assert_eq!((0..110_000).filter(|&number| admit(number)).count(), MAX_CLIENTS);
        assert_eq!(limiter.refilled_at.len(), MAX_CLIENTS);
        let manual = include_str!("../../docs/operations.md").replace(',', "");
        assert!(manual.contains(&format!("track of up to {MAX_CLIENTS} clients")));

        let _ = tokio::time::timeout(FORGET_EVERY * 3 / 2, limiter.forget_idle_clients()).await;
        assert_eq!(limiter.refilled_at.len(), 0);
        assert!(admit(0));
    }
}
