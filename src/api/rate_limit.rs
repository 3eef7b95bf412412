//! Holding each client to its allowance of new games, joins and searches.

use std::net::IpAddr;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::client::Client;
use super::problem::{Code, Problem};

/// The table holds the clients of the last few seconds, and never more than this.
const MAX_CLIENTS: usize = 100_000;
const FORGET_EVERY: Duration = Duration::from_secs(1);

pub struct RateLimiter(DefaultKeyedRateLimiter<IpAddr>);

impl RateLimiter {
    pub fn new(quota: Quota) -> Self {
        Self(governor::RateLimiter::keyed(quota))
    }

    pub fn admit(&self, client: Client) -> Result<(), Problem> {
        if self.0.len() >= MAX_CLIENTS {
            return Err(refusal("too many clients are sending requests", FORGET_EVERY));
        }
        self.0.check_key(&client.network()).map_err(|denied| {
            let wait = denied.wait_time_from(self.0.clock().now());
            refusal("this address is creating games or asking for searches too fast", wait)
        })
    }

    /// Drops the clients whose allowance has filled up again, for ever.
    pub async fn forget_idle_clients(&self) {
        loop {
            tokio::time::sleep(FORGET_EVERY).await;
            self.0.retain_recent();
            self.0.shrink_to_fit();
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

    #[tokio::test]
    async fn the_table_of_clients_is_bounded_and_empties_by_itself() {
        let limiter = RateLimiter::new(Quota::per_second(1000.try_into().unwrap()));
        let admit = |number| limiter.admit(Client(Ipv4Addr::from_bits(number).into())).is_ok();
        assert_eq!((0..110_000).filter(|&number| admit(number)).count(), MAX_CLIENTS);
        assert_eq!(limiter.0.len(), MAX_CLIENTS);
        let manual = include_str!("../../docs/operations.md").replace(',', "");
        assert!(manual.contains(&format!("refilling | {MAX_CLIENTS} |")));

        let _ = tokio::time::timeout(FORGET_EVERY * 3 / 2, limiter.forget_idle_clients()).await;
        assert_eq!(limiter.0.len(), 0);
        assert!(admit(0));
    }
}
