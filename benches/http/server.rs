//! The servers under test, each a process on one core, and what Linux says that they use.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use axum::Router;
use axum::routing::{get, post};

use crate::load::{self, Tally, Workload};

const SERVER_CORE: &str = "0";
const CLIENT_CORE: &str = "1";

/// The argument that makes this program the baseline. A body size follows it.
pub const BARE: &str = "bare";

/// Bare axum: `axum::serve`, no middleware, no extractor, and a constant body.
pub fn serve_bare(body_size: usize) {
    let body: &[u8] = vec![b'.'; body_size].leak();
    let constant = async move || ([("content-type", "application/json")], body);
    let router = Router::new()
        .route("/best-move", get(constant))
        .route("/games", post(constant))
        .route("/games/{id}/moves", post(constant));
    // As ours does on one core.
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        println!("listening on http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, router).into_future()).await.unwrap().unwrap();
    });
}

pub fn move_client_to_its_core() {
    let mut taskset = Command::new("taskset");
    taskset.args(["-pc", CLIENT_CORE, &std::process::id().to_string()]).stdout(Stdio::null());
    assert!(taskset.status().is_ok_and(|status| status.success()), "needs taskset and two cores");
}

pub struct Server {
    child: Child,
    pub address: SocketAddr,
}

/// One run of a workload.
pub struct Run {
    pub tally: Tally,
    pub server_time: Duration,
}

impl Server {
    pub fn tictactoe(flags: &[&str]) -> Self {
        Self::announced(env!("CARGO_BIN_EXE_tictactoe"), &[&["--port", "0"], flags].concat())
    }

    pub fn on_both_cores() -> Self {
        let cores = [SERVER_CORE, CLIENT_CORE].join(",");
        Self::pinned(&cores, env!("CARGO_BIN_EXE_tictactoe"), &["--port", "0"])
    }

    pub fn bare(body_size: usize) -> Self {
        let this_program = std::env::current_exe().unwrap();
        Self::announced(this_program.to_str().unwrap(), &[BARE, &body_size.to_string()])
    }

    /// On the client's core.
    pub fn redis(settings: &[&str]) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut command = Command::new("redis-server");
        command.args(["--bind", "127.0.0.1", "--port", &address.port().to_string(), "--save", ""]);
        let mut child =
            command.args(settings).stdout(Stdio::piped()).spawn().expect("needs redis-server");
        line_with(&mut child, "Ready to accept connections");
        Self { child, address }
    }

    fn announced(program: &str, arguments: &[&str]) -> Self {
        Self::pinned(SERVER_CORE, program, arguments)
    }

    fn pinned(cores: &str, program: &str, arguments: &[&str]) -> Self {
        let mut command = Command::new("taskset");
        command.args(["-c", cores, program]).args(arguments).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let line = line_with(&mut child, "http://");
        Self { child, address: line.split_once("http://").unwrap().1.parse().unwrap() }
    }

    pub fn run<W: Workload>(&self, workload: W) -> (W, Run) {
        let before = self.processor_time();
        let (workload, tally) = load::run(self.address, workload);
        (workload, Run { tally, server_time: self.processor_time().saturating_sub(before) })
    }

    /// Sends a request, and leaves its reply to come.
    pub fn open(&self, target: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        let request = format!("GET {target} HTTP/1.1\r\nHost: bench\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, target: &str) -> String {
        let mut reply = String::new();
        self.open(target).read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        reply
    }

    pub fn metric(&self, name: &str) -> usize {
        let (page, name) = (self.get("/metrics"), format!("tictactoe_{name} "));
        page.lines().find_map(|line| line.strip_prefix(&name)).unwrap().parse().unwrap()
    }

    pub fn resident_bytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let kilobytes = status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap();
        kilobytes.parse::<f64>().unwrap() * 1024.0
    }

    /// User and system time of the live threads, which this file gives to the nanosecond.
    pub fn processor_time(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap().flatten();
        let stats = threads.flat_map(|thread| fs::read_to_string(thread.path().join("schedstat")));
        stats
            .map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap()))
            .sum()
    }
}

fn line_with(child: &mut Child, text: &str) -> String {
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    lines.map(Result::unwrap).find(|line| line.contains(text)).expect("a server did not start")
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
