//! Estimates, reviews and strengths, on every searched board.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::{
    Analysis, Cell, Ending, Grade, History, Level, Mark, Outcome, Position, Rating, Searcher,
    Strength,
};

use super::brute::Endgame;
use super::{game, holding, played, undecided};
use crate::variants::Budgeted;

const BOARDS: [&str; 9] = [
    "gomoku",
    "9x9x5",
    "5x5x4",
    "6x7x4",
    "8x8x6",
    "gomoku-exact",
    "renju",
    "ultimate",
    "ultimate-majority",
];

fn strength(number: u8) -> Strength {
    Strength::new(number).unwrap()
}

/// Ultimate visits five positions in the time that the others take for one.
fn for_board(name: &str, positions: u32) -> u32 {
    if name.starts_with("ultimate") { 5 * positions } else { positions }
}

fn played_out(name: &str, [x, o]: [u8; 2], seed: u32) -> History {
    let (mut game, mut searcher) =
        (History::new(played(name, &[])), Budgeted::new(for_board(name, 3000)));
    while let Some(turn) = game.position().turn() {
        let strength = strength(if turn == Mark::X { x } else { o });
        game.play(searcher.choose_at(game.position(), strength, seed).unwrap()).unwrap();
    }
    game
}

fn thousandths(rated: &Rating) -> u16 {
    let estimate = rated.estimate.unwrap().thousandths();
    match rated.outcome {
        Some(Outcome::Win) => assert_eq!(estimate, 1000),
        Some(Outcome::Draw) => assert_eq!(estimate, 500),
        Some(Outcome::Loss) => assert_eq!(estimate, 0),
        None => assert!((10..=990).contains(&estimate)),
    }
    estimate
}

/// The legal moves after which the opponent cannot win at once.
fn safe_moves(position: &Position) -> Vec<Cell> {
    let lost = Some(Ending::Won(position.turn().unwrap().opponent()));
    let is_safe = |&cell: &Cell| {
        let next = position.play(cell).unwrap();
        next.ending() != lost
            && next.legal_moves().all(|reply| next.play(reply).unwrap().ending() != lost)
    };
    position.legal_moves().filter(is_safe).collect()
}

#[test]
fn an_analysis_lists_three_moves_or_more_by_their_estimates() {
    BOARDS.into_par_iter().for_each(|name| {
        let (game, mut searcher) =
            (played_out(name, [5, 4], 1), Budgeted::new(for_board(name, 6000)));
        for plies in (0..game.cells().len()).filter(|plies| plies % 3 == 0 || *plies < 12).take(28)
        {
            let position = game.positions().nth(plies).unwrap();
            let moves = searcher.analyse(&position).moves;
            assert!(moves.iter().map(thousandths).rev().is_sorted(), "{name} {position}");
            let is_enough = moves.len() >= 3 || moves[0].outcome == Some(Outcome::Win);
            assert!(is_enough || safe_moves(&position).len() < 3, "{name} {position}");
        }
    });
}

#[test]
fn a_runner_up_has_the_value_that_its_own_position_has() {
    let mut searcher = Budgeted::new(60_000);
    let position = *game("gomoku", "h8h9i8i9j8").position();
    let moves = searcher.analyse(&position).moves;
    assert!(thousandths(&moves[0]) > thousandths(&moves[2]));
    for rated in moves {
        let reply = searcher.analyse(&position.play(rated.cell).unwrap()).moves[0];
        assert!(
            thousandths(&rated).abs_diff(1000 - thousandths(&reply)) < 150,
            "{rated:?} {reply:?}"
        );
    }
}

#[test]
fn whatever_its_seed_the_expert_plays_the_win_that_an_analysis_proves() {
    let position = *game("gomoku", "i11i10h10j10j9g9e8i9g8f8h8i8g7h7j7e6g6k6").position();
    let best = Analysis::of(position).moves[0];
    assert_eq!(best.outcome, Some(Outcome::Win));
    for seed in [1, 2, 5] {
        assert_eq!(Searcher::new().choose(&position, Level::Expert, seed), Some(best.cell));
    }
}

#[test]
fn the_seed_varies_the_experts_opening_among_moves_of_about_equal_value() {
    let (position, mut searcher) = (played("gomoku", &[113]), Budgeted::new(20_000));
    let moves = searcher.analyse(&position).moves;
    let cells: Vec<_> =
        (0..8).map(|seed| searcher.choose(&position, Level::Expert, seed).unwrap()).collect();
    assert!(cells.iter().any(|&cell| cell != cells[0]));
    for cell in cells {
        let rated = moves.iter().find(|rated| rated.cell == cell).unwrap();
        assert!(thousandths(&moves[0]) - thousandths(rated) <= 25);
    }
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
fn a_review_grades_by_its_estimates_and_finds_the_turning_point() {
    let check = |(name, seed): (&str, u32)| {
        let game = played_out(name, [[6, 2], [1, 4], [3, 3]][seed as usize % 3], seed);
        let review = Budgeted::new(for_board(name, 5000)).review(&game);
        assert_eq!(review.moves.len(), game.cells().len());
        let (mut position, mut drops) = (*game.start(), Vec::new());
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
                ..100 if drop == 0 || best < 1000 && own > 0 => Grade::Best,
                ..250 => Grade::Inaccuracy,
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
            drops.push((reviewed.played.mark, grade == Grade::Blunder, drop));
            position = position.play(cell).unwrap();
        }
        if let Some(Ending::Won(winner)) = position.ending() {
            let of_loser = || drops.iter().enumerate().filter(|(_, it)| it.0 != winner);
            let largest = of_loser().map(|(_, it)| it.2).max();
            let expected = of_loser()
                .find(|(_, it)| it.1)
                .or_else(|| of_loser().find(|(_, it)| Some(it.2) == largest));
            assert_eq!(review.turning_point(winner.opponent()), expected.map(|(index, _)| index));
        }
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
        ["5x5x4", "6x6x4", "3x7x3", "4x6x4"].into_iter().cycle().zip(0..400).collect();
    assert!(games.into_par_iter().map(check).sum::<u32>() > 200);
}

#[test]
fn every_strength_takes_a_win_and_from_three_up_blocks_one() {
    let both_fours = holding("gomoku", &[16, 17, 18, 19], &[106, 107, 108, 109]);
    let four_against_a_three = holding("gomoku", &[111, 112, 113, 200], &[16, 17, 18, 19]);
    let mut searcher = Budgeted::new(500);
    for number in 1..=10 {
        let mut always_at_20 = |position| {
            (0..20)
                .all(|seed| searcher.choose_at(position, strength(number), seed) == Cell::new(20))
        };
        assert!(always_at_20(&both_fours));
        assert!(number == 2 || always_at_20(&four_against_a_three) == (number >= 3), "{number}");
    }
    assert_eq!([0, 11].map(Strength::new), [None; 2]);
}

#[test]
fn each_strength_beats_the_one_three_below() {
    (4..=7).into_par_iter().for_each(|higher| {
        let wins = |&seed: &u32| {
            played_out("gomoku", [higher - 3, higher], seed).position().ending()
                == Some(Ending::Won(Mark::O))
        };
        assert!((0..10).filter(wins).count() >= 7, "{higher}");
    });
}
