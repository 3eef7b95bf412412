//! What wins, what Black may not play, and who Black is.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::Mark::{O, X};
use tictactoe::engine::board::Ban::{Overline, TwoFours, TwoThrees};
use tictactoe::engine::board::PositionError;
use tictactoe::engine::{Analysis, Ending, IllegalMove, Level, Position, Searcher, Variant};

use super::plain::Plain;
use super::{cells, with_patch, with_stones};

#[test]
fn the_hard_cases_are_ruled_as_the_federation_rules_them() {
    for (black, white, point, ban) in [
        ("g8 i8 h7 h9", "", "h8", Some(TwoThrees)),
        ("g8 i8 h7 h9", "e8 k8", "h8", None),
        ("d8 g8 i8 l8 h7 h9", "", "h8", None),
        ("f8 i8 h7 h9", "", "h8", Some(TwoThrees)),
        ("f8 i8 h7 h9 g10 g11 g12", "g13", "h8", None),
        ("d8 f8 h8 j8", "", "g8", Some(TwoFours)),
        ("d8 e8 h8 j8 k8", "", "g8", Some(TwoFours)),
        ("e8 f8 g8 i8 j8", "", "h8", Some(Overline)),
        ("e8 f8 g8 h7 h9", "", "h8", None),
        ("e8 f8 g8 h7 h9 g7 i9", "", "h8", Some(TwoThrees)),
        ("d8 e8 f8 g8 h7 h9 g7 i9", "", "h8", None),
    ] {
        let (position, cell) = (with_stones("renju", black, white, X), cells(point)[0]);
        let refusal = ban.map(|ban| IllegalMove::Forbidden { cell, ban });
        assert_eq!(position.play(cell).err(), refusal, "{black}");
        assert_eq!(position.legal_moves().any(|legal| legal == cell), ban.is_none());

        assert!(with_stones("renju", white, black, O).play(cell).is_ok(), "{black}");
        assert!(with_stones("gomoku-exact", black, white, X).play(cell).is_ok(), "{black}");
    }
}

#[test]
fn on_crowded_boards_the_bans_are_those_of_a_plain_reading() {
    let check = |seed| {
        let mut random = StdRng::seed_from_u64(seed);
        let position = with_patch("renju", random.random_range(20..=38), false, &mut random);
        let found: Vec<_> = position.forbidden().collect();
        let expected =
            if position.turn() == Some(X) { Plain::bans_in(&position) } else { Vec::new() };
        assert_eq!(found, expected, "{}", position.drawing());
        found
    };
    let bans: Vec<_> = (0..4000).into_par_iter().flat_map_iter(check).collect();
    for kind in [TwoThrees, TwoFours, Overline] {
        let count = bans.iter().filter(|it| it.1 == kind).count();
        assert!(count >= 10, "only {count} points make {kind}");
    }
}

#[test]
fn six_in_a_row_win_only_in_gomoku_and_for_white_in_renju() {
    let (five, six, h8) = ("d8 e8 f8 g8", "e8 f8 g8 i8 j8", cells("h8")[0]);
    for (name, wins_with_six) in
        [("gomoku", [true, true]), ("gomoku-exact", [false, false]), ("renju", [false, true])]
    {
        let wins = |stones| {
            [(with_stones(name, stones, "", X), X), (with_stones(name, "", stones, O), O)].map(
                |(position, mark)| {
                    position.play(h8).is_ok_and(|end| end.ending() == Some(Ending::Won(mark)))
                },
            )
        };
        assert_eq!([wins(five), wins(six)], [[true; 2], wins_with_six], "{name}");
    }
    let both = with_stones("renju", "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", X).play(h8).unwrap();
    assert_eq!(both.winning_lines(), [cells("d8 e8 f8 g8 h8")]);
    assert_eq!(Position::parse(Variant::RENJU, &both.to_string(), None), Ok(both));
}

#[test]
fn with_equal_counts_the_turn_names_black_on_a_finished_board_too() {
    let read = |position: Position, turn: Option<_>| {
        Position::parse(Variant::RENJU, &position.to_string(), turn).unwrap()
    };
    let threes = with_stones("renju", "g8 i8 h7 h9", "", X);
    let forbidden = |turn| read(threes, turn).play(cells("h8")[0]).is_err();
    assert_eq!([None, Some(X), Some(O)].map(forbidden), [true, true, false]);

    let six = with_stones("renju", "e8 f8 g8 h8 i8 j8", "", X);
    assert_eq!([None, Some(O)].map(|turn| read(six, turn).ending()), [None, Some(Ending::Won(X))]);
}

#[test]
fn white_cannot_have_moved_after_blacks_five() {
    let read = |stones: &str, turn: Option<_>| {
        Position::parse(Variant::RENJU, &format!("{stones:.<225}"), turn).map(|it| it.ending())
    };
    let played_on = Err(PositionError::WhitePlayedOn.into());
    assert_eq!(read("XXXXX.OO.OO.O", Some(X)), played_on);
    assert_eq!(read("●●●●●.○○.○○.○", None), played_on);
    for turn in [None, Some(O)] {
        assert_eq!(read("XXXXX.OO.OO.O", turn), Ok(Some(Ending::Won(X))), "X is White");
    }
}

#[test]
fn black_stones_go_to_whichever_mark_is_black() {
    let read = |stones: &str, turn: Option<_>| {
        let position = Position::parse(Variant::RENJU, &format!("{stones:.<225}"), turn);
        position.map(|position| position.to_string()[..3].to_owned())
    };
    for (stones, turn, marks) in [
        ("●○", None, "XO."),
        ("●○", Some(O), "OX."),
        ("●○●", None, "XOX"),
        ("BWB", Some(O), "XOX"),
        ("BWB", Some(X), "OXO"),
    ] {
        assert_eq!(read(stones, turn).as_deref(), Ok(marks), "{stones} {turn:?}");
    }
    assert_eq!(read("○●○", None), Err(PositionError::WhiteStarted.into()));
}

#[test]
fn a_side_with_no_legal_move_draws() {
    let mut positions =
        (0..).map(|seed| with_patch("renju", 2, true, &mut StdRng::seed_from_u64(seed)));
    let stalls = |position: Position| {
        let mut ends = position.legal_moves().map(|cell| position.play(cell).unwrap());
        ends.find(|end| end.turn().is_none() && end.winning_lines().is_empty())
    };
    let end = positions.by_ref().take(5000).find_map(stalls).unwrap();
    assert_eq!((end.ending(), Plain::bans_in(&end).len()), (Some(Ending::Draw), 1));
    assert_eq!(Searcher::new().choose(&end, Level::Random, 0), None);
    let explanation = Analysis::of(end).explanation;
    assert_eq!(explanation, "The game is a draw: every free point is forbidden to X.");
}
