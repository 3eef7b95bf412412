//! The commands and programs in the README and the guides, run as a reader would paste them.

use std::fmt::Write;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::manual::{aimed_at, block_with, blocks};
use crate::support::{Server, assert_has, binary};

const BOT: &str = include_str!("../../../docs/bot.md");
const DEPLOY: &str = include_str!("../../../docs/operations.md");

/// What a script prints. `interpreter` is `sh` or `python3`.
fn run(interpreter: &str, script: &str) -> String {
    let mut command = Command::new(interpreter);
    let printed = command.args(["-c", script]).env("no_proxy", "*").output().unwrap();
    assert!(printed.status.success(), "{script}\n{printed:?}");
    String::from_utf8(printed.stdout).unwrap()
}

/// Each block of curl lines must print the text that the next block shows, or its JSON and more.
fn paste_the_curl_lines(page: &str, server: &Server) {
    let (mut script, mut expected) = ("set -e\n".to_owned(), Vec::new());
    let mut blocks = blocks(page);
    // The match of two bots has a test of its own.
    let is_curl = |text: &str| text.contains("curl ") && !text.contains("examples/bot.py");
    while let Some((_, lines)) = blocks.find(|&(kind, text)| kind == "sh" && is_curl(text)) {
        writeln!(script, "{}printf '\\0'", aimed_at(server, lines)).unwrap();
        expected.push(blocks.next().unwrap());
    }
    let printed = run("sh", &script);
    let replies: Vec<&str> = printed.split_terminator('\0').collect();
    assert!(!expected.is_empty() && replies.len() == expected.len(), "{replies:?}");
    for (reply, (kind, expected)) in replies.into_iter().zip(expected) {
        match kind {
            "json" => assert_has(
                &serde_json::from_str(reply).unwrap(),
                &serde_json::from_str(expected).unwrap(),
            ),
            _ => assert_eq!(reply, expected),
        }
    }
}

/// The binary, with the arguments of a line that starts with its name.
fn command_in(folder: &TempDir, line: &str) -> Command {
    let mut command = binary();
    command.args(line.strip_prefix("tictactoe ").unwrap().split_whitespace()).current_dir(folder);
    command
}

#[tokio::test]
#[ignore = "needs sh and curl"]
async fn the_curl_lines_work_as_pasted() {
    let server = Server::start(&[]).await;
    for page in [
        include_str!("../../../README.md"),
        include_str!("../../../docs/front-end.md"),
        BOT,
        include_str!("../../../docs/referee.md"),
        include_str!("../../../docs/coaching.md"),
        include_str!("../../../docs/api.md"),
        include_str!("../../../docs/notation.md"),
        include_str!("../../../docs/players.md"),
        include_str!("../../../docs/games.md"),
    ] {
        paste_the_curl_lines(page, &server);
    }
}

#[tokio::test]
#[ignore = "needs python3"]
async fn the_first_bot_plays_its_hundred_games() {
    let server = Server::start(&[]).await;
    let printed = run("python3", &aimed_at(&server, block_with(BOT, "def choose")));
    let results: std::collections::HashMap<String, u32> = serde_json::from_str(&printed).unwrap();
    assert_eq!(results.values().sum::<u32>(), 100);
}

#[tokio::test]
#[ignore = "needs python3"]
async fn an_agent_is_tried_against_every_reply_even_under_a_rate_limit() {
    let (server, folder) = (Server::start(&["--rate-limit", "100"]).await, TempDir::new().unwrap());
    let check = |agent: &str| {
        let file = folder.path().join("agent.py");
        std::fs::write(&file, aimed_at(&server, agent)).unwrap();
        let mut command = Command::new("python3");
        command.arg("examples/check_agent.py").arg(file).args(["--url", &server.url("")]);
        let output = command.env("no_proxy", "*").output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert_eq!(check(block_with(BOT, "def choose")), block_with(BOT, "Moving first"));

    // The odds of `perfect` are known: it wins 191 games of 192 when it starts.
    let perfect = "import functools, json, urllib.request as web
@functools.cache
def best(board):
    url = f'http://localhost:8080/best-move?board={board}&turn=X'
    return json.load(web.urlopen(url))['best_move']['cell']
def choose(game): return best(game['board'])";
    let printed = check(perfect);
    assert!(printed.contains("wins 99.48%") && printed.matches("Nothing beats").count() == 2);
    let exploring = "import random\ndef choose(game): return random.choice(game['legal_moves'])";
    assert!(check(exploring).contains("choose varies"));
}

#[tokio::test]
#[ignore = "needs python3"]
async fn the_chat_bots_picture_shows_the_game_without_its_id() {
    let server = Server::start(&[]).await;
    let url = run("python3", &aimed_at(&server, block_with(BOT, "def picture_url")));
    let target = url.trim().strip_prefix(&server.url("")).unwrap().replace(".png", "");
    assert!(server.get(&target).await.text.contains("X played"), "{url}");
}

#[tokio::test]
#[ignore = "needs sh, curl and python3"]
async fn two_copies_of_the_example_bot_play_two_rounds() {
    let server = Server::start(&[]).await;
    let printed = run("sh", &aimed_at(&server, block_with(BOT, "examples/bot.py")));
    let tally: Value = serde_json::from_str(printed.split_once(' ').unwrap().1).unwrap();
    let rounds = ["x", "o", "draws"].map(|result| tally[result].as_u64().unwrap());
    assert_eq!(rounds.iter().sum::<u64>(), 2);
}

#[tokio::test]
#[ignore = "needs sh and curl"]
async fn one_machine_is_deployed_and_backed_up() {
    let folder = TempDir::new().unwrap();
    let mut serve = command_in(&folder, block_with(DEPLOY, "--rate-limit"));
    serve.env("PORT", "0");
    let server = Server::run(serve).await;
    paste_the_curl_lines(DEPLOY, &server);
    server.create(json!({})).await;
    assert!(command_in(&folder, block_with(DEPLOY, "backup")).output().unwrap().status.success());

    let backup = format!("sqlite:{}", folder.path().join("backup.db").display());
    assert_eq!(Server::start(&["--store", &backup]).await.metric("live_games").await, 1);
}

#[test]
#[ignore = "needs sh"]
fn the_engine_answers_a_manager_as_shown() {
    let session = block_with(include_str!("../../../docs/gomocup.md"), "$ printf");
    let (line, answers) = session.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
    assert_eq!(run("sh", &line.replace("tictactoe", env!("CARGO_BIN_EXE_tictactoe"))), answers);
}
