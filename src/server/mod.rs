//! Accepting connections within the limits, and stopping cleanly.

mod connection;

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use self::connection::Connection;
use crate::api::Api;
use crate::config::Config;
use crate::engine::{Analysis, Position};

/// How long requests in flight get to finish. Docker kills a container 10 s after asking.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(6);

/// So many connections beyond the limit are told why at one time. Any more are just closed.
const MAX_TURNING_AWAY: usize = 256;

/// Out of file descriptors, `accept` fails at once, so trying again at once would spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
const ACCEPT_WARNING_EVERY: Duration = Duration::from_secs(10);

/// Serves the API on `listener` until `shutdown` completes.
///
/// It then stops accepting, ends the event streams, and gives requests in flight six seconds to
/// finish. It logs through [`tracing`], to whichever subscriber the program has set. For a
/// `rediss://` store it installs the default `rustls` provider, unless the program has one already.
///
/// ```
/// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
/// let config = tictactoe::Config::from_flags(["--game-ttl", "1h"])?;
/// let shutdown = tokio::time::sleep(std::time::Duration::from_millis(10));
/// tokio::spawn(tictactoe::serve(listener, config, shutdown)).await?;
/// # Ok(()) }
/// ```
pub async fn serve(listener: TcpListener, config: Config, shutdown: impl Future<Output = ()>) {
    // Solves the game now, so that no request waits for it.
    drop(Analysis::of(Position::default()));

    let closing = CancellationToken::new();
    let api = Arc::new(Api::new(&config, closing.clone()));
    let mut server = Server {
        api: Arc::clone(&api),
        serving: Arc::new(Semaphore::new(config.max_connections.min(Semaphore::MAX_PERMITS))),
        turning_away: Arc::new(Semaphore::new(MAX_TURNING_AWAY)),
        connections: JoinSet::new(),
        idle_timeout: config.idle_timeout,
        closing,
    };

    tokio::select! {
        _ = async { tokio::join!(server.accept(listener), api.maintain()) } => {}
        () = shutdown => {}
    }
    server.closing.cancel();
    let drain = async { while server.connections.join_next().await.is_some() {} };
    if timeout(SHUTDOWN_GRACE, drain).await.is_err() {
        tracing::warn!(connections = server.connections.len(), "cutting off unfinished requests");
    }
}

struct Server {
    api: Arc<Api>,
    serving: Arc<Semaphore>,
    turning_away: Arc<Semaphore>,
    /// Dropping the set ends them, finished or not.
    connections: JoinSet<()>,
    idle_timeout: Duration,
    /// Asks connections to finish.
    closing: CancellationToken,
}

impl Server {
    async fn accept(&mut self, listener: TcpListener) {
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
