//! Kills, restarts, a full disk, and the file's size.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::json;

use super::Folder;
use crate::support::{Match, Process, Server, binary, eventually};

/// Moves and undoes until the server dies, and returns the last version that it acknowledged.
async fn play_on(game: &Match, acknowledged: u64) -> u64 {
    let mut version = game.read().await.ok()["version"].as_u64().unwrap();
    assert!(
        (acknowledged..=acknowledged + 1).contains(&version),
        "{acknowledged} became {version}"
    );
    loop {
        let (action, cell) =
            if version.is_multiple_of(2) { ("moves", Some(1)) } else { ("undo", None) };
        let body = cell
            .map_or(json!({"version": version}), |cell| json!({"cell": cell, "version": version}));
        let request = game.client.request(Method::POST, &format!("{}/{action}", game.path));
        let Ok(reply) = request.body(body.to_string()).send().await else { return version };
        assert_eq!(reply.status(), 200);
        version += 1;
    }
}

#[tokio::test]
async fn fifty_kills_under_load_lose_no_acknowledged_change() {
    let (folder, mut random) = (Folder::new(), StdRng::seed_from_u64(1));
    let mut server = folder.serve(&[]).await;
    let games = join_all((0..16).map(|_| server.create(json!({})))).await;
    let mut versions = vec![0; games.len()];
    for _ in 0..50 {
        let games: Vec<_> = games.iter().map(|game| game.via(&server)).collect();
        let kill = async {
            let reads = r#"http_requests_total{route="/games/{id}",status="200"}"#;
            eventually("all the reads", async || server.metric(reads).await == 16).await;
            tokio::time::sleep(Duration::from_millis(random.random_range(20..120))).await;
            server.process.signal("KILL");
        };
        let play =
            join_all(games.iter().zip(&versions).map(|(game, &version)| play_on(game, version)));
        versions = tokio::join!(play, kill).0;
        server.process.exit().await;
        server = folder.serve(&[]).await;
    }
    assert!(versions.iter().all(|&version| version >= 50), "{versions:?}");
}

/// What it wrote, by whether it succeeded.
async fn back_up(file: &Path, copy: &Path) -> Result<String, String> {
    let mut command = binary();
    command.arg("backup").args([file, copy]);
    let mut process = Process::spawn(command);
    if process.exit().await.success() { Ok(process.output()) } else { Err(process.output()) }
}

#[tokio::test]
async fn a_backup_that_fails_leaves_no_file_and_none_is_overwritten() {
    let (folder, backup) = (Folder::new(), Folder::new());
    assert!(back_up(&folder.file(), &backup.file()).await.unwrap_err().contains("games.db"));
    std::fs::write(folder.file(), "").unwrap();
    assert!(
        back_up(&folder.file(), &backup.file())
            .await
            .unwrap_err()
            .contains("not a file of tictactoe")
    );
    assert_eq!(backup.0.path().read_dir().unwrap().count(), 0);

    std::fs::write(backup.file(), "older").unwrap();
    assert!(back_up(&folder.file(), &backup.file()).await.unwrap_err().contains("exists already"));
    assert_eq!(std::fs::read(backup.file()).unwrap(), b"older");
}

#[tokio::test]
#[ignore = "needs unshare, and the right to mount in a namespace"]
async fn a_disk_that_the_store_has_filled_recovers_as_games_expire() {
    const ON_A_SMALL_DISK: &str = r#"mount -t tmpfs -o size=600k none "$0" && exec "$@""#;

    let folder = Folder::new();
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", ON_A_SMALL_DISK]).arg(folder.0.path());
    command.args([env!("CARGO_BIN_EXE_tictactoe"), "--port", "0", "--game-ttl", "8s"]);
    command.args(["--store", &folder.store()]);
    let server = Server::run(command).await;
    let create =
        async |_| server.post("/games", r#"{"variant": "gomoku", "o": "open"}"#).await.status;
    for _ in 0..2 {
        let game = server.create(json!({"o": "human"})).await;
        while join_all((0..50).map(create)).await.contains(&201) {}
        server.get("/ready").await.problem(503, "store_unavailable");
        assert!(server.metric("live_games").await > 400);
        game.play(1).await.ok();

        eventually("no game", async || server.metric("live_games").await == 0).await;
        server.get("/ready").await.ok();
    }
    server.process.line_with("wait for games to expire").await;
    server.process.line_with("available again").await;
}

#[tokio::test]
async fn another_writer_is_named_as_the_cause_until_it_lets_go() {
    let folder = Folder::new();
    let (server, other) = (folder.serve(&[]).await, folder.connect());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.post("/games", "").await.problem(503, "store_unavailable");
    server.process.line_with("another program is writing").await;
    server.get("/ready").await.problem(503, "store_unavailable");
    drop(other);
    server.get("/ready").await.ok();
}

#[tokio::test]
async fn an_invite_a_clock_and_the_limit_hold_through_a_restart_and_a_backup() {
    let (folder, backup) = (Folder::new(), Folder::new());
    let mut server = folder.serve(&["--max-games", "2"]).await;
    let waiting = server.create(json!({"o": "open", "variant": "gomoku"})).await;
    let timed = server.create(json!({"move_seconds": 1})).await;
    timed.play(1).await.ok();
    assert!(back_up(&folder.file(), &backup.file()).await.unwrap().contains("copied 2 games"));
    server.process.signal("TERM");
    assert!(server.process.exit().await.success());
    assert!(!folder.file().with_extension("db-wal").exists());

    for copy in [folder, backup] {
        let server = copy.serve(&["--max-games", "2"]).await;
        assert!(server.process.line_with("opened the store").await.contains("games=2"));
        server.post("/games", "").await.problem(503, "at_capacity");
        assert_eq!(timed.via(&server).wait_after(&json!(1)).await.ok()["status"], "timeout");
        server.take_seat(&waiting.created["invite"]).await;
        timed.via(&server).delete().await;
        server.post("/games", "").await.ok();
    }
}

#[tokio::test]
async fn a_full_disk_gives_503_and_loses_nothing() {
    let folder = Folder::new();
    let mut command = Command::new("sh");
    // With the signal ignored, a write past the limit on a file's size fails as on a full disk.
    command.args(["-c", r#"trap '' XFSZ; exec "$@""#, "sh", env!("CARGO_BIN_EXE_tictactoe")]);
    command.args(["--port", "0", "--store", &folder.store()]);
    let mut server = Server::run(command).await;
    let id = server.process.id().cast_signed();
    let limit = |bytes| {
        rlimit::prlimit(id, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
            .unwrap();
    };

    limit(200_000);
    let mut games = Vec::new();
    let refusal = loop {
        let reply = server.post("/games", "").await;
        if reply.status != 201 {
            break reply;
        }
        games.push(server.handle(reply.ok()));
    };
    refusal.problem(503, "store_unavailable");
    limit(1);
    games[0].play(1).await.problem(503, "store_unavailable");
    assert_eq!(games[0].read().await.ok(), games[0].created);
    assert_eq!(server.metric("live_games").await, games.len() as u64);
    server.process.line_with("disk has room").await;
    server.get("/ready").await.problem(503, "store_unavailable");

    limit(rlimit::INFINITY);
    server.get("/ready").await.ok();
    games[0].created = games[0].play(1).await.ok();
    server.process.kill();
    let server = folder.serve(&[]).await;
    for game in games {
        assert_eq!(game.via(&server).read().await.ok(), game.created);
    }
}

#[tokio::test]
async fn expired_games_and_invites_leave_their_room_to_new_ones() {
    let folder = Folder::new();
    let server = folder.serve(&["--game-ttl", "2s"]).await;
    let number = |query| folder.connect().query_one(query, [], |row| row.get::<_, u32>(0)).unwrap();
    let mut sizes = Vec::new();
    for _ in 0..4 {
        join_all((0..300).map(|_| server.create(json!({"o": "open"})))).await;
        eventually("no game", async || server.metric("live_games").await == 0).await;
        assert_eq!(number("SELECT count(*) FROM invites"), 0);
        sizes.push(number("PRAGMA page_count"));
    }
    assert!(sizes[3] < sizes[0] * 3 / 2, "{sizes:?}");
}
