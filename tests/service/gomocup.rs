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
    lines(input).into_iter().filter(|line| !line.starts_with("MESSAGE ")).collect()
}

fn lines(input: impl AsRef<[u8]>) -> Vec<String> {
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
fn with_only_a_forbidden_point_left_it_still_answers() {
    const STONES: &str = "\
        XXOOXXXOXOXXOOOXXXXOXOOXXXOXXOXOXOOOOXOOOXXOXXOXOXXOXXOOXOOOOXOOOOXXXOOOOXO\
        XXOXXXOOOXXXXOXXXXXOXOXOXOXXOOXXOOOOXOXXXOXXXOOOXOOOOXOXOOOXOXOXXXOX.XOXXOO\
        OXXXXOXOXXOOOOXOOOOXOOOXOOXOOOXXOXOXOXXOXXXXOOXXXXOOXXOOOXOXXXOXOXOXOOOXXOO";
    let stone =
        |(index, mark)| Some(format!("{},{},{}\n", index % 15, index / 15, "XO".find(mark)? + 1));
    let stones: String = STONES.char_indices().filter_map(stone).collect();
    assert_eq!(answers(format!("START 15\nINFO rule 4\nBOARD\n{stones}DONE\n")), ["OK", "8,9"]);
}

#[test]
fn what_it_cannot_do_gets_the_protocols_own_answer_and_changes_nothing() {
    assert_answers(&[
        ("BEGIN", "ERROR there is no board yet"),
        ("START 21", "ERROR each side"),
        ("START 4", "ERROR each side"),
        ("START", "ERROR each side"),
        ("START 9 9 9", "ERROR each side"),
        ("YXSHOWFORBID", "UNKNOWN"),
        ("START 10", "OK"),
        ("INFO rule 4\nBEGIN", "ERROR rule 4 needs a board of 15"),
        ("START 12", "ERROR rule 4 needs a board of 15"),
        ("START 15", "OK"),
        ("INFO rule 2\nTURN 7,7", "ERROR rule 2 is not supported"),
        ("INFO rule renju\nTURN 7,7", "ERROR the rule is not a number"),
        ("INFO rule 0\nTURN 15,0", r#"ERROR "15,0" is not on the board"#),
        ("TURN -1,255", "ERROR"),
        ("TURN", "ERROR"),
        ("TAKEBACK 7,7", "ERROR 7,7 is empty"),
        ("BOARD\n1,1,3\nDONE", "ERROR"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is taken"),
        ("SWAP2BOARD\n1,1\nDONE", "ERROR Swap2 has 0, 3 or 5 stones"),
        (&"TURN ".repeat(2000), "ERROR a line may have 4096 bytes"),
        (&format!("BOARD\n{}\n1,1,1\nDONE", "1".repeat(4097)), "ERROR a line may have"),
        (&format!("BOARD\n{}DONE", "1,1,1\n".repeat(5000)), "ERROR there are more lines"),
        (&format!("{:4096}", "BEGIN"), "7,7"),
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
    let expected = [[true, true], [false, false], [false, true], [false, true]];
    assert_eq!([0, 1, 4, 5].map(as_black_and_white), expected);
}

#[test]
fn a_search_with_no_limit_on_its_nodes_is_ended_by_the_clock() {
    let found = answers("INFO max_node 0\nINFO timeout_turn 50\nSTART 15\nTURN 7,7\n");
    assert!(found.len() == 2 && found[1].split(',').all(|number| number.parse::<u8>().is_ok()));
}

#[test]
fn it_plays_on_the_largest_board_and_takes_yixin_boards_commands() {
    let four = board(&["19,19", "19,18", "19,17", "19,16"], &["0,0", "0,2", "0,4", "2,4"]);
    assert_answers(&[
        ("INFO max_memory 1\nSTART 20", "OK"),
        (&four, "19,15"),
        ("START 9 5", "OK"),
        ("yxboard\n0,0,1\n8,0,2\n1,0,1\n8,2,2\n2,0,1\n8,4,2\n3,0,1\ndone", "OK"),
        ("TURN 6,4", "4,0"),
    ]);
}

#[test]
fn a_move_comes_after_its_depth_estimate_and_line() {
    let three = board(&["5,7", "6,7", "7,7"], &["0,0", "3,7", "0,4"]);
    let [_, message, point] = &lines(format!("START 15\n{three}"))[..] else { panic!() };
    assert!(message.starts_with("MESSAGE depth 0, estimate 1, line 8,7 "), "{message}");
    assert_eq!(point, "8,7");
}

#[test]
fn with_max_node_a_position_gets_the_same_answer_after_any_other() {
    let found = lines("START 15\nTURN 3,3\nRESTART\nTURN 3,3\n");
    assert!(found[1].starts_with("MESSAGE") && found[..3] == found[3..], "{found:?}");
}

#[test]
fn in_swap2_it_offers_three_stones_and_takes_the_better_colour() {
    let offer =
        answers("INFO rule 1\nINFO max_node 200000\nSTART 15\nSWAP2BOARD\nDONE\n").remove(1);
    let stones: Vec<_> = offer.split(' ').collect();
    let as_white =
        lines(format!("INFO rule 1\nSTART 15\n{}", board(&[stones[1]], &[stones[0], stones[2]])));
    let estimate: f64 = as_white[1].split([' ', ',']).nth(5).unwrap().parse().unwrap();
    assert!(stones.len() == 3 && (0.3..0.7).contains(&estimate), "{offer}: {estimate}");

    assert_answers(&[
        ("START 15", "OK"),
        ("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE", "SWAP"),
        ("TURN 0,0", "ERROR 0,0 is taken"),
        ("TURN 0,14", ""),
        ("TAKEBACK 0,14", "OK"),
    ]);
    let stays = answers("START 15\nSWAP2BOARD\n0,0\n7,7\n14,0\n8,7\n0,14\nDONE\nTURN 14,14\n");
    assert!(stays.len() == 3 && stays[1..].iter().all(|it| it.starts_with(char::is_numeric)));
}

#[cfg(unix)]
#[test]
fn under_a_name_that_starts_with_pbrain_it_needs_no_argument() {
    use std::os::unix::process::CommandExt;

    let mut command = binary();
    command.arg0("engines/pbrain-tictactoe");
    assert_eq!(talk(command, b"START 15\n"), ["OK"]);
}
