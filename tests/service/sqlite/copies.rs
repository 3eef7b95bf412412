//! Copies of a store, and putting them back.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Output;

use serde_json::json;

use super::Folder;
use crate::support::{Process, Server, binary, eventually};

fn run(task: &str, from: &Path, to: &Path) -> Output {
    binary().arg(task).args([from, to]).output().unwrap()
}

/// The name, mode and content of each file.
fn listing(folder: &Folder) -> Vec<(String, u32, Vec<u8>)> {
    let describe = |entry: fs::DirEntry| {
        let mode = entry.metadata().unwrap().permissions().mode() & 0o777;
        (entry.file_name().into_string().unwrap(), mode, fs::read(entry.path()).unwrap())
    };
    let mut files: Vec<_> = fs::read_dir(&folder.0).unwrap().flatten().map(describe).collect();
    files.sort();
    files
}

async fn add_games(server: &Server, count: usize) {
    for _ in 0..count {
        server.create(json!({})).await;
    }
}

#[tokio::test]
async fn only_its_owner_can_read_a_new_store_or_its_backup() {
    let folder = Folder::new();
    let server = folder.serve(&[]).await;
    add_games(&server, 1).await;
    assert!(run("backup", &folder.file(), &folder.0.path().join("copy.db")).status.success());
    let modes: Vec<u32> = listing(&folder).into_iter().map(|(_, mode, _)| mode).collect();
    assert_eq!(modes, [0o600; 7]);
}

#[tokio::test]
async fn the_file_of_an_idle_server_has_every_game() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let server = folder.serve(&[]).await;
    add_games(&server, 30).await;
    let log = folder.0.path().join("games.db-wal");
    eventually("an empty log", async || log.metadata().unwrap().len() == 0).await;
    fs::copy(folder.file(), elsewhere.file()).unwrap();
    assert_eq!(elsewhere.serve(&[]).await.metric("live_games").await, 30);
}

#[tokio::test]
async fn a_backup_of_a_stopped_store_leaves_its_folder_as_it_is() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let mut server = folder.serve(&[]).await;
    add_games(&server, 3).await;
    server.process.signal("TERM");
    server.process.exit().await;
    let before = listing(&folder);
    assert!(run("backup", &folder.file(), &elsewhere.file()).stdout.starts_with(b"copied 3 games"));
    assert_eq!(listing(&folder), before);
    assert_eq!(listing(&elsewhere).len(), 1);
}

#[tokio::test]
async fn a_backup_is_never_opened_with_the_log_of_the_file_that_it_replaces() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let (mut server, copy) = (folder.serve(&[]).await, elsewhere.file());
    add_games(&server, 2).await;
    assert!(run("backup", &folder.file(), &copy).status.success());
    let refusal = run("restore", &copy, &folder.file());
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("in use"));
    add_games(&server, 20).await;
    server.process.kill();

    fs::copy(&copy, folder.file()).unwrap();
    let mut serve = binary();
    serve.args(["--port", "0", "--store", &folder.store()]);
    let mut refused = Process::spawn(serve);
    assert!(!refused.exit().await.success());
    assert!(refused.output().contains("games.db-wal is left from"), "{}", refused.output());

    assert!(run("restore", &copy, &folder.file()).status.success());
    assert_eq!(folder.serve(&[]).await.metric("live_games").await, 2);
}

#[tokio::test]
async fn a_restore_keeps_the_file_that_it_replaces_with_its_latest_games() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let (mut server, copy) = (folder.serve(&[]).await, elsewhere.file());
    assert!(run("backup", &folder.file(), &copy).status.success());
    add_games(&server, 5).await;
    server.process.kill();

    let said = String::from_utf8(run("restore", &copy, folder.store().as_ref()).stdout).unwrap();
    let kept = Path::new(said.split_once(" is now in ").unwrap().1.trim()).join("games.db");
    assert_eq!(folder.serve(&[]).await.metric("live_games").await, 0);
    let old = Server::start(&["--store", &format!("sqlite:{}", kept.display())]).await;
    assert_eq!(old.metric("live_games").await, 5);
}

#[tokio::test]
async fn what_is_no_store_is_not_restored() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    fs::write(folder.file(), "the games").unwrap();
    for content in ["", "not a database at all"] {
        fs::write(elsewhere.file(), content).unwrap();
        assert!(!run("restore", &elsewhere.file(), &folder.file()).status.success());
        assert_eq!(fs::read(folder.file()).unwrap(), b"the games");
    }
}
