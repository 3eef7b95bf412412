//! The one connection that all commands share, and what to do when it fails.
//!
//! The client's own `ConnectionManager` waits for a reconnect outside its timeout, and keeps a
//! connection that has timed out or turned read-only. Here any failure drops the connection, so the
//! next command looks the host up again and finds a promoted server.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, Cmd, FromRedisValue};
use redis::{RedisError, RedisResult, ScriptInvocation};
use tokio::sync::OnceCell;
use tokio::time::{Instant, timeout_at};

use super::health::Health;
use crate::store::transaction::StoreError;

/// For all the commands of one operation, connecting included.
pub const TIME_LIMIT: Duration = Duration::from_millis(1500);

/// Filled by the first command that needs it, while the others wait.
type LazyConnection = Arc<OnceCell<MultiplexedConnection>>;

pub struct Link {
    client: Client,
    slot: Mutex<LazyConnection>,
    pub health: Health,
}

impl Link {
    pub fn new(client: Client) -> Self {
        Self { client, slot: Mutex::default(), health: Health::default() }
    }

    pub fn operation(&self) -> Operation<'_> {
        Operation { link: self, deadline: Instant::now() + TIME_LIMIT }
    }

    fn slot(&self) -> MutexGuard<'_, LazyConnection> {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn connect(&self) -> RedisResult<MultiplexedConnection> {
        let config =
            AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(None);
        self.client.get_multiplexed_async_connection_with_config(&config).await
    }

    fn store_error(&self, error: &RedisError) -> StoreError {
        refusal(error).unwrap_or_else(|| {
            self.health.note_failure(error);
            StoreError::Unavailable
        })
    }
}

/// The errors that come from a healthy server.
fn refusal(error: &RedisError) -> Option<StoreError> {
    match error.code()? {
        "OOM" => Some(StoreError::Full),
        "WRONGTYPE" => Some(StoreError::Unreadable("a game's key holds no string".to_owned())),
        _ => None,
    }
}

/// Commands that share one deadline.
pub struct Operation<'a> {
    link: &'a Link,
    deadline: Instant,
}

impl Operation<'_> {
    /// Sends a command that does no harm twice, again if the connection turns out to be dead.
    pub async fn repeatable<T: FromRedisValue>(&self, command: &Cmd) -> Result<T, StoreError> {
        let query = |mut connection| async move { command.query_async(&mut connection).await };
        let result = match self.send(query).await {
            Err(error) if error.is_connection_dropped() => self.send(query).await,
            result => result,
        };
        result.map_err(|error| self.link.store_error(&error))
    }

    /// Runs a script that is never sent again, since one that failed may still have been applied.
    pub async fn once<T: FromRedisValue>(
        &self,
        script: &ScriptInvocation<'_>,
    ) -> Result<T, StoreError> {
        self.unreported(script).await.map_err(|error| self.link.store_error(&error))
    }

    /// Runs a script whose failure is not to be logged as an outage.
    pub async fn unreported<T: FromRedisValue>(
        &self,
        script: &ScriptInvocation<'_>,
    ) -> RedisResult<T> {
        self.send(|mut connection| async move { script.invoke_async(&mut connection).await }).await
    }

    async fn send<T, F: Future<Output = RedisResult<T>>>(
        &self,
        request: impl FnOnce(MultiplexedConnection) -> F,
    ) -> RedisResult<T> {
        let slot = Arc::clone(&self.link.slot());
        let exchange =
            async { request(slot.get_or_try_init(|| self.link.connect()).await?.clone()).await };
        let result = until(self.deadline, exchange).await;
        if result.as_ref().is_err_and(|error| refusal(error).is_none()) {
            let mut current = self.link.slot();
            // A late failure must not drop the connection that has replaced its own.
            if Arc::ptr_eq(&current, &slot) {
                *current = LazyConnection::default();
            }
        }
        result
    }
}

pub async fn until<T>(
    deadline: Instant,
    exchange: impl Future<Output = RedisResult<T>>,
) -> RedisResult<T> {
    timeout_at(deadline, exchange).await.map_err(std::io::Error::from)?
}
