//! The service from its start to its stop.

mod accept;
mod connection;
mod nested;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use self::accept::Server;
use crate::api::{Api, Phase};
use crate::config::Config;
use crate::engine::{Analysis, Position};
use crate::store::OpenError;

/// Once the port is closed, open connections are told to close for up to so long before they are
/// cut, since a proxy loses the request that it was just sending on one.
const LAST_CALL: Duration = Duration::from_secs(1);

/// The service with its store open. It can [serve](Self::serve) a port of its own, or become
/// [a router](Self::into_router) inside your axum application.
///
/// ```
/// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let config = tictactoe::Config::default();
/// let service = tictactoe::Service::open(&config)?;
/// let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
/// let shutdown = tokio::time::sleep(std::time::Duration::from_millis(10));
/// tokio::spawn(service.serve(listener, shutdown)).await?;
/// # Ok(()) }
/// ```
pub struct Service {
    server: Server,
    drain_delay: Duration,
}

impl Service {
    /// Opens the store, and starts the search threads.
    ///
    /// It blocks while it checks a SQLite file. For a `rediss://` store it installs the default
    /// `rustls` provider, unless the program has one already.
    ///
    /// # Errors
    ///
    /// If the store is a SQLite file that cannot be used. Redis need not be up yet.
    pub fn open(config: &Config) -> Result<Self, OpenError> {
        // Solves the game now, so that no request waits for it.
        drop(Analysis::of(Position::default()));

        let closing = CancellationToken::new();
        let server = Server::new(Api::new(config, closing.clone())?, config, closing);
        Ok(Self { server, drain_delay: config.drain_delay })
    }

    /// A sentence for the log on where games are kept, and what they survive. It may wait 1.5 s for
    /// Redis to say.
    pub async fn describe_store(&self) -> String {
        self.server.api.describe_store().await
    }

    /// Has `/metrics` show how many lines the program's log has dropped, as `count` tells.
    pub fn count_dropped_log_lines(&mut self, count: impl Fn() -> usize + Send + Sync + 'static) {
        self.server.api.count_dropped_log_lines(Box::new(count));
    }

    /// Serves the API on `listener` until `shutdown` completes, and then for any `--drain-delay`.
    ///
    /// It then stops accepting, ends the event streams, and gives requests in flight six seconds to
    /// finish. It logs through [`tracing`], to whichever subscriber the program has set.
    pub async fn serve(self, listener: TcpListener, shutdown: impl Future<Output = ()>) {
        let Self { mut server, drain_delay } = self;
        let api = Arc::clone(&server.api);
        let drained = async {
            shutdown.await;
            api.enter(Phase::Draining);
            sleep(drain_delay).await;
        };
        let work = async {
            tokio::select! {
                biased;
                () = server.accept(listener) => {}
                () = drained => {}
            }
            api.enter(Phase::Closing);
            sleep(drain_delay.min(LAST_CALL)).await;
            server.close().await;
        };
        tokio::select! {
            () = work => {}
            () = api.maintain() => {}
        }
    }

    /// The API and the play page as a router, to mount with [`Router::nest_service`].
    ///
    /// ```
    /// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let service = tictactoe::Service::open(&tictactoe::Config::default())?;
    /// let games = service.into_router(std::future::pending());
    /// let app: axum::Router = axum::Router::new().nest_service("/tictactoe", games);
    /// # Ok(()) }
    /// ```
    ///
    /// When `shutdown` completes, the event streams end, so that they do not hold up a graceful
    /// shutdown. The connections are yours, so the settings `idle_timeout` and `drain_delay` do not
    /// apply, and `max_connections` limits only the streams. Serve with
    /// [`ConnectInfo<SocketAddr>`](axum::extract::ConnectInfo), or all requests count as one client's.
    ///
    /// # Panics
    ///
    /// Outside a tokio runtime, which it needs for a task that removes expired games.
    pub fn into_router(self, shutdown: impl Future<Output = ()> + Send + 'static) -> Router {
        let mut server = self.server;
        let router = nested::router(Arc::clone(&server.api));
        tokio::spawn(async move {
            tokio::select! {
                () = shutdown => {}
                () = server.api.maintain() => {}
            }
            server.api.enter(Phase::Draining);
            server.close().await;
        });
        router
    }
}

impl std::fmt::Debug for Service {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Service").finish_non_exhaustive()
    }
}
