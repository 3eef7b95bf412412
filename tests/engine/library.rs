//! The limits of a search, what it reports, and taking moves back.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tictactoe::engine::{Ai, Choice, Effort, History, Level, Limits, NoMove, Searcher, Variant};

use crate::variants::game;

fn search(game: &History, ai: Ai, limits: Limits<'_>) -> Result<Choice, NoMove> {
    Searcher::new().search(game.position(), ai, limits)
}

#[test]
fn a_search_reports_a_legal_line_and_goes_deeper_with_more_positions() {
    for mut game in [game("gomoku", "h8i9"), game("renju", "h8h9i9"), game("ultimate", "e5f6")] {
        let [few, many] =
            [500, 50_000].map(|limit| search(&game, Ai::BEST, Limits::positions(limit)).unwrap());
        assert!((500..700).contains(&few.positions) && (50_000..50_200).contains(&many.positions));
        assert!(0 < few.depth && few.depth < many.depth, "{few:?} {many:?}");
        assert!(many.line.len() > 2 && many.line[0] == many.cell);
        many.line.into_iter().try_for_each(|cell| game.play(cell)).unwrap();
    }
}

#[test]
fn each_effort_has_its_number_of_positions() {
    let positions = |effort: Effort| search(&game("gomoku", "h8i9"), Ai::BEST, effort.into());
    assert_eq!(positions(Effort::Quick).unwrap().positions, 140_000 / 16);
    assert_eq!(positions(Effort::Normal).unwrap().positions, 140_000);
}

#[test]
fn a_search_with_no_other_limit_ends_by_its_time_or_its_flag_and_still_has_a_move() {
    let stop = AtomicBool::new(true);
    for game in [game("gomoku", "h8i9"), game("ultimate", "e5f6")] {
        let timed = search(&game, Ai::BEST, Limits::time(Duration::from_millis(20))).unwrap();
        let flagged = Limits { stop: Some(&stop), ..Limits::positions(u32::MAX) };
        let stopped = search(&game, Ai::BEST, flagged).unwrap();
        assert_eq!((stopped.positions, stopped.depth), (0, 0));
        assert!([timed, stopped].iter().all(|it| game.position().play(it.cell).is_ok()));
    }
}

#[test]
fn under_a_time_limit_every_move_is_still_looked_at_and_a_stopped_review_grades_none() {
    let game = game("gomoku", "h8a1i8a2j8a15k8");
    let (mut searcher, no_time) = (Searcher::new(), Limits::time(Duration::ZERO));
    assert_eq!(searcher.review(&game, no_time), searcher.review(&game, Limits::positions(1000)));
    let opening = game.positions().nth(2).unwrap();
    assert!(searcher.analyse(&opening, Limits::time(Duration::from_millis(20))).moves.len() > 1);

    let stopped = Limits { stop: Some(&AtomicBool::new(true)), ..Limits::default() };
    assert!(searcher.review(&game, stopped).moves.is_empty());
}

#[test]
fn perfect_play_has_its_line_to_the_end_and_play_at_sight_has_only_its_move() {
    for (variant, plies) in [("classic", 9), ("4x4x3", 5)] {
        let mut game = game(variant, "");
        let easy = search(&game, Ai::new(Level::Easy, 1), Limits::default()).unwrap();
        assert_eq!((easy.line, easy.depth), (vec![easy.cell], 0));
        let perfect = search(&game, Ai::new(Level::Perfect, 1), Limits::default()).unwrap();
        assert_eq!((perfect.depth, perfect.line[0]), (plies, perfect.cell));
        perfect.line.into_iter().try_for_each(|cell| game.play(cell)).unwrap();
        assert!(game.position().ending().is_some());
    }
}

#[test]
fn a_search_without_a_move_says_why() {
    let fault = |variant, moves, level| {
        search(&game(variant, moves), Ai::new(level, 0), Limits::default()).unwrap_err()
    };
    assert_eq!(fault("classic", "1,4,2,5,3", Level::Easy), NoMove::GameOver);
    assert_eq!(fault("classic", "5", Level::Corner), NoMove::OffScript);
    assert_eq!(
        fault("gomoku", "", Level::Perfect),
        NoMove::NoSuchLevel { level: Level::Perfect, variant: Variant::GOMOKU }
    );
}

#[test]
fn undo_goes_back_through_every_position_and_stops_at_the_start() {
    // In ultimate the last move takes a small board, and so gives a free move.
    for mut game in [game("renju", "h8h9i9"), game("ultimate", "b9d9c9g9a9")] {
        let (mut positions, mut cells) =
            (game.positions().collect::<Vec<_>>(), game.cells().to_vec());
        while let Some(position) = positions.pop() {
            assert_eq!(*game.position(), position);
            assert_eq!(game.undo(), cells.pop());
        }
        assert_eq!(game.position(), game.start());
    }
}
