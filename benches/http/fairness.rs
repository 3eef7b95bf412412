//! What one client's searches cost another, on one search thread.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::report::{median, millis};
use crate::server::Server;

const ROUNDS: usize = 15;
const GREEDY_CONNECTIONS: usize = 60;
const REVIEWS: usize = 30;
const HINT: &str = "GET /best-move?variant=gomoku&moves=h8i9";
const DEEP: &str = "GET /best-move?variant=gomoku&moves=h8i9&effort=deep";
const REVIEW: &str =
    "GET /review?variant=gomoku&moves=h8h9i7g9i9j10i8i10g8j8f8e8g7e9f9f10i6i5h7e10j5";

#[derive(Clone, Copy)]
struct Client(SocketAddr, u8);

impl Client {
    /// The whole reply, with its head.
    fn send(self, line: &str, body: &str) -> String {
        let (Self(server, number), length) = (self, body.len());
        let head =
            format!("x-client: 192.0.2.{number}\r\nconnection: close\r\ncontent-length: {length}");
        let (mut socket, mut reply) = (TcpStream::connect(server).unwrap(), String::new());
        socket.write_all(format!("{line} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).unwrap();
        socket.read_to_string(&mut reply).unwrap();
        reply
    }

    /// In milliseconds. A refusal ends the benchmark.
    fn time(self, line: &str, body: &str) -> f64 {
        let (started, reply) = (Instant::now(), self.send(line, body));
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        millis(started.elapsed())
    }

    /// The lines that move in a new game against the expert, and undo.
    fn new_game(self) -> [String; 2] {
        let reply = self.send("POST /games", r#"{"variant": "gomoku", "moves": "h8i9j9g7i8k10"}"#);
        ["moves", "undo"]
            .map(|action| format!("POST {}/{action}", header(&reply, "location").unwrap()))
    }

    fn time_moves(self) -> Vec<f64> {
        let time = |round| {
            // So that the moves do not fall into step with the other client's.
            sleep(Duration::from_millis(37) * round);
            self.time(&self.new_game()[0], r#"{"point": "g9"}"#)
        };
        (0..).take(ROUNDS).map(time).collect()
    }
}

fn header<'a>(reply: &'a str, name: &str) -> Option<&'a str> {
    reply.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

/// Does `work` while so many threads repeat `load`.
fn beside<T>(threads: usize, load: impl Fn() + Sync, work: impl FnOnce() -> T) -> T {
    let is_done = AtomicBool::new(false);
    scope(|others| {
        for _ in 0..threads {
            others.spawn(|| {
                while !is_done.load(Relaxed) {
                    load();
                }
            });
        }
        sleep(Duration::from_millis(500));
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
        is_done.store(true, Relaxed);
        outcome.unwrap()
    })
}

pub fn measure() {
    let server = Server::tictactoe(&["--search-threads", "1", "--client-ip-header", "x-client"]);
    let [greedy, other] = [1, 2].map(|number| Client(server.address, number));
    let alone = median(other.time_moves().into_iter());
    let worst = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
    println!("\nA move alone takes {alone:.0} ms.");

    let play = || {
        let [play, undo] = greedy.new_game();
        greedy.send(&play, r#"{"point": "g9"}"#);
        greedy.send(&undo, "");
    };
    let (moves, hint, review) = beside(GREEDY_CONNECTIONS, play, || {
        (other.time_moves(), other.time(HINT, ""), other.time(REVIEW, ""))
    });
    println!(
        "Beside {GREEDY_CONNECTIONS} connections, the slowest takes {:.1} times that. A hint takes \
         {hint:.0} ms, and a review {review:.0} ms.",
        worst(&moves) / alone
    );

    let moves = beside(1, || drop(greedy.send(DEEP, "")), || other.time_moves());
    println!("A deep analysis adds {:.0} ms to the slowest.", worst(&moves) - alone);

    let one = median((0..3).map(|_| other.time(REVIEW, "")));
    let review_with_retries = || {
        while let Some(seconds) = header(&other.send(REVIEW, ""), "retry-after") {
            sleep(Duration::from_secs(seconds.parse().unwrap()));
        }
    };
    let started = Instant::now();
    scope(|threads| (0..REVIEWS).for_each(|_| drop(threads.spawn(review_with_retries))));
    let sum: f64 = std::iter::repeat_n(one, REVIEWS).sum();
    println!(
        "{REVIEWS} reviews at once take {:.2} times their sum.",
        millis(started.elapsed()) / sum
    );
}
