//! Games as programs save them: SGF, Piskvork's files, and lists with notes.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tictactoe::engine::notation::{MoveListError, SgfInfo};
use tictactoe::engine::{History, Mark, Position};

use super::{game, variant};

const SGF: &str = "(;FF[4]GM[4]SZ[15]PB[One]\n;B[hh]C[a \\] in (a; comment)]\n;W[ig]\n(;B[jf])(;B[aa]))\n(;B[bb])\n";
const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,310\n10,6,1204\none.zip\ntwo.zip\n-1\n1,1,1\n";
const NOTED: &str =
    "[Event \"Club night, board a1\"]\n[Result \"1-0\"]\n1. h8 i9 swap\n2. -- white j10# 1-0\n";

fn read(name: &str, text: &str) -> Result<History, MoveListError> {
    let mut game = game(name, "");
    game.play_list(text).map(|()| game)
}

#[test]
fn a_file_is_read_whatever_its_line_ends_letter_case_and_empty_lines() {
    for file in [SGF, PSQ, NOTED] {
        for text in [
            file.to_owned(),
            format!("\u{feff}{}", file.replace('\n', "\r\n")),
            file.replace('\n', "\r"),
            format!("\n \n{}", file.replace('\n', " \n\n")),
            format!("```text\n{file}```"),
            file.to_lowercase(),
            file.to_uppercase(),
        ] {
            assert_eq!(read("gomoku", &text).map(|it| it.record()), Ok("h8i9j10".into()), "{text}");
        }
    }
}

#[test]
fn other_habits_of_editors_and_sites_are_read() {
    for text in [
        "( ;GM[1]SiZe[15];Black[hh];White[ig];Black[jf])",
        "(;B[hh];C[no move];W[ig];B[jf]TE[not a number])\u{1a}",
        "1) h8 2) i9 3) j10",
        "1)h8 2)i9 3)j10 *",
        "1) 113 2) 99 3) 85",
        "黑1 H8、白2 I9、黑3 J10",
        "1、黑H8 2、白I9 3、黑J10",
        "1. h8 1... i9 2. j10",
        "1. h8 i9 3. j10",
        "Black h8 White i9 Black j10",
        "113、99、85",
        "h8 # i9 # j10 ½-½",
    ] {
        assert_eq!(read("gomoku", text).map(|it| it.record()), Ok("h8i9j10".into()), "{text}");
    }
    // Both files give the columns before the rows.
    for text in ["(;GM[4]SZ[7:5];B[ga])", "Piskvorky 7x5, 1:1, 0\n7,1,0"] {
        assert_eq!(read("5x7x5", text).unwrap().record(), "g5");
    }
}

#[test]
fn set_up_stones_are_the_start() {
    let game = read("5x5x5", "(;AB[aa:ba][ee]AW[cc][dd];AE[ee]PL[B];W[ae])").unwrap();
    assert_eq!(game.start().to_string(), "XX..........O.....O......");
    assert_eq!((game.start().turn(), &*game.record()), (Some(Mark::O), "a1"));

    let refusal = super::game("5x5x5", "a1").play_list("(;AB[cc])").unwrap_err();
    assert!(refusal.to_string().contains("without a board"));
}

#[test]
fn what_is_not_read_gets_its_true_cause() {
    let nested = format!("{}{}", "(;".repeat(6000), ")".repeat(6000));
    for (name, text, index, words) in [
        ("classic", SGF, None, "such as gomoku"),
        ("gomoku", "(;GM[4]SZ[9];B[aa])", None, "such as 9x9x5"),
        ("gomoku", "(;GM[4]SZ[52];B[aa])", None, "no variant has that size"),
        ("gomoku", "Piskvorky 12x10, 1:1, 0\n1,1,0", None, "such as 10x12x5"),
        ("gomoku", "[Size \"9\"]\na1", None, "such as 9x9x5"),
        ("gomoku", "(;GM[2];B[aa])", None, "game 2"),
        ("gomoku", "(;B[hh];W[];B[jf])", Some(1), "a pass"),
        ("gomoku", "(;B[hh];W[tt])", Some(1), "a pass"),
        ("gomoku", "h8 PASS", Some(1), "a pass"),
        ("gomoku", "(;B[hh];W[pa])", Some(1), "not on the board"),
        ("gomoku", "(;B[hh];W[hh])", Some(1), "h8 is taken"),
        ("gomoku", "(;B[hh];B[ig])", None, "it is White's turn"),
        ("gomoku", "(;B[hh][ii])", None, "bad value for B"),
        ("gomoku", "(;B[hh];AW[aa])", None, "after a move"),
        ("gomoku", "(;AB[aa:cc])", None, "X has 9 marks"),
        ("renju", "(;AB[aa]AW[bb];W[cc])", None, "in renju Black does"),
        ("gomoku", "(;B[hh];W[i", None, "cut short"),
        ("gomoku", "(;B[hh](;W[ig])", None, "cut short"),
        ("gomoku", "(;B[hh];Wig];B[aa];W[bb])", None, "do not match"),
        ("gomoku", "(;B[hh];W(ig);B[aa])", None, "do not match"),
        ("gomoku", "(;B[h8])", Some(0), "two letters"),
        ("gomoku", "Piskvorky 15x15, 1:1, 0\n8,8,0\n9.7,120\n10,6,30", Some(1), "x,y,time"),
        ("gomoku", "1. h8 2. i9 4. j10", Some(2), "number 4, but follows number 2"),
        ("gomoku", "1) h8 3) j10\n2) i9 4) k11", Some(1), "number 3"),
        ("gomoku", "Black h8 j10\nWhite i9 k11", None, "it is Black's turn"),
        ("gomoku", "黑h8 黑i9", None, "it is White's turn"),
        ("gomoku", &nested, None, "over 5000 nodes"),
        ("gomoku", "Piskvorky 15x15, 1:1, 0\n8,8,0\n9,1", Some(1), "cut short"),
        ("gomoku", "h8 i9 1-0\nj10 a1 0-1", None, "send one game"),
        ("gomoku", "<game>h8</game>", Some(0), "an SGF file or a .psq file"),
        ("gomoku", "ｈｅｌｌｏ", Some(0), "it is not a move"),
    ] {
        let refusal = read(name, text).unwrap_err();
        assert!(refusal.index == index && refusal.to_string().contains(words), "{text}: {refusal}");
    }
}

#[test]
fn the_deepest_sgf_that_is_allowed_fits_on_a_threads_stack() {
    let nested = format!("{}B[hh]{}", "(;".repeat(5000), ")".repeat(5000));
    assert_eq!(read("gomoku", &nested).unwrap().record(), "h8");
}

#[test]
fn coordinates_are_never_taken_for_cells() {
    for text in [
        "8,9\n7,10\n6,11",
        "8,9 7,10\n",
        "8,9, 7,10",
        "4 4;3 3",
        "8 9  7 10",
        "0,1 2,3",
        "(8, 9) (7, 10)",
        "[[8,9],[7,10]]",
        r#"["8,9","7,10"]"#,
        "8,9,1\r\n7,10,2",
    ] {
        let refusal = read("gomoku", text).unwrap_err().to_string();
        assert!(refusal.contains("look like coordinates"), "{text}: {refusal}");
    }
    for (name, text, moves) in [
        ("gomoku", "113,99 85,127", 4),
        ("gomoku", "8, 9, 7, 10", 4),
        ("gomoku", "8,9", 2),
        ("classic", "1,5 9,3", 4),
    ] {
        assert_eq!(read(name, text).unwrap().cells().len(), moves, "{text}");
    }
}

#[test]
fn a_saved_game_reads_back() {
    let mut random = StdRng::seed_from_u64(1);
    for name in ["gomoku", "gomoku-exact", "renju", "6x9x5"].repeat(25) {
        let mut play_on = |start| {
            let mut game = History::new(start);
            for _ in 0..random.random_range(0..60) {
                let Some(cell) = game.position().legal_moves().choose(&mut random) else { break };
                game.play(cell).unwrap();
            }
            game
        };
        let from_empty = play_on(Position::empty(variant(name), Mark::X));
        let from_board = play_on(*from_empty.position());
        for game in [from_empty, from_board] {
            let sgf = game.sgf(SgfInfo::default()).unwrap();
            assert_eq!(read(name, &sgf), Ok(game), "{sgf}");
        }
    }
    assert!(
        ["classic", "ultimate", "7x7x4"]
            .iter()
            .all(|it| game(it, "").sgf(SgfInfo::default()).is_none())
    );
}

#[test]
fn on_the_largest_board_tt_is_a_point_and_no_pass() {
    assert_eq!(read("20x20x5", "(;SZ[20];B[tt];W[aa])").unwrap().record(), "t1a20");
    assert!(read("19x19x5", "(;SZ[19];B[tt])").unwrap_err().to_string().contains("pass"));
}

#[test]
fn black_is_the_side_that_starts_and_a_name_stays_text() {
    let mut game = History::new(Position::empty(variant("renju"), Mark::O));
    game.play_list("h8 i9").unwrap();
    let info = SgfInfo { o_name: Some("a];B[aa\\"), resigned: Some(Mark::X), ..SgfInfo::default() };
    let sgf = game.sgf(info).unwrap();
    assert_eq!(
        sgf,
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[a\\];B[aa\\\\]RE[B+R]\n;B[hh]\n;W[ig])\n"
    );
    assert_eq!(read("renju", &sgf).unwrap().record(), "h8i9");
}

#[test]
fn a_damaged_file_never_panics_and_its_error_has_a_remedy() {
    let mut random = StdRng::seed_from_u64(1);
    let slips: Vec<char> = "();[]\\:,.\n-#0 9aB黑、é".chars().collect();
    for file in [SGF, PSQ, NOTED].repeat(2000) {
        let mut symbols: Vec<char> = file.chars().collect();
        for _ in 0..3 {
            let place = random.random_range(0..symbols.len());
            symbols[place] = *slips.choose(&mut random).unwrap();
        }
        symbols.truncate(random.random_range(0..4 * symbols.len()));
        let text = String::from_iter(symbols);
        if let Err(refusal) = read("gomoku", &text) {
            assert!(refusal.to_string().contains("; "), "{text}: {refusal}");
        }
    }
}
