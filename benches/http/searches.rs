//! What searches cost the rest of the service, and the memory that larger boards take.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tictactoe::engine::{History, Level, Mark, Position, Searcher, Variant};

use crate::report::median;
use crate::server::Server;
use crate::workloads::{Creations, SameMoves, WholeGames};

const ROUNDS: usize = 11;
const SEARCHING_CLIENTS: usize = 4;
const GAMES: u32 = 20_000;
const LONG_GAME: usize = 70;

fn analysis() -> String {
    format!("/best-move?variant=gomoku&board={0}X{0}", ".".repeat(112))
}

pub fn measure() {
    let server = Server::on_both_cores();
    let p99 = || {
        let ids = server.run(Creations::new(8000)).0.ids;
        server.run(WholeGames(ids)).1.latency(990)
    };
    let p99_while_searching = || {
        let is_done = AtomicBool::new(false);
        std::thread::scope(|threads| {
            for _ in 0..SEARCHING_CLIENTS {
                threads.spawn(|| {
                    while !is_done.load(Relaxed) {
                        server.get(&analysis());
                    }
                });
            }
            while server.metric("searches_waiting") == 0 {}
            let latency = p99();
            is_done.store(true, Relaxed);
            latency
        })
    };
    let rounds: Vec<_> = (0..ROUNDS).map(|_| [p99(), p99_while_searching()]).collect();
    let [idle, busy] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])));
    let ratio = median(rounds.iter().map(|[idle, busy]| busy / idle));
    println!(
        "\np99 of classic moves: {idle:.2} ms idle, {busy:.2} ms while searching: {ratio:.2}×."
    );
    memory();
    memory_of_ultimate();
}

fn memory() {
    let server = Server::tictactoe(&[]);
    server.run(Creations::new(1000));
    let before = server.resident_bytes();
    server.get(&analysis());
    let searched = server.resident_bytes();
    println!("A search thread and the shared tables: {:.0} MB.", (searched - before) / 1e6);

    // Four full rows hold no line.
    let ids =
        server.run(Creations::of(r#"{"variant":"gomoku","o":"human"}"#, GAMES as usize)).0.ids;
    server.run(SameMoves(ids, (1..=60).collect()));
    let each = (server.resident_bytes() - searched) / f64::from(GAMES);
    println!("A gomoku game of 60 moves: {each:.0} bytes.");
}

fn memory_of_ultimate() {
    let server = Server::tictactoe(&[]);
    server.run(Creations::new(1000));
    let before = server.resident_bytes();
    server.get("/best-move?variant=ultimate&moves=e5");
    let searched = server.resident_bytes();
    println!("A search thread and the tables of ultimate: {:.0} MB.", (searched - before) / 1e6);

    let ids =
        server.run(Creations::of(r#"{"variant":"ultimate","o":"human"}"#, GAMES as usize)).0.ids;
    server.run(SameMoves(ids, long_game()));
    let each = (server.resident_bytes() - searched) / f64::from(GAMES);
    println!("An ultimate game of {LONG_GAME} moves: {each:.0} bytes.");
}

fn long_game() -> Vec<u16> {
    let play = |seed| {
        let mut game = History::new(Position::empty(Variant::ULTIMATE, Mark::X));
        while game.cells().len() < LONG_GAME {
            game.play(Searcher::new().choose(game.position(), Level::Random, seed)?).unwrap();
        }
        Some(game.cells().iter().map(|cell| cell.number()).collect())
    };
    (0..u32::MAX).find_map(play).unwrap()
}
