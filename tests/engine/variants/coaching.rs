//! Estimates, lines and strengths, on every searched board.

use std::collections::BTreeSet;

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::{Analysis, Cell, Deepening, Effort, Ending, History, Level, Limits, Mark};
use tictactoe::engine::{Outcome, Position, Rating, Searcher, Strength};

use super::{game, holding, played};
use crate::variants::Budgeted;

pub const BOARDS: [&str; 9] = [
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

pub fn strength(number: u8) -> Strength {
    Strength::new(number).unwrap()
}

/// Ultimate visits five positions in the time that the others take for one.
pub fn for_board(name: &str, positions: u32) -> u32 {
    if name.starts_with("ultimate") { 5 * positions } else { positions }
}

pub fn played_out(name: &str, [x, o]: [u8; 2], seed: u32) -> History {
    let (mut game, mut searcher) =
        (History::new(played(name, &[])), Budgeted::new(for_board(name, 3000)));
    while let Some(turn) = game.position().turn() {
        let strength = strength(if turn == Mark::X { x } else { o });
        game.play(searcher.choose_at(game.position(), strength, seed).unwrap()).unwrap();
    }
    game
}

pub fn thousandths(rated: &Rating) -> u16 {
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
pub fn safe_moves(position: &Position) -> Vec<Cell> {
    let lost = Some(Ending::Won(position.turn().unwrap().opponent()));
    let is_safe = |&cell: &Cell| {
        let next = position.play(cell).unwrap();
        next.ending() != lost
            && next.legal_moves().all(|reply| next.play(reply).unwrap().ending() != lost)
    };
    position.legal_moves().filter(is_safe).collect()
}

/// Asserts that `line` is legal, and that it ends the game with any proved `outcome` for the mover.
pub fn assert_bears_out(position: &Position, line: &[Cell], outcome: Option<Outcome>) {
    let end = line.iter().fold(*position, |now, &cell| now.play(cell).unwrap());
    let mover = position.turn().unwrap();
    let expected = outcome.map(|outcome| match outcome {
        Outcome::Win => Ending::Won(mover),
        Outcome::Draw => Ending::Draw,
        Outcome::Loss => Ending::Won(mover.opponent()),
    });
    assert!(expected.is_none() || end.ending() == expected, "{position} {line:?}");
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
            assert!(moves.len() >= 3 || safe_moves(&position).len() < 3, "{name} {position}");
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
    let (position, mut searcher) = (played("gomoku", &[113]), Budgeted::new(60_000));
    let moves = searcher.analyse(&position).moves;
    let cells: Vec<_> =
        (0..8).map(|seed| searcher.choose(&position, Level::Expert, seed).unwrap()).collect();
    assert!(cells.iter().any(|&cell| cell != cells[0]));
    for cell in cells {
        let rated = moves.iter().find(|rated| rated.cell == cell).unwrap();
        assert!(thousandths(&moves[0]) - thousandths(rated) <= 40);
    }
}

#[test]
fn each_listed_move_has_a_legal_line_and_that_of_a_proof_runs_to_the_end() {
    let check = |(name, seed): (&str, u32)| {
        let (game, mut searcher) =
            (played_out(name, [6, 5], seed), Budgeted::new(for_board(name, 4000)));
        let mut proofs = 0;
        for position in game.positions().skip(game.cells().len().saturating_sub(14)) {
            let analysis = searcher.analyse(&position);
            for rated in &analysis.moves {
                let line = analysis.line(rated.cell).unwrap();
                assert_bears_out(&position, line, rated.outcome);
                assert!(rated.plies.is_none_or(|plies| line.len() <= plies.into()));
                proofs += usize::from(rated.outcome.is_some());
            }
            let Some(best) = analysis.best_move() else { continue };
            assert_eq!(analysis.line(best.cell).unwrap(), analysis.best_line);
            assert!(analysis.depth.is_some());
            if best.outcome == Some(Outcome::Win) {
                let cell = searcher.choose(&position, Level::Expert, seed);
                assert_eq!(cell, Some(best.cell), "{name} {position}");
            }
        }
        proofs
    };
    let games: Vec<_> = BOARDS.into_iter().cycle().zip(0..18).collect();
    assert!(games.into_par_iter().map(check).sum::<usize>() > 200);
}

#[test]
fn no_line_ends_in_a_win_for_a_side_that_is_not_far_ahead() {
    let check = |position: Position| {
        let analysis = Searcher::new().analyse(&position, Effort::Quick.into());
        for rated in &analysis.moves {
            let line = analysis.line(rated.cell).unwrap();
            let end = line.iter().fold(position, |now, &cell| now.play(cell).unwrap());
            if let Some(Ending::Won(winner)) = end.ending() {
                let own = thousandths(rated);
                let winners = if winner == rated.mark { own } else { 1000 - own };
                assert!(winners > 800, "{position} {rated:?} {line:?}");
            }
        }
    };
    let seen = [("gomoku-exact", "g8i8e8i9f7g6"), ("6x7x4", "g5d5e6"), ("gomoku", "h4k7k4j8i9")];
    let mut positions = seen.map(|(name, moves)| *game(name, moves).position()).to_vec();
    for name in ["ultimate", "ultimate-majority"] {
        positions.extend(played_out(name, [6, 6], 1).positions().skip(30));
    }
    positions.into_par_iter().for_each(check);
}

#[test]
fn the_other_moves_of_a_renju_opening_are_no_copies_of_the_best() {
    let moves = Analysis::of(*game("renju", "h8h9i9").position()).moves;
    let estimates: BTreeSet<_> = moves.iter().map(thousandths).collect();
    assert!(moves.len() == 5 && estimates.len() >= 4, "{estimates:?}");
}

#[test]
fn a_proved_win_has_other_moves_beside_it() {
    for moves in ["h8a1i8a3j8a5k8a7", "h8a1i8a3j8a5", "i8h7j8i6i10h8"] {
        let analysis = Analysis::of(*game("gomoku", moves).position());
        assert!(analysis.is_proved && analysis.moves.len() == 5, "{moves}");
        assert_eq!(analysis.moves[0].outcome, Some(Outcome::Win));
        assert_eq!(analysis.depth.map(usize::from), Some(analysis.best_line.len()));
    }
}

#[test]
fn a_series_of_analyses_starts_quick_at_least_doubles_and_ends_at_a_proof() {
    let mut searcher = Searcher::new();
    let mut series = |name, moves, most| {
        let mut deepening = Deepening::of(*game(name, moves).position());
        let next = || deepening.next(&mut searcher, Limits::default());
        std::iter::from_fn(next).take(most).collect::<Vec<_>>()
    };
    let (open, position) =
        (series("gomoku", "h8h9i9g7g9", 3), *game("gomoku", "h8h9i9g7g9").position());
    assert_eq!(open[0], Searcher::new().analyse(&position, Effort::Quick.into()));
    assert_eq!(open[2], Analysis::of(position));
    assert!(open.array_windows().all(|[first, next]| next.positions >= 2 * first.positions));

    let won = series("gomoku", "i8h7j8i6i10h8", 7);
    assert!(won.iter().map(|it| it.is_proved).eq((1..=won.len()).map(|nth| nth == won.len())));
    assert_eq!(series("4x4x4", "a1", 7).len(), 1);
}

#[test]
fn every_strength_takes_a_win_and_blocks_one() {
    let both_fours = holding("gomoku", &[16, 17, 18, 19], &[106, 107, 108, 109]);
    let four_against_a_three = holding("gomoku", &[111, 112, 113, 200], &[16, 17, 18, 19]);
    let mut searcher = Budgeted::new(500);
    for number in 1..=10 {
        let mut always_at_20 = |position| {
            (0..20)
                .all(|seed| searcher.choose_at(position, strength(number), seed) == Cell::new(20))
        };
        assert!(always_at_20(&both_fours) && always_at_20(&four_against_a_three), "{number}");
    }
    assert_eq!([0, 11].map(Strength::new), [None; 2]);
}

#[test]
fn only_the_low_strengths_overlook_an_open_three() {
    let (open_three, mut searcher) =
        (holding("gomoku", &[112, 113, 114], &[1, 3]), Budgeted::new(500));
    let mut blocks = |number| {
        let moves = (0..40).map(|seed| searcher.choose_at(&open_three, strength(number), seed));
        moves.filter(|cell| [111, 115].contains(&cell.unwrap().number())).count()
    };
    assert!(blocks(1) < 10 && (10..40).contains(&blocks(2)) && blocks(7) == 40);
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
