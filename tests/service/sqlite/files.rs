//! Which files open, and what becomes of those that do not.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::{Value, json};

use super::Folder;
use crate::support::{Process, Server, assert_has, binary};

async fn assert_refused(folder: &Folder, words: &str) {
    let contents = || {
        ["db", "db-wal"]
            .map(|kind| fs::read(folder.file().with_extension(kind)).unwrap_or_default())
    };
    let (before, mut command) = (contents(), binary());
    command.args(["--port", "0", "--store", &folder.store()]);
    let mut process = Process::spawn(command);
    assert!(!process.exit().await.success());
    let output = process.output();
    assert!(
        output.contains(words) && output.contains("games.db") && !output.contains("listening"),
        "{output}"
    );
    assert!(contents() == before, "{words}: the file has changed");
}

async fn used() -> Folder {
    let folder = Folder::new();
    let mut server = folder.serve(&[]).await;
    for _ in 0..60 {
        server.create(json!({})).await;
    }
    server.process.signal("TERM");
    server.process.exit().await;
    folder
}

#[tokio::test]
async fn a_file_that_is_not_ours_stops_the_start_and_is_left_alone() {
    for text in ["x", "notes", &"a long text\n".repeat(1000)] {
        let folder = Folder::new();
        fs::write(folder.file(), text).unwrap();
        assert_refused(&folder, "not a file of tictactoe's").await;
    }
    let folder = Folder::new();
    let other = folder.connect();
    other.execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE games (name)").unwrap();
    other
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    drop(other);
    assert_refused(&folder, "not a file of tictactoe's").await;

    let missing = Folder::new();
    fs::remove_dir(&missing.0).unwrap();
    assert_refused(&missing, "its folder exists").await;
}

#[tokio::test]
async fn a_file_that_is_in_use_newer_or_damaged_stops_the_start_and_is_left_alone() {
    let folder = used().await;
    let sound = fs::read(folder.file()).unwrap();
    let running = folder.serve(&[]).await;
    assert_refused(&folder, "in use by another process").await;
    drop(running);

    folder.connect().pragma_update(None, "user_version", 2).unwrap();
    assert_refused(&folder, "newer release").await;

    let (mut overwritten, last_page) = (sound.clone(), sound.len() - 4096);
    overwritten[last_page..].fill(0x55);
    for damaged in [&overwritten, &sound[..last_page]] {
        let folder = Folder::new();
        fs::write(folder.file(), damaged).unwrap();
        assert_refused(&folder, "damaged").await;
    }
}

#[tokio::test]
async fn the_log_says_whether_the_store_is_new() {
    let folder = Folder::new();
    folder.serve(&[]).await.process.line_with("created the store").await;
    let running = used().await;
    assert!(
        running.serve(&[]).await.process.line_with("opened the store").await.contains("games=60")
    );

    let empty = Folder::new();
    fs::write(empty.file(), "").unwrap();
    assert!(
        empty.serve(&[]).await.process.line_with("a file that was empty").await.contains("WARN")
    );
}

#[tokio::test]
async fn a_name_that_is_special_elsewhere_is_refused_unless_there_is_such_a_file() {
    let sample = used().await;
    for name in [":memory:", "games.db?mode=rwc", "file:games.db"] {
        let folder = Folder::new();
        let command = || {
            let mut command = binary();
            command
                .args(["--port", "0", "--store", &format!("sqlite:{name}")])
                .current_dir(&folder.0);
            command
        };
        let mut refused = Process::spawn(command());
        assert!(
            !refused.exit().await.success() && refused.output().contains("--store sqlite:games.db")
        );
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);

        fs::copy(sample.file(), folder.0.path().join(name)).unwrap();
        let server = Server::run(command()).await;
        assert!(server.process.line_with("that very name").await.contains("WARN"));
        assert_eq!(server.metric("live_games").await, 60);
    }
    let url = format!("sqlite://{}", sample.file().display());
    assert_eq!(Server::start(&["--store", &url]).await.metric("live_games").await, 60);
}

#[tokio::test]
#[ignore = "needs root"]
async fn a_file_of_another_users_is_named_with_its_owner_and_the_remedy() {
    const USER: u32 = 65532;

    let (folder, restored) = (Folder::new(), used().await);
    // That user may not be able to reach the build's folder.
    let program = folder.0.path().join("tictactoe");
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_tictactoe"))
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    fs::copy(restored.file(), folder.file()).unwrap();
    std::os::unix::fs::chown(&folder.0, Some(USER), None).unwrap();
    let command = || {
        let mut command = Command::new(&program);
        command.args(["--port", "0", "--store", &folder.store()]).uid(USER);
        command
    };
    let remedy = format!("chown {USER} {}", folder.file().display());
    assert!(Process::spawn(command()).line_with(&remedy).await.contains("belongs to user 0"));

    std::os::unix::fs::chown(folder.file(), Some(USER), None).unwrap();
    assert_eq!(Server::run(command()).await.metric("live_games").await, 60);
}

#[tokio::test]
async fn a_file_that_1_1_0_wrote_opens_whole_and_its_games_go_on() {
    let samples = include_str!("../../fixtures/records/1.1.0.json");
    resume_every_game(include_bytes!("../../fixtures/records/1.1.0.db"), samples).await;
}

#[tokio::test]
async fn a_file_that_1_2_0_wrote_opens_whole_and_its_games_go_on() {
    let samples = include_str!("../../fixtures/records/1.2.0.json");
    resume_every_game(include_bytes!("../../fixtures/records/1.2.0.db"), samples).await;
}

#[tokio::test]
async fn a_file_that_2_0_0_wrote_opens_whole_and_its_games_go_on() {
    let samples = include_str!("../../fixtures/records/2.0.0.json");
    resume_every_game(include_bytes!("../../fixtures/records/2.0.0.db"), samples).await;
}

async fn resume_every_game(file: &[u8], samples: &str) {
    let folder = Folder::new();
    fs::write(folder.file(), file).unwrap();
    // So that the sample never expires.
    let renew =
        "UPDATE games SET expires_at_ms = 1 << 62; UPDATE invites SET expires_at_ms = 1 << 62";
    folder.connect().execute_batch(renew).unwrap();

    let server = folder.serve(&[]).await;
    let samples: Vec<Value> = serde_json::from_str(samples).unwrap();
    assert_eq!(server.metric("live_games").await, samples.len() as u64);
    for sample in samples {
        server.resume(&sample).await;
        if sample["game"]["status"] == "waiting" {
            server.take_seat(&sample["record"]["extras"]["invite"]).await;
        }
    }
}

#[tokio::test]
async fn the_first_layout_opens_whole_with_every_sample_record() {
    let folder = Folder::new();
    let file = folder.connect();
    file.execute_batch(include_str!("../../fixtures/records/layout-1.sql")).unwrap();
    let samples = [
        include_str!("../../fixtures/records/format-1.json"),
        include_str!("../../fixtures/records/format-2.json"),
    ];
    let samples = samples.map(|all| serde_json::from_str::<Vec<Value>>(all).unwrap()).concat();
    for sample in &samples {
        let row = (sample["game"]["id"].as_str(), i64::MAX, sample["record"].to_string());
        file.execute("INSERT INTO games VALUES (unhex(?, '-'), ?, ?)", row).unwrap();
    }
    drop(file);

    let server = folder.serve(&[]).await;
    assert_eq!(server.metric("live_games").await, 17);
    for sample in samples {
        assert_has(&server.handle(sample["game"].clone()).read().await.ok(), &sample["game"]);
    }
}
