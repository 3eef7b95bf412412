//! The open streams: how many there may be, and when they must end.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use super::problem::Problem;

pub struct Streams {
    places: Arc<Semaphore>,
    limit: usize,
    closing: CancellationToken,
}

impl Streams {
    /// A tenth of the connections stay free, so that watchers cannot lock players out.
    pub fn new(max_connections: usize, closing: CancellationToken) -> Self {
        let limit = (max_connections - max_connections.div_ceil(10)).min(Semaphore::MAX_PERMITS);
        Self { places: Arc::new(Semaphore::new(limit)), limit, closing }
    }

    pub fn open(&self) -> usize {
        self.limit - self.places.available_permits()
    }

    pub fn admit(&self) -> Result<OwnedSemaphorePermit, Problem> {
        Arc::clone(&self.places).try_acquire_owned().map_err(|_| Problem::at_capacity("streams"))
    }

    pub fn closing(&self) -> WaitForCancellationFutureOwned {
        self.closing.child_token().cancelled_owned()
    }
}
