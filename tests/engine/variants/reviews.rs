//! Reviews, on every searched board.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::{Ending, Grade, History, Limits, Mark, Outcome, Rating, Searcher};

use super::brute::Endgame;
use super::coaching::{
    BOARDS, assert_bears_out, for_board, played_out, safe_moves, strength, thousandths,
};
use super::{Budgeted, game, undecided};

#[test]
fn the_game_is_not_lost_by_a_move_after_which_the_loser_was_winning_again() {
    let game = game("gomoku", "h8f10h7h10h9g10i10f7e10f8f9g8h6h5g9i9e9d9i7e8g6j8d8k7l6g11");
    let review = Searcher::new().review(&game, Limits::default());
    assert_eq!((review.loser(), review.turning_point(Mark::X)), (Some(Mark::X), Some(22)));
}

#[test]
fn in_a_lost_position_a_move_that_loses_at_once_is_not_advised() {
    let game = game("gomoku", "h8h9i7g9i9j10i8i10g8j8f8e8");
    let block = Searcher::new().review(&game, Limits::default()).moves.pop().unwrap();
    assert_eq!(
        (block.played.outcome, block.best_cells),
        (Some(Outcome::Loss), vec![block.played.cell])
    );
}

#[test]
fn a_win_in_one_move_is_shown_even_if_the_move_that_was_played_wins_too() {
    let game = game("gomoku", "h8a1i8a3j8a5k8g8l9");
    let moves = Searcher::new().review(&game, Limits::default()).moves;
    let lines = [7, 8].map(|index| game.start().variant().points(&moves[index].best_line));
    assert_eq!(lines, ["g8l8", "l8"]);
    assert_eq!((moves[7].played.plies, moves[8].best_cells.len()), (Some(2), 2));
}

#[test]
fn a_side_that_is_behind_can_blunder() {
    let review = Searcher::new().review(&game("gomoku", "h8a1i8a2j8a3k8a4l8"), Limits::default());
    assert_eq!((review.moves[1].grade, review.turning_point(Mark::O)), (Grade::Blunder, Some(1)));
}

#[test]
fn a_proof_is_kept_along_its_line_and_carried_through_a_review() {
    let mut game = game("gomoku", "i8h7j8i6i10h8h9");
    let mut searcher = Budgeted::new(200_000);
    let defence = searcher.analyse(game.position()).moves[0];
    assert_eq!(defence.outcome, Some(Outcome::Loss));
    game.play(defence.cell).unwrap();
    let moves = searcher.review(&game).moves;
    let outcomes = moves[5..].iter().map(|it| it.played.outcome.unwrap());
    assert!(outcomes.eq([Outcome::Loss, Outcome::Win, Outcome::Loss]));
    assert_eq!([moves[5].grade, moves[6].grade], [Grade::Inaccuracy, Grade::Best]);
}

#[test]
fn a_review_grades_by_its_estimates_and_shows_what_was_best() {
    let check = |(name, seed): (&str, u32)| {
        let game = played_out(name, [[6, 2], [1, 4], [3, 3]][seed as usize % 3], seed);
        let review = Budgeted::new(for_board(name, 5000)).review(&game);
        assert_eq!(review.moves.len(), game.cells().len());
        let mut position = *game.start();
        for (index, reviewed) in review.moves.iter().enumerate() {
            let (cell, own) = (reviewed.played.cell, thousandths(&reviewed.played));
            let best = reviewed.best_estimate.unwrap().thousandths();
            let could_be_forced = position.legal_moves().count() == 1
                || reviewed.grade == Grade::Forced
                || index % 9 == 0;
            let is_forced = could_be_forced
                && (position.legal_moves().eq([cell]) || safe_moves(&position) == [cell]);
            let drop = best.checked_sub(own).unwrap();
            let grade = match drop {
                _ if is_forced => Grade::Forced,
                0 => Grade::Best,
                ..100 if best < 1000 && own > 0 => Grade::Good,
                ..250 if drop < 100 || own * 5 > best => Grade::Inaccuracy,
                _ if best == 1000 && own >= 400 => Grade::MissedWin,
                _ => Grade::Blunder,
            };
            assert_eq!(reviewed.grade, grade, "{name} {} {index}", game.record());
            assert!(reviewed.best_cells.iter().all(|&cell| position.play(cell).is_ok()));
            assert_eq!(reviewed.best_cells.contains(&cell), drop == 0);
            match review.moves.get(index + 1).and_then(|next| next.best_estimate).map(f64::from) {
                Some(0.0) => assert_eq!(own, 1000),
                Some(1.0) => assert_eq!(own, 0),
                _ => {}
            }
            assert!(reviewed.best_cells.contains(&reviewed.best_line[0]));
            let outcome =
                [(0, Outcome::Loss), (1000, Outcome::Win)].into_iter().find(|it| it.0 == best);
            assert_bears_out(&position, &reviewed.best_line, outcome.map(|it| it.1));
            position = position.play(cell).unwrap();
        }
        let loser =
            Mark::BOTH.into_iter().find(|it| position.ending() == Some(Ending::Won(it.opponent())));
        assert_eq!(review.loser(), loser);
        review.moves.into_iter().map(|reviewed| reviewed.grade)
    };
    let games: Vec<_> = BOARDS.into_iter().cycle().zip(0..20).collect();
    let grades: Vec<_> = games.into_par_iter().flat_map_iter(check).collect();
    assert!(Grade::ALL.iter().all(|grade| grades.contains(grade)));
}

#[test]
fn every_proof_of_a_review_holds_by_brute_force() {
    let check = |(name, seed): (&str, u32)| {
        let mut game = History::new(undecided(name, 16, &mut StdRng::seed_from_u64(seed.into())));
        let (mut searcher, mut positions) = (Budgeted::new(300), Vec::new());
        while let Some(cell) =
            searcher.choose_at(game.position(), strength(3), seed).filter(|_| positions.len() < 3)
        {
            positions.push(*game.position());
            game.play(cell).unwrap();
        }
        let mut proofs = 0;
        for (position, reviewed) in positions.iter().zip(searcher.review(&game).moves) {
            let (mut ending, Rating { cell, outcome, plies, .. }) =
                (Endgame::of(position), reviewed.played);
            if let Some(outcome @ (Outcome::Win | Outcome::Loss)) = outcome {
                assert!(
                    ending.decides(cell, outcome == Outcome::Win, plies.unwrap()),
                    "{name} {position}"
                );
                proofs += 1;
            }
            match reviewed.best_estimate.unwrap().thousandths() {
                0 => assert!(position.legal_moves().all(|cell| ending.decides(cell, false, 16))),
                1000 => {
                    assert!(reviewed.best_cells.iter().all(|&cell| ending.decides(cell, true, 17)));
                }
                _ => {}
            }
        }
        proofs
    };
    let games: Vec<_> =
        ["5x5x4", "6x6x4", "3x7x3", "4x6x4"].into_iter().cycle().zip(0..200).collect();
    assert!(games.into_par_iter().map(check).sum::<u32>() > 100);
}
