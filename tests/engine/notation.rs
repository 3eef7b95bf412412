use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tictactoe::engine::Position;
use tictactoe::engine::notation::ParsePositionError;

use crate::{oracle, read_board as read};

#[test]
fn every_board_reads_back_from_the_form_that_is_sent_out() {
    for state in oracle::reachable() {
        assert_eq!(read(&state.text()), Ok(state.text()));
    }
}

#[test]
fn the_forms_that_people_write_are_read() {
    for text in [
        "x---o----",
        "X   O    ",
        "Ｘ···○····",
        "#...*....",
        "XbbbObbbb",
        "X234O6789",
        "X,,,,O,,,,",
        "X, , , , O, , , ,",
        "X,,\n,O,\n,,\n",
        "X . . / . O . / . . .",
        "X  | O |   ",
        "X| | \n |O| \n | | ",
        "X..\r\n.O.\r\n...\r\n",
        "\n    X..\n    .O.\n    ...\n    ",
        "X\t.\t.\n.\tO\t.\n.\t.\t.",
        r#"["X",null,"",null,"O",null," ",null,null]"#,
        r#"[["X",2,3],[4,"O",6],[7,8,9]]"#,
        r#" ["X..", ".O.", "..."]"#,
    ] {
        assert_eq!(read(text).as_deref(), Ok("X...O...."), "{text:?}");
    }
    assert_eq!(read(" xxo  o  ").as_deref(), Ok(".XXO..O.."));
    assert_eq!(read("X O X / X O O / O X X").as_deref(), Ok("XOXXOOOXX"));
}

#[test]
fn a_text_that_is_no_board_is_told_what_was_found() {
    for (text, found) in [
        ("", "0 cells"),
        ("X O X O .", "5 cells"),
        ("X...O.....", "10 cells"),
        ("X,O,X", "rows of 1, 1 and 1"),
        ("X,O,,,", "5 cells"),
        ("XO/X..O/...", "rows of 2, 4 and 3"),
        ("X,O/X,.,.,O/.,.,.", "rows of 2, 4 and 3"),
        ("X../.O.", "2 rows"),
        ("X../.O./.../", "4 rows"),
        ("100020000", "digit"),
        ("X0X......", "digit 0"),
        ("1...2....", "digit 1"),
        ("X...1....", "digit 1"),
        ("X123O6789", "digit"),
        ("0XOXOXOXO", "digit 0"),
        ("[1,0,0,0,-1,0,0,0,0]", "digit"),
        ("X..-O....", "'.' and '-'"),
        ("X***O****", "'X' and '*'"),
        ("X...Q....", "'Q'"),
        ("|X|O|X|O|X|O|X|", "separator with no cell"),
        ("[]", "0 cells"),
        ("[\"X\"", "close its brackets"),
        (r#"[["X",".",".",".","O",".",".",".","."]]"#, "1 row "),
        (r#"[["X","."],[".",".","O","."],[".",".","."]]"#, "rows of 2, 4 and 3"),
        (r#"["XO","","","","","","","",""]"#, "\"XO\""),
        (r#"[true,"","","","","","","",""]"#, "true"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(found) && error.contains("; "), "{text:?}: {error}");
    }
}

fn is_impossible(text: &str) -> bool {
    matches!(text.parse::<Position>(), Err(ParsePositionError::Position(_)))
}

static BOARDS: LazyLock<Vec<String>> =
    LazyLock::new(|| oracle::reachable().into_iter().map(oracle::State::text).collect());

const MARKS: [[&str; 2]; 7] =
    [["X", "O"], ["x", "o"], ["x", "O"], ["Ｘ", "Ｏ"], ["ｘ", "ｏ"], ["×", "○"], ["#", "*"]];
const EMPTIES: [&str; 9] = [".", "-", "_", "·", "b", "e", "+", " ", "own number"];
const SEPARATORS: [&str; 5] = ["/", "|", ",", "\n", "\r\n"];

/// Every way to lay out nine cells with these two separators.
fn layouts(cells: &[String], outer: &str, inner: &str) -> Vec<String> {
    let rows = |within: &str| cells.chunks(3).map(|row| row.join(within)).collect::<Vec<_>>();
    let blanked: Vec<&str> = cells
        .iter()
        .map(|cell| if MARKS.concat().contains(&&**cell) { cell } else { "" })
        .collect();
    let nulled: Vec<Value> = blanked
        .iter()
        .map(|&cell| if cell.is_empty() { Value::Null } else { cell.into() })
        .collect();
    let mut texts = vec![
        cells.concat(),
        cells.join(outer),
        cells.join(&format!(" {outer} ")),
        rows("").join(outer),
        rows(inner).join(outer),
        blanked.join(","),
        json!(cells).to_string(),
        json!(blanked).to_string(),
        json!(nulled.chunks(3).collect::<Vec<_>>()).to_string(),
        json!(rows("")).to_string(),
    ];
    if !cells.iter().any(|cell| cell == " ") {
        texts.extend([cells.join(" "), rows(" ").join(&format!(" {outer} "))]);
    }
    texts
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_notation_of_a_board_reads_back_as_that_board(
        board in select(BOARDS.as_slice()),
        [x, o] in select(&MARKS),
        empty in select(&EMPTIES),
        outer in select(&SEPARATORS),
        inner in select(&SEPARATORS),
    ) {
        let spell = |(symbol, number): (char, u8)| match (symbol, empty) {
            ('X', _) => x.to_owned(),
            ('O', _) => o.to_owned(),
            (_, "own number") => number.to_string(),
            _ => empty.to_owned(),
        };
        let cells: Vec<String> = board.chars().zip(1..).map(spell).collect();
        for text in layouts(&cells, outer, inner) {
            prop_assert_eq!(read(&text), Ok(board.clone()), "{:?}", text);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_and_no_mark_is_lost(
        text in prop_oneof![any::<String>(), "[XO.]{3}[XO.,/| \n]{3,12}", r#"[XOx#*.\-+ ,/|\r\n0-9\[\]"×]{0,24}"#],
    ) {
        match read(&text) {
            Ok(board) => {
                let written = text.chars().filter(|&symbol| "XOxo#*×○".contains(symbol)).count();
                prop_assert_eq!(board.matches(['X', 'O']).count(), written);
            }
            Err(error) => prop_assert!(error.starts_with("found ") || is_impossible(&text)),
        }
    }
}
