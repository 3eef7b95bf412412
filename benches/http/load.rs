//! A lean HTTP/1.1 load generator: keep-alive connections, each with one request in flight.

use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::runtime::{Builder, LocalOptions};

const CONNECTIONS: usize = 64;

/// What the connections send, until it runs out.
pub trait Workload: 'static {
    /// What one connection remembers between its requests.
    type Memory: Default;

    /// Writes the next request, given the body of the connection's last reply, if there is one.
    fn next(
        &mut self,
        memory: &mut Self::Memory,
        reply: &[u8],
        request: &mut Vec<u8>,
    ) -> Option<()>;
}

#[derive(Default)]
pub struct Tally {
    /// One for each reply. Any reply but a 2xx stops the benchmark.
    pub latencies: Vec<Duration>,
    pub body_bytes: usize,
    pub elapsed: Duration,
}

pub fn run<W: Workload>(address: SocketAddr, workload: W) -> (W, Tally) {
    let shared = Rc::new(RefCell::new((workload, Tally::default())));
    let runtime = Builder::new_current_thread().enable_io().build_local(LocalOptions::default());
    runtime.unwrap().block_on(async {
        let mut streams = Vec::new();
        for _ in 0..CONNECTIONS {
            streams.push(TcpStream::connect(address).await.unwrap());
        }
        let started = Instant::now();
        let spawn = |stream| tokio::task::spawn_local(converse(stream, Rc::clone(&shared)));
        for connection in streams.into_iter().map(spawn).collect::<Vec<_>>() {
            connection.await.unwrap();
        }
        shared.borrow_mut().1.elapsed = started.elapsed();
    });
    Rc::into_inner(shared).unwrap().into_inner()
}

async fn converse<W: Workload>(mut stream: TcpStream, shared: Rc<RefCell<(W, Tally)>>) {
    stream.set_nodelay(true).unwrap();
    let (mut memory, mut body_start) = (W::Memory::default(), 0);
    let (mut request, mut reply) = (Vec::new(), Vec::with_capacity(8192));
    while shared.borrow_mut().0.next(&mut memory, &reply[body_start..], &mut request).is_some() {
        let sent = Instant::now();
        stream.write_all(&request).await.unwrap();
        request.clear();
        reply.clear();
        body_start = loop {
            assert_ne!(stream.read_buf(&mut reply).await.unwrap(), 0, "the server hung up");
            if let Some(start) = body_of_whole(&reply) {
                break start;
            }
        };
        let tally = &mut shared.borrow_mut().1;
        tally.latencies.push(sent.elapsed());
        tally.body_bytes += reply.len() - body_start;
    }
}

/// Where the body starts, once all of the reply is there.
fn body_of_whole(reply: &[u8]) -> Option<usize> {
    let mut headers = [httparse::EMPTY_HEADER; 12];
    let mut head = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(start) = head.parse(reply).unwrap() else { return None };
    assert!(matches!(head.code, Some(200..300)), "{}", String::from_utf8_lossy(reply));
    let length = head.headers.iter().find(|header| header.name == "content-length").unwrap();
    let length: usize = str::from_utf8(length.value).unwrap().parse().unwrap();
    (reply.len() == start + length).then_some(start)
}
