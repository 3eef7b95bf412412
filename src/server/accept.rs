//! Accepting connections within the limits, and ending them.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::connection::Connection;
use crate::api::Api;
use crate::config::Config;

/// How long requests in flight get to finish. Docker kills a container 10 s after asking.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(6);

/// So many connections beyond the limit are told why at one time. Any more are just closed.
const MAX_TURNING_AWAY: usize = 256;

/// Out of file descriptors, `accept` fails at once, so trying again at once would spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
const ACCEPT_WARNING_EVERY: Duration = Duration::from_secs(10);

pub struct Server {
    pub api: Arc<Api>,
    serving: Arc<Semaphore>,
    turning_away: Arc<Semaphore>,
    /// Dropping the set ends them, finished or not.
    connections: JoinSet<()>,
    idle_timeout: Duration,
    /// Asks connections to finish.
    closing: CancellationToken,
}

impl Server {
    pub fn new(api: Api, config: &Config, closing: CancellationToken) -> Self {
        Self {
            api: Arc::new(api),
            serving: Arc::new(Semaphore::new(config.max_connections.min(Semaphore::MAX_PERMITS))),
            turning_away: Arc::new(Semaphore::new(MAX_TURNING_AWAY)),
            connections: JoinSet::new(),
            idle_timeout: config.idle_timeout,
            closing,
        }
    }

    pub async fn close(&mut self) {
        self.closing.cancel();
        let drain = async { while self.connections.join_next().await.is_some() {} };
        if timeout(SHUTDOWN_GRACE, drain).await.is_err() {
            tracing::warn!(connections = self.connections.len(), "cutting off unfinished requests");
        }
    }

    pub async fn accept(&mut self, listener: TcpListener) {
        let mut last_warning = None::<Instant>;
        loop {
            let accepted = tokio::select! {
                accepted = listener.accept() => accepted,
                Some(_finished) = self.connections.join_next() => continue,
            };
            match accepted {
                Ok((stream, peer)) => self.admit(Connection::new(stream, peer.ip())),
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    if last_warning.is_none_or(|last| last.elapsed() >= ACCEPT_WARNING_EVERY) {
                        tracing::warn!(%error, "cannot accept connections");
                        last_warning = Some(Instant::now());
                    }
                    sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }

    fn admit(&mut self, connection: Connection) {
        // A child token, so that busy connections do not all poll one lock.
        let (api, closing) = (Arc::clone(&self.api), self.closing.child_token());
        if let Ok(place) = Arc::clone(&self.serving).try_acquire_owned() {
            let idle_timeout = self.idle_timeout;
            self.connections.spawn(async move {
                connection.serve(&api, idle_timeout, &closing).await;
                drop(place);
            });
        } else if let Ok(place) = Arc::clone(&self.turning_away).try_acquire_owned() {
            self.connections.spawn(async move {
                closing.run_until_cancelled(connection.turn_away(&api)).await;
                drop(place);
            });
        }
    }
}
