//! Names, lines, and which boards are possible.

use std::collections::HashSet;

use serde_json::json;
use tictactoe::engine::board::{PositionError, VariantError};
use tictactoe::engine::notation::ParsePositionError;
use tictactoe::engine::{Ending, IllegalMove, Mark, Position, Variant};

use super::brute::{Brute, reachable};
use super::{holding, lines, played, variant};
use crate::cell;

#[test]
fn a_variant_is_read_as_people_write_it_and_has_one_name() {
    for (text, name) in [
        ("3x3x3", "classic"),
        (" Classic ", "classic"),
        ("MISÈRE", "misere"),
        ("mise\u{300}re", "misere"),
        ("15×15×5", "gomoku"),
        ("6 X 7 X 4", "6x7x4"),
        ("3x15x15", "3x15x15"),
    ] {
        assert_eq!(variant(text).to_string(), name);
    }
    for (text, fault) in [
        ("4x4", VariantError::MissingK),
        ("2x9x3", VariantError::Size),
        ("21x3x3", VariantError::Size),
        ("259x3x3", VariantError::Size),
        ("4x4x2", VariantError::K),
        ("4x5x6", VariantError::K),
        ("", VariantError::Unknown),
        ("4x4x4x4", VariantError::Unknown),
        ("+4x4x4", VariantError::Unknown),
    ] {
        assert_eq!(text.parse::<Variant>(), Err(fault), "{text}");
    }
}

#[test]
fn a_board_is_possible_exactly_if_some_game_reaches_it() {
    let (variant, brute) = (variant("3x4x3"), Brute::new(variant("3x4x3")));
    let mut reached = HashSet::new();
    for position in reachable(variant) {
        let board = position.to_string();
        let winner = Mark::BOTH
            .into_iter()
            .find(|m| brute.has_line(board.as_bytes(), m.name().as_bytes()[0]));
        assert_eq!(
            position.ending(),
            winner.map(Ending::Won).or((!board.contains('.')).then_some(Ending::Draw))
        );
        reached.insert(board.replace('X', "x").replace('O', "X").replace('x', "O"));
        reached.insert(board);
    }
    for code in 0..3_usize.pow(12) {
        let board: String = (0..12).map(|i| ['.', 'X', 'O'][code / 3_usize.pow(i) % 3]).collect();
        assert_eq!(
            Position::parse(variant, &board, None).is_ok(),
            reached.contains(&board),
            "{board}"
        );
    }
}

#[test]
fn two_lines_that_no_one_move_made_are_impossible() {
    let read = Position::parse(variant("5x5x3"), "XXX.. ..O.O XXX.. O.O.O .....", None);
    assert_eq!(read, Err(ParsePositionError::Position(PositionError::WonTwice(Mark::X))));
}

#[test]
fn a_line_is_a_whole_run_with_no_gap_and_does_not_wrap() {
    assert_eq!(holding("5x5x4", &[1, 2, 4, 5], &[11, 13, 21]).ending(), None);
    assert_eq!(holding("5x5x4", &[4, 5, 6, 7], &[11, 13, 21]).ending(), None);
    let long = holding("5x5x4", &[1, 2, 4, 5, 8, 13, 18], &[6, 10, 11, 15, 17, 21, 25]);
    assert_eq!(lines(&long.play(cell(3)).unwrap()), [vec![1, 2, 3, 4, 5], vec![3, 8, 13, 18]]);

    let full = Position::parse(variant("5x5x5"), "XOXOX/OXOXO/OXOXO/XOXOX/XOXOX", None).unwrap();
    assert_eq!((full.ending(), full.turn()), (Some(Ending::Draw), None));
}

#[test]
fn rows_and_columns_are_not_swapped() {
    let wide = variant("3x7x4");
    assert_eq!(
        (wide.cell(2, 7), wide.cell(7, 2), wide.row_and_col(cell(14))),
        (Some(cell(14)), None, (2, 7))
    );
    assert_eq!(lines(&played("3x7x4", &[4, 8, 5, 9, 6, 10, 7])), [[4, 5, 6, 7]]);
    assert_eq!(played("7x3x4", &[4, 8, 5, 9, 6, 10, 7]).ending(), None);
    assert_eq!(lines(&played("7x3x4", &[2, 1, 5, 3, 8, 4, 11])), [[2, 5, 8, 11]]);
}

#[test]
fn an_illegal_move_is_told_why() {
    let position = played("4x4x3", &[1, 5, 2, 6]);
    assert_eq!(position.play(cell(17)), Err(IllegalMove::OffBoard(cell(17))));
    assert_eq!(position.play(cell(5)), Err(IllegalMove::Occupied(cell(5))));
    assert_eq!(position.play(cell(3)).unwrap().play(cell(7)), Err(IllegalMove::GameOver));
}

#[test]
fn a_larger_board_is_read_in_every_notation_and_at_no_other_size() {
    let expected = played("3x4x3", &[1, 11]);
    for text in [
        "x---------o-",
        "X...\r\n....\r\n..O.\r\n",
        "X   /    /  O ",
        "X,,,,,,,,,,O,",
        "X 2 3 4 / 5 6 7 8 / 9 10 O 12",
        &json!([["X", 2, 3, 4], [5, 6, 7, 8], [9, 10, "O", 12]]).to_string(),
        &json!(["X...", "....", "..O."]).to_string(),
    ] {
        assert_eq!(Position::parse(variant("3x4x3"), text, None), Ok(expected), "{text}");
    }
    for (text, found) in
        [("X...O....", "9 cells"), ("X../.../.../.O.", "4 rows"), ("X2345678910O12", "4 cells")]
    {
        let fault = Position::parse(variant("3x4x3"), text, None).unwrap_err().to_string();
        assert!(fault.contains(found), "{fault}");
    }
}
