//! One HTTP/1.1 connection, and the limits that keep a slow or silent client from holding it.

use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::time::Duration;

use futures_util::future::{Either, select};
use futures_util::stream::{FuturesUnordered, StreamExt};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;

use crate::api::Api;

const MAX_HEAD_BYTES: usize = 16 * 1024;
/// Bounds what a client that pipelines requests and reads nothing can make us hold.
const MAX_BUFFER_BYTES: usize = 2 * MAX_HEAD_BYTES;
/// For a client that has stopped reading, or has vanished.
const WRITE_TIME_LIMIT: Duration = Duration::from_secs(30);
const TURN_AWAY_TIME_LIMIT: Duration = Duration::from_secs(1);
const LINGER: Duration = Duration::from_secs(1);

pub struct Connection {
    socket: Pin<Box<TimeoutWriter<TcpStream>>>,
    peer: IpAddr,
}

// Errors on a connection are the client's doing, and not worth a log line that it could flood.
impl Connection {
    pub fn new(stream: TcpStream, peer: IpAddr) -> Self {
        let _ = stream.set_nodelay(true);
        // A small write to a vanished client succeeds, so only the kernel can time it out.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(WRITE_TIME_LIMIT));
        let mut socket = TimeoutWriter::new(stream);
        socket.set_timeout(Some(WRITE_TIME_LIMIT));
        Self { socket: Box::pin(socket), peer }
    }

    /// Answers requests until the client leaves, or until the first pause after `closing`.
    pub async fn serve(mut self, api: &Api, idle_timeout: Duration, closing: &CancellationToken) {
        {
            let service = service_fn(|request| api.respond(request, self.peer));
            let socket = TokioIo::new(&mut self.socket);
            let mut exchange = pin!(http(idle_timeout).serve_connection(socket, service));
            // A set polls the token only once that has woken it, which saves two locks a request.
            let mut closed = FuturesUnordered::from_iter([closing.cancelled()]);
            if let Either::Right(_) = select(exchange.as_mut(), closed.next()).await {
                exchange.as_mut().graceful_shutdown();
                let _ = exchange.await;
            }
        }
        closing.run_until_cancelled(self.linger()).await;
    }

    /// Answers one request, as a server that has no room.
    pub async fn turn_away(mut self, api: &Api) {
        let service = service_fn(|request| api.turn_away(request, self.peer));
        let socket = TokioIo::new(&mut self.socket);
        let exchange =
            http(TURN_AWAY_TIME_LIMIT).keep_alive(false).serve_connection(socket, service);
        let _ = timeout(TURN_AWAY_TIME_LIMIT, exchange).await;
        self.linger().await;
    }

    /// Closing with input unread resets the connection, and a client that was refused in
    /// mid-request would lose the reply that says why.
    async fn linger(mut self) {
        let drain = async {
            self.socket.shutdown().await?;
            tokio::io::copy(&mut self.socket, &mut tokio::io::sink()).await
        };
        let _ = timeout(LINGER, drain).await;
    }
}

/// `head_time_limit` runs from the end of the last reply, so it also closes idle connections.
fn http(head_time_limit: Duration) -> http1::Builder {
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(head_time_limit)
        .max_header_size(MAX_HEAD_BYTES)
        .max_buf_size(MAX_BUFFER_BYTES)
        // Copying a small reply beside its head is cheaper than a vectored write.
        .writev(false);
    builder
}
