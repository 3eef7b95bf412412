//! Boards as programs print them.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tictactoe::engine::{Cell, Mark, Position, Variant};

use crate::read_board as read;

#[test]
fn every_sample_is_read_or_refused_as_it_says() {
    let samples: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/pasted-boards.json")).unwrap();
    assert_eq!(samples.len(), 13);
    for sample in samples {
        let board = read(sample["text"].as_str().unwrap());
        assert_eq!(
            board.as_deref().ok(),
            sample["board"].as_str(),
            "{}: {board:?}",
            sample["form"]
        );
    }
}

#[test]
fn a_title_says_whose_turn_it_is_if_nothing_else_does() {
    let turn = |title: &str, sent: Option<Mark>| {
        Position::parse(Variant::CLASSIC, &format!("{title}\nX..\n.O.\n..."), sent).unwrap().turn()
    };
    for title in ["O to move", "X played a3. O is to move.", "Player O's turn:", "Turn: o"] {
        assert_eq!([turn(title, None), turn(title, Some(Mark::X))], [Some(Mark::O), Some(Mark::X)]);
    }
    assert_eq!(turn("O has played", None), Some(Mark::X));
}

#[test]
fn more_of_their_kinds_are_read() {
    for text in [
        "X\n O\n  X",
        "---------\n| X     |\n|   O   |\n|     X |\n---------",
        "_X_|___|___\n___|_O_|___\n   |   | X",
        "     |     |\n  X  |     |\n_____|_____|_____\n     |     |\n     |  O  |\n_____|_____|_____\n     |     |\n     |     |  X\n     |     |",
        "   0  1  2\n0 ['X', ' ', ' ']\n1 [' ', 'O', ' ']\n2 [' ', ' ', 'X']",
        "[['X' ' ' ' ']\n [' ' 'O' ' ']\n [' ' ' ' 'X']]",
        "array([['X', '', ''],\n       ['', 'O', ''],\n       ['', '', 'X']], dtype='<U1')",
        "board = ['X', 2, 3,\n         4, 'O', 6,\n         7, 8, 'X',]",
        "[[X,  ,  ], [ , O,  ], [ ,  , X]]",
        "('X..', '.O.', '..X')",
        "[X][ ][ ]\n[ ][O][ ]\n[ ][ ][X]",
        "[[X    ] [  O  ] [    X]]",
        ",a,b,c\n1,X,,\n2,,O,\n3,,,X",
        "X|.|.|\n.|O|.|\n.|.|X|",
        "X\t\t\n\tO\t\n\t\tX",
        "|   |   |   |\n|:-:|:-:|:-:|\n| X |   |   |\n|   | O |   |\n|   |   | X |",
        "|   | A | B | C |\n|---|---|---|---|\n| 1 | X |   |   |\n| 2 |   | O |   |\n| 3 |   |   | X |",
        "3 X . .\n2 . O .\n1 . . X\n  a b c",
        " 123\nA X..\nB .O.\nC ..X",
        "```text\nX . .\n\n. O .\n\n. . X\n```",
        "\u{feff}❌2️⃣3️⃣\r\n4️⃣⭕️6️⃣\r\n7️⃣8️⃣❌",
        "Ｘ｜　｜　\n　｜Ｏ｜　\n　｜　｜Ｘ",
        "#########\n X | - | -\n#########\n - | O | -\n#########\n - | - | X",
    ] {
        assert_eq!(read(text).as_deref(), Ok("X...O...X"), "{text}");
    }
}

#[test]
fn a_drawing_with_two_readings_or_none_is_refused_with_a_remedy() {
    for (text, words) in [
        ("X O\n  X\nO", "could be X.O..XO.. or XO..X.O.."),
        (" |X|O|\n |O|X|\n | | |\n | | |", "4 rows"),
        ("| X | O |\n|---|---|\n| O | X |\n|   |   |\n| X |   |", "4 rows"),
        ("\nX\nO\n", "could be"),
        ("X|O|X|O\n-+-+-+-\n |O| |X\n-+-+-+-\nX| | |O", "rows of 4, 4 and 4"),
        ("X|Q|O\n-----\n | | \n-----\n | | ", "'Q'"),
        ("❌⬜⬛\n⬜⭕⬜\n⬜⬜⬜", "empty cells"),
        ("[[1, None, None], [None, 2, None], [None, None, None]]", "digit"),
        ("0 1 2\n0 X\n1   O\n2", "could be"),
        ("[[None,'X',None,None],[None,None,'O',None],[None,None,None,'X']]", "rows of 4, 4 and 4"),
        ("X,,,\n,O,,\n,,,", "rows of 4, 4 and 4"),
        ("_ _ _\nX _ _\n_ O _\n_ _ X", "4 rows"),
        ("X      \n  O    \n    X  \n       ", "4 rows"),
        ("[1,2,3,4,5,6,7,8,9,10,11,12]", "12 cells where the variant"),
        ("Board:\nX..\n.O.\n...\n...", "4 rows"),
    ] {
        let fault = read(text).unwrap_err();
        assert!(fault.contains(words) && fault.contains("; "), "{text}: {fault}");
    }
}

/// Draws `board` in a style that is chosen at random.
fn draw(board: &str, cols: usize, random: &mut StdRng) -> String {
    let [x, o, blank] = *[
        ["X", "O", "."],
        ["x", "o", "-"],
        ["X", "O", " "],
        ["❌", "⭕", "⬜"],
        ["X", "O", "0"],
        ["X", "O", "1"],
    ]
    .choose(random)
    .unwrap();
    let width = if blank.parse::<u8>().is_ok() { board.len().to_string().len() } else { 1 };
    let cell = |(index, symbol): (usize, char)| match (symbol, blank.parse::<usize>()) {
        ('X', _) => format!("{x:>width$}"),
        ('O', _) => format!("{o:>width$}"),
        // A lone 0 could be a mark, so the numbering starts at 1 where it would be.
        (_, Ok(first)) => {
            format!("{:>width$}", index + first.max(usize::from(!board[1..].contains('.'))))
        }
        _ => blank.to_owned(),
    };
    let cells: Vec<String> = board.chars().enumerate().map(cell).collect();

    let [bar, stroke, crossing] =
        *[["|", "-", "+"], ["|", "-", "-"], ["|", "=", "|"], ["│", "─", "┼"], ["║", "═", "╬"]]
            .choose(random)
            .unwrap();
    let [is_padded, is_framed, is_ruled, has_spacers, is_labelled, is_trimmed] =
        [(); 6].map(|()| random.random());
    let pad = if is_padded { " " } else { "" };
    let line = |label: &str, fields: Vec<String>, joint: &str| {
        let frame = if is_framed { joint } else { "" };
        format!("{label:0$}{frame}{1}{frame}", 3 * usize::from(is_labelled), fields.join(joint))
    };
    let padded = |cells: &[String]| cells.iter().map(|cell| format!("{pad}{cell}{pad}")).collect();
    let rule = line("", vec![stroke.repeat(width + 2 * pad.len()); cols], crossing);
    let spacer = line("", padded(&vec![" ".repeat(width); cols]), bar);

    let mut lines = Vec::new();
    if is_labelled {
        lines.push(line(
            "",
            padded(&('A'..).take(cols).map(String::from).collect::<Vec<_>>()),
            " ",
        ));
    }
    let rows = cells.len() / cols;
    for (row, number) in cells.chunks(cols).zip((1..=rows).rev()) {
        lines.extend((is_ruled && (is_framed || number < rows)).then(|| rule.clone()));
        lines.extend((is_ruled && has_spacers).then(|| spacer.clone()));
        lines.push(line(
            &if is_labelled { number.to_string() } else { String::new() },
            padded(row),
            bar,
        ));
    }
    lines.extend(is_framed.then_some(rule));
    let ending = *["\n", "\r\n"].choose(random).unwrap();
    lines
        .iter()
        .flat_map(|line| [if is_trimmed { line.trim_end() } else { line }, ending])
        .collect()
}

/// Prints `board` as a list of rows, in the way of a language that is chosen at random.
fn print(board: &str, cols: usize, random: &mut StdRng) -> String {
    // The quote, an empty cell, what parts cells and rows, and what stands around it all.
    let [quote, blank, between_cells, between_rows, opening, closing] = *[
        ["'", "None", ", ", ", ", "[", "]"],
        ["'", "''", ", ", "\n", "", ""],
        ["'", "' '", " ", "\n ", "[", "]"],
        ["", " ", ", ", ", ", "[", "]"],
        ["", " ", " ", " ", "[", "]"],
        ["", " ", "][", "\n", "", ""],
    ]
    .choose(random)
    .unwrap();
    let cell =
        |symbol| if symbol == '.' { blank.to_owned() } else { format!("{quote}{symbol}{quote}") };
    let cells: Vec<String> = board.chars().map(cell).collect();
    let rows: Vec<String> =
        cells.chunks(cols).map(|row| format!("[{}]", row.join(between_cells))).collect();
    [opening, &rows.join(between_rows), closing].concat()
}

#[test]
fn a_board_of_any_size_in_any_style_reads_back() {
    let mut random = StdRng::seed_from_u64(1);
    for round in 0..3000 {
        let [rows, cols] = [(); 2].map(|()| random.random_range(3..=[3, 4, 20][round % 3]));
        let variant = Variant::new(rows, cols, rows.max(cols)).unwrap();
        let mut position = Position::empty(variant, Mark::X);
        for _ in 0..random.random_range(0..=2 * variant.cell_count().min(40)) {
            position = position
                .play(Cell::new(random.random_range(1..=variant.cell_count())).unwrap())
                .unwrap_or(position);
        }
        for style in [draw, print] {
            let text = style(&position.to_string(), cols.into(), &mut random);
            assert_eq!(Position::parse(variant, &text, None), Ok(position), "\n{text}");
        }
    }
}
