//! The binary as an engine for a tournament manager.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::binary;

/// Its answers, once it has ended well at the end of `input`.
fn talk(mut command: Command, input: &[u8]) -> Vec<String> {
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(input).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut command = binary();
    command.arg("gomocup");
    talk(command, &[b"INFO max_node 2000\r\n\r\n", input.as_ref()].concat())
}

/// Each of `script` is some lines, and the start of their one answer.
fn assert_answers(script: &[(&str, &str)]) {
    let found = answers(script.iter().flat_map(|(lines, _)| [lines, "\r\n"]).collect::<String>());
    assert_eq!(found.len(), script.len(), "{found:?}");
    for ((lines, start), answer) in script.iter().zip(found) {
        assert!(answer.starts_with(start), "{lines:?} got {answer:?}");
    }
}

fn board(own: &[&str], theirs: &[&str]) -> String {
    let stones =
        own.iter().map(|at| format!("{at},1")).chain(theirs.iter().map(|at| format!("{at},2")));
    format!("BOARD\n{}\nDONE", stones.collect::<Vec<_>>().join("\n"))
}

#[test]
fn it_plays_takes_back_and_restarts() {
    let four = board(&["1,0", "2,0", "3,0", "4,0"], &["0,0", "0,2", "0,4", "2,4"]);
    assert_answers(&[
        ("ABOUT", r#"name="tictactoe", version=""#),
        ("start 15", "OK"),
        ("INFO folder C:\\games\nINFO timeout_turn soon\nINFO\nBEGIN", "7,7"),
        ("TAKEBACK 7,7", "OK"),
        ("BEGIN", "7,7"),
        ("RESTART", "OK"),
        ("TURN 7, 7", ""),
        ("RECTSTART 9,5", "OK"),
        ("BEGIN", "4,2"),
        (&four, "5,0"),
        ("TURN 8,4", "ERROR the game is over"),
    ]);
    assert_eq!(answers("START 15\nEND\nBEGIN\n"), ["OK"]);
}

#[test]
fn what_it_cannot_do_gets_the_protocols_own_answer_and_changes_nothing() {
    assert_answers(&[
        ("BEGIN", "ERROR there is no board yet"),
        ("START 20", "ERROR each side"),
        ("START 4", "ERROR each side"),
        ("START", "ERROR each side"),
        ("SWAP2BOARD", "UNKNOWN"),
        ("START 10", "OK"),
        ("INFO rule 4\nBEGIN", "ERROR rule 4 needs a board of 15"),
        ("START 12", "ERROR rule 4 needs a board of 15"),
        ("START 15", "OK"),
        ("INFO rule 2\nTURN 7,7", "ERROR rule 2 is not supported"),
        ("INFO rule 0\nTURN 15,0", r#"ERROR "15,0" is not on the board"#),
        ("TURN -1,255", "ERROR"),
        ("TURN", "ERROR"),
        ("TAKEBACK 7,7", "ERROR 7,7 is empty"),
        ("BOARD\n1,1,3\nDONE", "ERROR"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is taken"),
        ("BEGIN", "7,7"),
        ("TURN 7,7", "ERROR 7,7 is taken"),
    ]);
    assert!(answers(b"\xFF\xFE\nBOARD\n1,1,1")[0].starts_with("UNKNOWN"));
}

#[test]
fn the_rule_decides_whether_six_win_and_for_whom() {
    let (six, far) =
        (["1,7", "2,7", "3,7", "5,7", "6,7"], ["0,0", "2,0", "4,0", "6,0", "8,0", "10,0"]);
    let takes_six = |rule, theirs| {
        answers(format!("START 15\nINFO rule {rule}\n{}", board(&six, &far[..theirs])))[1] == "4,7"
    };
    let as_black_and_white = |rule| [5, 6].map(|theirs| takes_six(rule, theirs));
    assert_eq!([0, 1, 4].map(as_black_and_white), [[true, true], [false, false], [false, true]]);
}

#[test]
fn a_search_with_no_limit_on_its_nodes_is_ended_by_the_clock() {
    let found = answers("INFO max_node 0\nINFO timeout_turn 50\nSTART 15\nTURN 7,7\n");
    assert!(found.len() == 2 && found[1].split(',').all(|number| number.parse::<u8>().is_ok()));
}

#[cfg(unix)]
#[test]
fn under_a_name_that_starts_with_pbrain_it_needs_no_argument() {
    use std::os::unix::process::CommandExt;

    let mut command = binary();
    command.arg0("engines/pbrain-tictactoe");
    assert_eq!(talk(command, b"START 15\n"), ["OK"]);
}
