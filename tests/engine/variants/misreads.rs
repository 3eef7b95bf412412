//! Boards that could pass for another position than the one that is meant.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tictactoe::engine::board::{PositionError, ToMove};
use tictactoe::engine::notation::ParsePositionError;
use tictactoe::engine::{Mark, Position, Variant};

use super::{game, variant};

fn read(name: &str, text: &str) -> Result<String, String> {
    let position = Position::parse(variant(name), text, None);
    position.map(|it| it.to_string()).map_err(|fault| fault.to_string())
}

/// A board of 15×15 with h8, i9 and j10 played, drawn by `cell` from each row, column and mark.
fn drawn(joint: &str, cell: impl Fn(usize, usize, char) -> String) -> Vec<String> {
    let board: Vec<char> = played().chars().collect();
    let row = |row| (0..15).map(|col| cell(row, col, board[15 * row + col])).collect::<Vec<_>>();
    (0..15).map(|index| row(index).join(joint)).collect()
}

fn played() -> String {
    game("gomoku", "h8i9j10").position().to_string()
}

fn labelled(rows: &[String], columns: &str, label: impl Fn(usize) -> String) -> String {
    let heading: Vec<String> = columns.chars().map(String::from).collect();
    let rows = rows.iter().enumerate().map(|(index, row)| format!("{:>2} {row}\n", label(index)));
    format!("   {}\n{}", heading.join(" "), rows.collect::<String>())
}

#[test]
fn b_is_black_unless_other_marks_or_a_board_full_of_it_make_it_a_blank() {
    for (text, board) in [
        (",,,,b,,,,", "....X...."),
        (r#"[null,null,null,null,"B",null,null,null,null]"#, "....X...."),
        ("[['', '', ''], ['', 'B', ''], ['', '', '']]", "....X...."),
        ("   |   |\n   | B |\n   |   |", "....X...."),
        ("    B    ", "....X...."),
        ("eeeebeeee", "....X...."),
        ("B   W    ", "X...O...."),
        ("x,b,b,b,o,b,b,b,b", "X...O...."),
        ("#bbb*bbbb", "X...O...."),
        ("bbbbbbbbb", "........."),
        ("b b b / b b b / b b b", "........."),
        ("● ○ ● / ● ○ ○ / ○ ● ●", "XOXXOOOXX"),
    ] {
        assert_eq!(read("classic", text).as_deref(), Ok(board), "{text}");
    }
}

#[test]
fn labels_with_letters_must_name_the_points_as_the_service_does() {
    let rows = drawn(" ", |_, _, mark| mark.to_string());
    let from_bottom = |index: usize| (15 - index).to_string();
    let from_top = |index: usize| (index + 1).to_string();
    let ours = "abcdefghijklmno";
    for text in [
        labelled(&rows, ours, from_bottom),
        labelled(&rows, &ours.to_uppercase(), |_| String::new()),
        labelled(&rows, "123456789012345", from_top),
    ] {
        assert_eq!(read("gomoku", &text), Ok(played()), "{text}");
    }
    for text in [
        labelled(&rows, ours, from_top),
        labelled(&rows, ours, |index| (14 - index).to_string()),
        labelled(&rows, "ABCDEFGHJKLMNOP", from_bottom),
        labelled(&rows, "onmlkjihgfedcba", from_bottom),
        labelled(&rows, "123456789012345", |index| ours[index..=index].to_owned()),
        labelled(&rows, ours, from_bottom) + "   A B C D E F G H J K L M N O P",
        format!("Black to move\n{}", labelled(&rows, ours, from_top)),
    ] {
        assert!(read("gomoku", &text).unwrap_err().contains("leave its labels out"), "{text}");
    }
}

#[test]
fn ruled_lines_star_points_and_a_marked_last_move_are_read() {
    let on_lines = |crossing: char, stroke| {
        drawn(stroke, move |_, _, mark| match mark {
            'X' => "●".to_owned(),
            'O' => "○".to_owned(),
            _ => crossing.to_string(),
        })
    };
    let with_pluses = |at: [usize; 2]| {
        let is_plus = move |row, col| at.contains(&row) && at.contains(&col);
        drawn(" ", move |row, col, mark| if is_plus(row, col) { '+' } else { mark }.to_string())
    };
    let plain = drawn(" ", |_, _, mark| mark.to_string()).join("\n");
    for text in [
        on_lines('┼', "──").join("\n"),
        on_lines('┼', "─").join(&format!("\n{}\n", "│ ".repeat(15))),
        on_lines('+', "--").join("\n"),
        with_pluses([3, 11]).join("\n"),
        plain.replacen("X ", "X)", 1),
        plain.replacen(" X ", "(X)", 1),
    ] {
        assert_eq!(read("gomoku", &text), Ok(played()), "{text}");
    }
    let empty = on_lines('┼', "──").join("\n").replace(['●', '○'], "┼");
    assert_eq!(read("gomoku", &empty), Ok(".".repeat(225)));
    // These are no star points, so they may be somebody's marks.
    assert!(read("gomoku", &with_pluses([3, 4]).join("\n")).unwrap_err().contains("'+'"));
}

#[test]
fn an_error_quotes_only_what_the_text_holds() {
    for text in [
        "X═./.O./...",
        "❌⬜⬛\n⬜⭕⬜\n⬜⬜⬜",
        "Ｑ........",
        "[ＸＸ][.][.]",
        "├─Q─┤\n├─●─┤\n└─┴─┘",
    ] {
        let fault = read("classic", text).unwrap_err();
        let mut quoted = fault.split(['\'', '"']).skip(1).step_by(2);
        assert!(quoted.all(|part| text.contains(part)), "{text}: {fault}");
    }
    assert!(read("classic", &" ".repeat(16_385)).unwrap_err().contains("may have 16384"));
}

#[test]
fn ultimate_is_read_as_a_grid_and_seldom_when_it_is_listed_by_small_boards() {
    let mut random = StdRng::seed_from_u64(1);
    let (mut listed_boards, mut misread) = (0, 0);
    for _ in 0..40 {
        let mut position = Position::empty(Variant::ULTIMATE, Mark::X);
        while let Some(cell) = position.legal_moves().choose(&mut random) {
            position = position.play(cell).unwrap();
            let to_move = ToMove { turn: position.turn(), next_board: position.next_board() };
            let read = |text: &str| Position::parse(Variant::ULTIMATE, text, to_move);
            let grid = position.to_string();
            let position = read(&grid).unwrap();
            assert_eq!((&position.to_string(), position.next_board()), (&grid, to_move.next_board));

            let at = |small: usize, row: usize, col: usize| {
                grid.as_bytes()[(small / 3 * 3 + row) * 9 + small % 3 * 3 + col] as char
            };
            let small_board = |small| [0, 1, 2].map(|row| [0, 1, 2].map(|col| at(small, row, col)));
            let nested: [_; 9] = std::array::from_fn(small_board);
            assert_eq!(read(&serde_json::to_string(&nested).unwrap()), Ok(position));

            let listed = read(&String::from_iter(nested.as_flattened().as_flattened()));
            if let Err(fault) = &listed {
                assert_eq!(*fault, ParsePositionError::Position(PositionError::ListedBySmallBoard));
            }
            listed_boards += 1;
            misread += u32::from(listed.is_ok_and(|other| other != position));
        }
    }
    // A few boards fit the rules in both orders.
    assert!(misread * 30 < listed_boards, "{misread} of {listed_boards}");
}
