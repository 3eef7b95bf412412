use tictactoe::engine::board::PositionError;
use tictactoe::engine::notation::ParsePositionError;
use tictactoe::engine::{Cell, Ending, IllegalMove, Mark, Position, Variant};

use crate::oracle::{self, State};
use crate::{cell, mark, number, numbers, position, unfinished};

#[test]
fn every_board_is_judged_as_the_oracle_judges_it_for_either_side_to_move() {
    let reachable = oracle::reachable();
    for cells in oracle::all_boards() {
        for turn in [b'X', b'O'] {
            let state = State { cells, turn };
            let turn_is_moot = state.moves().is_empty() && reachable.contains(&state.pass());
            let judged = Position::parse(Variant::CLASSIC, &state.text(), mark(turn));
            assert_eq!(judged.is_ok(), reachable.contains(&state) || turn_is_moot, "{state:?}");

            let Ok(position) = judged else { continue };
            let is_over = state.moves().is_empty();
            let ending = state.winner().map_or(Ending::Draw, |winner| Ending::Won(mark(winner)));
            assert_eq!(position.ending(), is_over.then_some(ending));
            assert_eq!(position.turn(), (!is_over).then_some(mark(turn)));
            assert_eq!(numbers(position.legal_moves()), state.moves());
            let lines: Vec<_> = position.winning_lines().into_iter().map(numbers).collect();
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
        for cell in Variant::CLASSIC.cells() {
            let Ok(next) = position.play(cell) else {
                assert_eq!(position.play(cell), Err(IllegalMove::Occupied(cell)));
                assert_ne!(state.at(number(cell)), b'.');
                continue;
            };
            assert_eq!(state.at(number(cell)), b'.');
            assert_eq!(next.to_string(), state.play(number(cell)).text());
            assert_eq!(
                Position::from_marks(Variant::CLASSIC, |cell| next.get(cell), next.turn()),
                Ok(next)
            );
            if next.ending().is_some() {
                assert!(
                    Variant::CLASSIC
                        .cells()
                        .all(|any| next.play(any) == Err(IllegalMove::GameOver))
                );
            }
        }
    }
}

#[test]
fn an_impossible_board_says_why() {
    let judge = |board: &str, turn| match Position::parse(Variant::CLASSIC, board, turn) {
        Err(ParsePositionError::Position(fault)) => fault,
        other => panic!("{other:?}"),
    };
    assert_eq!(judge("XX.OOO.XX", None), PositionError::PlayedOn(Mark::O));
    assert_eq!(judge("OOO...XXX", None), PositionError::TwoWinners);
    assert_eq!(judge("XX.......", None), PositionError::Unbalanced { x: 2, o: 0 });
    assert_eq!(judge("X........", Some(Mark::X)), PositionError::WrongTurn(Mark::X));
}

#[test]
fn one_move_can_complete_two_lines() {
    let lines = position("XXXOOXOOX").winning_lines();
    assert!(lines.into_iter().map(numbers).eq([[1, 2, 3], [3, 6, 9]]));
}

#[test]
fn a_line_on_the_ninth_move_is_a_win_and_a_full_board_without_one_a_draw() {
    let ending = |board, last| position(board).play(cell(last)).unwrap().ending();
    assert_eq!(ending("XOOXOX.XO", 7), Some(Ending::Won(Mark::X)));
    assert_eq!(ending("XOX.XOOXO", 4), Some(Ending::Draw));
}

#[test]
fn cells_count_from_one_at_the_top_left() {
    let classic = Variant::CLASSIC;
    assert_eq!(classic.row_and_col(cell(6)), (2, 3));
    let pairs = (0..=u8::MAX).flat_map(|row| (0..=u8::MAX).map(move |col| (row, col)));
    assert!(pairs.filter_map(|(row, col)| classic.cell(row, col)).eq(classic.cells()));
    assert_eq!((0..=u16::MAX).filter_map(Cell::new).count(), 20 * 20);
}
