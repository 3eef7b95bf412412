//! The open streams: how many there may be, and when they must end.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use super::client::Client;
use super::problem::Problem;

/// The headers that keep caches and nginx from holding events back.
pub const UNBUFFERED: [(&str, &str); 2] =
    [("cache-control", "no-store"), ("x-accel-buffering", "no")];

/// A client that holds so many streams gets none of the last tenth.
const RATION: usize = 100;

pub struct Streams {
    open: Arc<Mutex<OpenStreams>>,
    limit: usize,
    closing: CancellationToken,
}

#[derive(Default)]
struct OpenStreams {
    total: usize,
    by_client: HashMap<IpAddr, usize>,
}

/// One stream's share of the limit, until it is dropped.
pub struct Place {
    open: Arc<Mutex<OpenStreams>>,
    client: IpAddr,
}

impl Streams {
    /// A tenth of the connections stay free, so that watchers cannot lock players out.
    pub fn new(max_connections: usize, closing: CancellationToken) -> Self {
        Self {
            open: Arc::default(),
            limit: max_connections - max_connections.div_ceil(10),
            closing,
        }
    }

    pub fn open(&self) -> usize {
        lock(&self.open).total
    }

    pub fn admit(&self, client: Client) -> Result<Place, Problem> {
        let (client, mut open) = (client.network(), lock(&self.open));
        let has_its_ration = open.by_client.get(&client).is_some_and(|&held| held >= RATION);
        let limit = if has_its_ration { self.limit - self.limit / 10 } else { self.limit };
        if open.total >= limit {
            return Err(Problem::at_capacity("streams"));
        }
        open.total += 1;
        *open.by_client.entry(client).or_default() += 1;
        Ok(Place { open: Arc::clone(&self.open), client })
    }

    pub fn closing(&self) -> WaitForCancellationFutureOwned {
        self.closing.child_token().cancelled_owned()
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = lock(&self.open);
        open.total -= 1;
        if let Some(held @ 2..) = open.by_client.remove(&self.client) {
            open.by_client.insert(self.client, held - 1);
        }
    }
}

fn lock(open: &Mutex<OpenStreams>) -> MutexGuard<'_, OpenStreams> {
    open.lock().unwrap_or_else(PoisonError::into_inner)
}
