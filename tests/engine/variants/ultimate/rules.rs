//! Which moves are legal, how a game ends, and which boards can be read.

use tictactoe::engine::board::{PositionError, ToMove};
use tictactoe::engine::notation::ParsePositionError;
use tictactoe::engine::{Cell, Ending, IllegalMove, Mark, Position, Variant};

use super::super::{lines, played, variant};
use super::random_game;
use crate::cell;

fn parse(
    variant: Variant,
    board: &str,
    turn: Option<Mark>,
    next_board: u8,
) -> Result<Position, ParsePositionError> {
    Position::parse(variant, board, ToMove { turn, next_board: Some(next_board) })
}

/// With these small boards, in reading order. The rest are empty.
fn of_small_boards(small_boards: &[&str], next_board: u8) -> Result<Position, ParsePositionError> {
    let symbol = |index: usize| {
        let (row, col) = (index / 9, index % 9);
        let small = small_boards.get(row / 3 * 3 + col / 3);
        small.and_then(|small| small.chars().nth(row % 3 * 3 + col % 3)).unwrap_or('.')
    };
    parse(Variant::ULTIMATE, &(0..81).map(symbol).collect::<String>(), None, next_board)
}

#[test]
fn the_tree_of_moves_has_its_known_size() {
    fn count(position: &Position, plies: u8) -> usize {
        match plies {
            1 => position.legal_moves().count(),
            _ => position
                .legal_moves()
                .map(|cell| count(&position.play(cell).unwrap(), plies - 1))
                .sum(),
        }
    }
    let counts = [1, 2, 3, 4, 5, 6].map(|plies| count(&played("ultimate", &[]), plies));
    assert_eq!(counts, [81, 720, 6336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn random_games_go_as_the_plain_rules_say_and_every_position_reads_back() {
    let mut endings = Vec::new();
    for (position, plain) in (0..300).flat_map(random_game) {
        assert_eq!(position.legal_moves().collect::<Vec<_>>(), plain.moves());
        assert_eq!(position.small_boards().unwrap().as_bytes(), plain.small_boards);
        let mover = if plain.mover == b'X' { Mark::X } else { Mark::O };
        let ending = plain.result().map(|sign| {
            [Ending::Won(mover), Ending::Draw, Ending::Won(mover.opponent())]
                [usize::from((sign + 1).unsigned_abs())]
        });
        assert_eq!(position.ending(), ending);
        assert_eq!(
            position.next_board().map(usize::from),
            ending.is_none().then_some(plain.next_board)
        );
        endings.extend(ending.map(|ending| (ending, position.winning_lines().is_empty())));

        let text = if plain.next_board == 5 { position.drawing() } else { position.to_string() };
        let read =
            parse(position.variant(), &text, Some(mover), position.next_board().unwrap_or(0))
                .unwrap();
        assert!(read == position || ending.is_some() && read.ending() == ending, "{text}");
    }
    for kind in [(Ending::Draw, true), (Ending::Won(Mark::O), true), (Ending::Won(Mark::X), false)]
    {
        assert!(endings.contains(&kind), "{kind:?}");
    }
}

#[test]
fn a_move_is_sent_to_the_small_board_that_the_last_one_names() {
    let position = played("Ultimate_Majority", &[1, 2]);
    assert!(position.legal_moves().map(Cell::number).eq([4, 5, 6, 13, 14, 15, 22, 23, 24]));
    assert_eq!(
        position.play(cell(3)),
        Err(IllegalMove::WrongSmallBoard { cell: cell(3), required: 2 })
    );
    assert_eq!(position.play(cell(2)), Err(IllegalMove::Occupied(cell(2))));
    assert_eq!(variant("ULTIMATE majority").to_string(), "ultimate-majority");
    assert_ne!(variant("9x9x3"), Variant::ULTIMATE);
}

#[test]
fn taking_the_small_board_that_a_move_names_frees_the_opponent_but_not_to_play_there() {
    let position = of_small_boards(&[".XX", "OO"], 1).unwrap().play(cell(1)).unwrap();
    assert_eq!(
        (position.next_board(), position.small_boards().as_deref()),
        (Some(0), Some("X........"))
    );
    assert_eq!(position.legal_moves().count(), 8 * 9 - 2);
    assert_eq!(position.play(cell(10)), Err(IllegalMove::ClosedSmallBoard(cell(10))));
    assert_eq!(of_small_boards(&["XXX", "OO"], 1), Ok(position));
}

#[test]
fn three_taken_small_boards_in_a_row_win_and_three_full_ones_do_not() {
    let won = of_small_boards(&["XXX", "XXX", "XXX", "OO.OO", "OO.OO"], 7).unwrap();
    assert_eq!((lines(&won), won.next_board()), (vec![vec![11, 14, 17]], None));
    let full = of_small_boards(&["XOXXOOOXX", "OXOOXXXOO", "XOXXOOOXX"], 0).unwrap();
    assert_eq!((full.ending(), full.small_boards().as_deref()), (None, Some("---......")));
}

#[test]
fn a_board_is_refused_only_for_its_counts_or_its_lines() {
    use PositionError::{PlayedOn, SharedSmallBoard, TwoWinners, Unbalanced};

    for (small_boards, fault) in [
        (&["XX"][..], Unbalanced { x: 2, o: 0 }),
        (&["", "XXXOOO"], SharedSmallBoard(2)),
        (&["XXX", "XXX", "XXX", "OOO", "OOO", "OOO"], TwoWinners),
        (&["XXX", "XXX", "XXX", "OO.OO", "OO.OO", "OO"], PlayedOn(Mark::X)),
    ] {
        assert_eq!(of_small_boards(small_boards, 0), Err(fault.into()));
    }
    assert!(of_small_boards(&["XXX...XXX", "OO.OO", "OO"], 9).is_ok());

    let marked = played("ultimate", &[41]).to_string();
    assert_eq!(
        Position::parse(Variant::ULTIMATE, &marked, None),
        Err(PositionError::NextBoardMissing.into())
    );
    assert_eq!(of_small_boards(&[], 10), Err(PositionError::NextBoardOutOfRange.into()));
    let plain = parse(variant("9x9x3"), &marked, None, 5);
    assert_eq!(plain, Err(PositionError::NoSmallBoards.into()));
}

#[test]
fn a_drawing_may_set_the_small_boards_apart_in_any_usual_way() {
    let (position, _) = random_game(2)[30];
    let cells: Vec<String> = position.to_string().chars().map(String::from).collect();
    for (empty, between_cells, between_boards, frame, rule) in [
        (".", "", "|", "", "---+---+---\n"),
        (".", "", " ", "", "\n"),
        (".", " ", "   ", "", "\n"),
        (".", " ", "\t", "", "\n"),
        (".", "", "\t", "", ""),
        ("-", " ", " | ", "", "=====================\n"),
        ("_", " ", " || ", "|", "+------+-------+------+\n"),
        ("·", " ", " │ ", "│", "├──────┼───────┼──────┤\n"),
        (" ", "|", "||", "|", "=====================\n"),
        (".", "|", " ", "", "\n"),
        (" ", "", "|", "", "---+---+---\n"),
        (" ", " ", " | ", "", "------+-------+------\n"),
    ] {
        let row = |row: &[String]| {
            let boards: Vec<_> = row.chunks(3).map(|three| three.join(between_cells)).collect();
            format!("{frame}{}{frame}\n", boards.join(between_boards).replace('.', empty))
        };
        let bands: Vec<String> =
            cells.chunks(27).map(|band| band.chunks(9).map(row).collect()).collect();
        let text = bands.join(rule);
        let read = parse(Variant::ULTIMATE, &text, None, position.next_board().unwrap());
        assert_eq!(read, Ok(position), "{text}");
    }
}
