//! The service beside bare axum, on loopback. `docs/performance.md` has the method.
//!
//! `cargo bench --bench http` runs it all. Name parts after `--` to run only those.

mod fairness;
mod load;
mod report;
mod searches;
mod server;
mod waiting;
mod workloads;

use std::time::Instant;

use self::report::{median, millis};
use self::server::{Run, Server};
use self::workloads::{BestMoves, Creations, EmptyMoves, Id, WholeGames};

const ROUNDS: usize = 21;
/// Of all 4,520 positions in a round.
const PASSES: usize = 4;
const CREATIONS: usize = 16_000;
/// Played to the end in a round, in about 3.4 moves each.
const GAMES: usize = 4000;
const MILLION: usize = 1_000_000;
/// The last tenth of a store is rationed, so one client cannot fill the default room of a million.
const AMPLE_ROOM: &str = "--max-games=10000000";

const PARTS: [(&str, fn()); 9] = [
    ("routes", routes),
    ("redis", redis),
    ("durable", durable),
    ("scale", scale),
    ("churn", churn),
    ("start", start),
    ("searches", searches::measure),
    ("fairness", fairness::measure),
    ("waiting", waiting::measure),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    if let [role, body_size] = arguments.as_slice()
        && role == server::BARE
    {
        return server::serve_bare(body_size.parse().unwrap());
    }
    server::move_client_to_its_core();
    report::heading();
    for (name, part) in PARTS {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}

/// Alternates the two, and which goes first, since a machine's speed drifts.
fn rounds(mut ours: impl FnMut() -> Run, mut other: impl FnMut() -> Run) -> Vec<[Run; 2]> {
    let round = |number: usize| {
        if number.is_multiple_of(2) {
            [ours(), other()]
        } else {
            let first = other();
            [ours(), first]
        }
    };
    // The first round only warms up.
    (0..=ROUNDS).map(round).skip(1).collect()
}

fn compare(requests: &str, against: &str, ours: impl FnMut() -> Run, other: impl FnMut() -> Run) {
    report::row(requests, against, &rounds(ours, other));
}

fn best_moves(server: &Server) -> Run {
    server.run(BestMoves::new(PASSES)).1
}

fn creations(server: &Server) -> Run {
    server.run(Creations::new(CREATIONS)).1
}

fn fill(server: &Server, games: usize) -> Vec<Id> {
    server.run(Creations::new(games)).0.ids
}

/// Creates `stored` games now. Each call then plays a round's worth of them.
fn moves(server: &Server, stored: usize) -> impl FnMut() -> Run {
    let mut ids = fill(server, stored);
    move || server.run(WholeGames(ids.split_off(ids.len() - GAMES))).1
}

fn routes() {
    let ours = Server::tictactoe(&[]);
    let bare = Server::bare(best_moves(&ours).mean_body_size());
    compare("`GET /best-move`", "bare axum", || best_moves(&ours), || best_moves(&bare));

    let bare = Server::bare(creations(&ours).mean_body_size());
    compare("`POST /games`", "bare axum", || creations(&ours), || creations(&bare));

    let ours = Server::tictactoe(&[]);
    let mut play = moves(&ours, 100_000);
    let sample = play();
    let bare = Server::bare(sample.mean_body_size());
    compare("Moves", "bare axum", play, || bare.run(EmptyMoves(sample.replies())).1);
}

fn redis() {
    let memory = Server::tictactoe(&[]);
    let redis = Server::redis(&[]);
    let shared = Server::tictactoe(&["--store", &format!("redis://{}", redis.address)]);
    compare("Moves on Redis", "memory", moves(&shared, 100_000), moves(&memory, 100_000));
    compare("`POST /games` on Redis", "memory", || creations(&shared), || creations(&memory));
}

/// The stores that wait for the disk, which the system's temporary folder may not be on.
fn durable() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().to_str().unwrap();
    let (memory, store) = (Server::tictactoe(&[]), format!("sqlite:{path}/games.db"));
    let sqlite = Server::tictactoe(&["--store", &store, AMPLE_ROOM]);
    compare("Moves on SQLite", "memory", moves(&sqlite, 100_000), moves(&memory, 100_000));
    {
        let redis =
            Server::redis(&["--appendonly", "yes", "--appendfsync", "always", "--dir", path]);
        let shared = Server::tictactoe(&["--store", &format!("redis://{}", redis.address)]);
        let label = "Moves on Redis, `appendfsync always`";
        compare(label, "memory", moves(&shared, 100_000), moves(&memory, 100_000));
    }

    fill(&sqlite, MILLION - 100_000);
    drop(sqlite);
    let started = Instant::now();
    let games = Server::tictactoe(&["--store", &store]).metric("live_games");
    let took = started.elapsed();
    let megabytes = folder.path().join("games.db").metadata().unwrap().len() / 1_000_000;
    println!("\nAfter a kill, SQLite starts in {took:.2?} with {games} games in {megabytes} MB.");
}

fn scale() {
    let (full, light) = (Server::tictactoe(&[AMPLE_ROOM]), Server::tictactoe(&[]));
    full.get("/health");
    let empty = full.resident_bytes();
    compare(
        "Moves among 1,000,000 games",
        "100,000",
        moves(&full, MILLION),
        moves(&light, 100_000),
    );
    let [empty, full] = [empty, full.resident_bytes()].map(|bytes| bytes / 1e6);
    println!("\nResident memory: {empty:.0} MB empty, {full:.0} MB with 1,000,000 games:");
    println!("{:.0} bytes a game.", full - empty);
}

/// Creates games without a pause, while the map first grows and then expires as fast as it fills.
fn churn() {
    let ours = Server::tictactoe(&["--game-ttl", "15s", AMPLE_ROOM]);
    let busy = ours.run(Creations::new(3 * MILLION)).1;
    let live = ours.metric("live_games");
    drop(ours);
    let bare = Server::bare(busy.mean_body_size()).run(Creations::new(3 * MILLION)).1;

    println!("\n3,000,000 creations that expire after 15 s, with {live} stored at the end:\n");
    println!("| Latency, ms | p50 | p99 | p99.9 | Worst |\n|---|---|---|---|---|");
    for (name, run) in [("tictactoe", busy), ("bare axum", bare)] {
        let figures = [500, 990, 999, 1000].map(|part| format!("{:.1}", run.latency(part)));
        println!("| {name} | {} |", figures.join(" | "));
    }
}

fn start() {
    let time = |launch: fn() -> Server| {
        let started = Instant::now();
        let server = launch();
        server.get("/best-move?board=.........");
        millis(started.elapsed())
    };
    let round = |_| [time(|| Server::tictactoe(&[])), time(|| Server::bare(1000))];
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    let [ours, bare] = [0, 1].map(|side| median(rounds.iter().map(|times| times[side])));
    println!("\nStart to first answer: {ours:.1} ms, and {bare:.1} ms for bare axum.");
}
