use tictactoe::engine::{Board, Cell, CellSet, Ending, IllegalMove, ImpossiblePosition};
use tictactoe::engine::{Mark, Position};

use crate::oracle::{self, State};
use crate::{cell, mark, numbers, position, unfinished};

#[test]
fn every_board_is_judged_as_the_oracle_judges_it_for_either_side_to_move() {
    let reachable = oracle::reachable();
    for cells in oracle::all_boards() {
        for turn in [b'X', b'O'] {
            let state = State { cells, turn };
            let turn_is_moot = state.moves().is_empty() && reachable.contains(&state.pass());
            let judged = Position::new(state.text().parse().unwrap(), Some(mark(turn)));
            assert_eq!(judged.is_ok(), reachable.contains(&state) || turn_is_moot, "{state:?}");

            let Ok(position) = judged else { continue };
            let is_over = state.moves().is_empty();
            let ending = state.winner().map_or(Ending::Draw, |winner| Ending::Won(mark(winner)));
            assert_eq!(position.ending(), is_over.then_some(ending));
            assert_eq!(position.turn(), (!is_over).then_some(mark(turn)));
            assert_eq!(numbers(position.legal_moves()), state.moves());
            let lines: Vec<_> =
                position.winning_lines().map(|line| numbers(line.cells())).collect();
            assert_eq!(lines, state.winner().map_or(Vec::new(), |winner| state.lines_of(winner)));
        }
    }
}

#[test]
fn without_a_turn_x_started_unless_only_o_can_have() {
    let from_x = oracle::reachable_from(oracle::empty(b'X'));
    let mut possible = 0;
    for cells in oracle::all_boards() {
        let states = [b'X', b'O'].map(|turn| State { cells, turn });
        let Ok(position) = states[0].text().parse::<Position>() else { continue };
        possible += 1;
        if let Some(state) = states.iter().find(|state| from_x.contains(state)) {
            assert!(position.turn().is_none_or(|turn| turn == mark(state.turn)));
        }
    }
    assert_eq!((possible, from_x.len()), (8533, 5478));
    assert_eq!(from_x.iter().filter(|state| state.moves().is_empty()).count(), 958);
    assert_eq!(position("O...X..O.").turn(), Some(Mark::X));
}

#[test]
fn every_conceivable_move_is_played_or_refused() {
    for (position, state) in unfinished() {
        for cell in CellSet::ALL {
            let Ok(next) = position.play(cell) else {
                assert_eq!(position.play(cell), Err(IllegalMove::Occupied(cell)));
                assert_ne!(state.at(cell.number()), b'.');
                continue;
            };
            assert_eq!(state.at(cell.number()), b'.');
            assert_eq!(next.board().to_string(), state.play(cell.number()).text());
            assert_eq!(Position::new(next.board(), next.turn()), Ok(next));
            if next.ending().is_some() {
                assert!(
                    CellSet::ALL.iter().all(|any| next.play(any) == Err(IllegalMove::GameOver))
                );
            }
        }
    }
}

#[test]
fn an_impossible_board_says_why() {
    let judge = |board: &str, turn| Position::new(board.parse().unwrap(), turn).unwrap_err();
    assert_eq!(judge("XX.OOO.XX", None), ImpossiblePosition::PlayedOn(Mark::O));
    assert_eq!(judge("OOO...XXX", None), ImpossiblePosition::TwoWinners);
    assert_eq!(judge("XX.......", None), ImpossiblePosition::Unbalanced { x: 2, o: 0 });
    assert_eq!(judge("X........", Some(Mark::X)), ImpossiblePosition::WrongTurn(Mark::X));
}

#[test]
fn one_move_can_complete_two_lines() {
    let lines: Vec<_> = position("XXXOOXOOX").winning_lines().map(|l| l.to_string()).collect();
    assert_eq!(lines, ["1-2-3", "3-6-9"]);
}

#[test]
fn a_line_on_the_ninth_move_is_a_win_and_a_full_board_without_one_a_draw() {
    let ending = |board, last| position(board).play(cell(last)).unwrap().ending();
    assert_eq!(ending("XOOXOX.XO", 7), Some(Ending::Won(Mark::X)));
    assert_eq!(ending("XOX.XOOXO", 4), Some(Ending::Draw));
}

#[test]
fn cells_count_from_one_at_the_top_left() {
    assert_eq!((cell(6).row(), cell(6).col()), (2, 3));
    assert!(CellSet::ALL.iter().all(|cell| Cell::at(cell.row(), cell.col()) == Some(cell)));
    assert_eq!((0..=u8::MAX).filter_map(Cell::new).count(), 9);
    let pairs =
        (0..=u8::MAX).flat_map(|row| (0..=u8::MAX).filter_map(move |col| Cell::at(row, col)));
    assert_eq!(pairs.count(), 9);
}

#[test]
fn a_cell_holds_one_mark() {
    let board = Board::EMPTY.with(cell(1), Mark::X).with(cell(1), Mark::O);
    assert_eq!(board.get(cell(1)), Some(Mark::O));
    assert!(board.cells(Mark::X).is_empty());
}
