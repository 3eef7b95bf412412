//! Points, lists of moves, and drawings that go out and come back.

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::engine::{Cell, Effort, History, IllegalMove, Point, Position, Searcher, Variant};

use super::brute::reachable;
use super::{game, played, variant};

#[test]
fn a_point_counts_its_rows_from_the_bottom() {
    for (name, point, cell) in
        [("gomoku", "a15", 1), ("gomoku", "h8", 113), ("gomoku", "i1", 219), ("3x5x3", "e3", 5)]
    {
        let cell = Cell::new(cell).unwrap();
        assert_eq!(variant(name).point(cell).to_string(), point);
        assert_eq!(variant(name).cell_at(point.to_uppercase().parse().unwrap()), Some(cell));
    }
    for off_the_board in ["p1", "a0", "a16", "a257", "a99999999999999999999"] {
        assert_eq!(
            Variant::GOMOKU.cell_at(off_the_board.parse().unwrap()),
            None,
            "{off_the_board}"
        );
    }
    for other in ["", "h", "8", "8h", "hh8", "h8i9", "h-8", "é8", "h８"] {
        assert!(other.parse::<Point>().is_err(), "{other}");
    }
}

#[test]
fn a_list_is_read_as_sites_and_programs_write_it() {
    for list in [
        "h8i9j10",
        "H8 I9 J10",
        "h8, i9, j10",
        "h8;i9;j10;",
        "h8_i9_j10",
        "h8-i9-j10",
        "1. h8 i9\r\n2. j10\r\n",
        "1.h8 2.i9 3.j10",
        "\u{feff}ｈ８，ｉ９，ｊ１０",
        r#"["h8", "i9", "j10"]"#,
        "['h8', 'i9', 'j10']",
        "113,99,85",
        "113 99\t85",
        "113\n99\n85\n",
        "[ 113, 99, 85 ]",
    ] {
        let game = game("gomoku", list);
        assert_eq!(game.record(), "h8i9j10", "{list}");
    }
    assert!(["", " ", "[]"].iter().all(|list| game("gomoku", list).cells().is_empty()));
}

#[test]
fn the_first_bad_move_of_a_list_is_named_with_its_place() {
    for (list, index, cause, words) in [
        ("h8,,i9", 1, None, r#""" is not a move"#),
        ("h8i9p3", 2, None, "p3"),
        ("h8 99", 1, None, "this list has points"),
        ("113 i9", 1, None, "this list has cells"),
        ("113-99", 0, None, "1 to 225"),
        ("h8 pass", 1, None, "pass"),
        ("h8i9h8z1", 2, Some(IllegalMove::Occupied(crate::cell(113))), "h8 is taken"),
        ("a1b1a2b2a3b3a4b4a5b5", 9, Some(IllegalMove::GameOver), "over"),
    ] {
        let error = History::new(played("gomoku", &[])).play_list(list).unwrap_err();
        assert_eq!((error.index, error.cause), (Some(index), cause), "{list}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn every_drawing_reads_back() {
    let mut random = StdRng::seed_from_u64(1);
    let sizes = (3..=20)
        .flat_map(|rows| (3..=20).map(move |cols| format!("{rows}x{cols}x{}", rows.max(cols))));
    let larger = sizes.flat_map(|name| {
        let mut position = played(&name, &[]);
        let step = |_| {
            let before = position;
            for _ in 0..random.random_range(1..=position.variant().cell_count() / 2) {
                let cell = position.legal_moves().choose(&mut random);
                position = cell.map_or(position, |cell| position.play(cell).unwrap());
            }
            before
        };
        (0..6).map(step).collect::<Vec<_>>()
    });
    for position in larger.chain(reachable(Variant::CLASSIC)) {
        let read = Position::parse(position.variant(), &position.drawing(), position.turn());
        assert_eq!(
            read.map(|it| it.to_string()),
            Ok(position.to_string()),
            "{}",
            position.drawing()
        );
    }
    assert_eq!(played("classic", &[1, 5]).drawing(), "X 2 3\n4 O 6\n7 8 9\n");
    assert_eq!(
        played("3x4x3", &[9]).drawing(),
        "  a b c d\n3 . . . .\n2 . . . .\n1 X . . .\n  a b c d\n"
    );
}

#[test]
fn stones_are_marks_and_a_title_is_skipped() {
    let read = |text| Position::parse(variant("3x4x3"), text, None).map(|it| it.to_string());
    for text in [
        "●.../.○../...●",
        "B.../.W../...B",
        "b---/-w--/---b",
        "⚫➖➖➖\n➖⚪➖➖\n➖➖➖⚫",
        "  a b c d\n3 b . . .\n2 . w . .\n1 . . . b",
        "  1 2 3 4\n1 B . . .\n2 . W . .\n3 . . . B",
        "●┬┬┐\n├○┼┤\n└┴┴●",
        r#"[["B","","",""],["","W","",""],["","","","B"]]"#,
        "Player 1 with X\nX . . .\n. O . .\n. . . X",
        "Game 7\r\nWhite to move:\r\n\r\n  A B C D\r\n3 ● . . .\r\n2 . ○ . .\r\n1 . . . ●\r\n",
        "当前棋盘\nX...\n.O..\n...X",
        "XbbbbObbbbbX",
    ] {
        assert_eq!(read(text).as_deref(), Ok("X....O.....X"), "{text}");
    }
    assert_eq!(read("B.../..../....").as_deref(), Ok("X..........."));
    assert_eq!(read("bbbb/bbbb/bbbb").as_deref(), Ok("............"));
    for (text, cause) in [
        ("●.../.○../...", "rows of 4, 4 and 3 cells"),
        ("●.../.X../....", "both '●' and 'X'"),
        ("X.../.O../...b", "both '.' and 'b'"),
        ("....\nX...\n.O..\n...X", "4 rows"),
        ("Title\nX...\n.O..", "2 rows"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_explanation_names_the_first_moves_of_a_long_win() {
    let position = *game("gomoku", "i8h7j8i6i10h8").position();
    let analysis = Searcher::new().analyse(&position, Effort::Normal.into());
    let words = analysis.explanation.split([' ', ',', ';']);
    let named: Vec<Point> = words.filter_map(|word| word.parse().ok()).collect();
    let line: Vec<_> =
        analysis.best_line.iter().map(|&cell| position.variant().point(cell)).collect();
    assert!(line.len() > 12 && named.len() <= 12, "{}", analysis.explanation);
    assert!(named.windows(7).any(|run| run == &line[1..8]), "{}", analysis.explanation);
}
