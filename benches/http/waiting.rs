//! What clients cost that only wait, each for a game of its own.

use std::time::Duration;

use crate::report::millis;
use crate::server::Server;
use crate::workloads::{Creations, SameMoves};

const CLIENTS: u32 = 5000;
/// It has one heartbeat in it, and ends before a wait by `?after=` does.
const SPAN: Duration = Duration::from_secs(20);

pub fn measure() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    println!("\n| {CLIENTS} clients waiting | KB each | CPU, ms a second |\n|---|---|---|");
    for (kind, setup, suffix) in [
        ("By streams", "{}", "/events"),
        ("By `?after=`", "{}", "?after=1"),
        ("By `?after=`, on clocks", r#"{"move_seconds":600}"#, "?after=1"),
    ] {
        let server = Server::tictactoe(&[]);
        let ids = server.run(Creations::of(setup, CLIENTS as usize)).0.ids;
        server.run(SameMoves(ids.clone(), vec![1]));
        let before = server.resident_bytes();
        let wait = |id| server.open(&format!("/games/{}{suffix}", str::from_utf8(id).unwrap()));
        let _clients: Vec<_> = ids.iter().map(|id| wait(&id[..])).collect();
        while server.metric("open_streams") < ids.len() {}

        let started = server.processor_time();
        std::thread::sleep(SPAN);
        let cpu = millis(server.processor_time().saturating_sub(started)) / SPAN.as_secs_f64();
        let each = (server.resident_bytes() - before) / f64::from(CLIENTS) / 1e3;
        println!("| {kind} | {each:.1} | {cpu:.1} |");
    }
}
