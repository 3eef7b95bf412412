//! Boards of over 16 cells, where whatever is claimed must be so.

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::{Ending, Level, Mark, Outcome, Position, Rating, Variant};

use super::brute::{Brute, Endgame, merit, worth};
use super::{played, undecided, variant};
use crate::variants::Budgeted;

#[test]
fn the_end_of_a_game_is_rated_as_by_brute_force() {
    let mut random = StdRng::seed_from_u64(1);
    for name in ["5x5x4", "3x6x3", "6x7x4", "7x7x5", "9x4x6"] {
        for free in [3, 6, 8, 9] {
            let (position, mut brute) =
                (undecided(name, free, &mut random), Brute::new(variant(name)));
            let moves = Budgeted::new(0).analyse(&position).moves;
            let best =
                position.legal_moves().map(|cell| merit(brute.of_move(&position, cell))).max();
            assert_eq!(Some(merit(brute.of_move(&position, moves[0].cell))), best);
            for Rating { cell, outcome, plies, score, .. } in moves {
                assert_eq!(worth(outcome.unwrap(), plies.unwrap()), brute.of_move(&position, cell));
                assert_eq!(score, None);
            }
        }
    }
}

#[test]
fn every_proof_of_the_search_holds_by_brute_force_within_its_plies() {
    let check = |(name, seed): (&str, u64)| {
        let mut random = StdRng::seed_from_u64(seed);
        let position = undecided(name, random.random_range(13..=16), &mut random);
        let mut ending = Endgame::of(&position);
        let budget = [60, 600, 6000][random.random_range(0..3)];
        let proofs = Budgeted::new(budget).analyse(&position).moves.into_iter();
        let holds = |rated: Rating| {
            let (is_win, plies) = (rated.outcome? == Outcome::Win, rated.plies?);
            assert!(ending.decides(rated.cell, is_win, plies), "{name} {position} {rated:?}");
            Some((is_win, plies))
        };
        proofs.filter_map(holds).collect::<Vec<_>>()
    };
    let names = ["5x5x4", "4x6x4", "6x6x4", "3x7x3", "6x6x5", "4x7x5", "5x4x4", "6x6x6"];
    let cases: Vec<_> = names.into_iter().cycle().zip(0..2000).collect();
    let proofs: Vec<_> = cases.into_par_iter().flat_map_iter(check).collect();
    for is_win in [true, false] {
        let at_least = |plies| proofs.iter().filter(|it| it.0 == is_win && it.1 >= plies).count();
        assert!(at_least(1) >= 500 && at_least(9) >= 20, "{:?}", [1, 7, 9, 11].map(at_least));
    }
}

#[test]
fn a_proved_win_is_won_in_time_against_any_defender() {
    let (mut random, mut searcher, mut long_proofs) =
        (StdRng::seed_from_u64(3), Budgeted::new(4000), 0);
    let names = ["gomoku", "9x9x5", "6x7x4", "12x12x6", "gomoku-exact", "renju"];
    for (name, seed) in names.into_iter().cycle().zip(0..18) {
        let mut position = played(name, &[]);
        let proof = loop {
            let best = searcher.analyse(&position).moves.first().copied();
            match best {
                Some(best) if best.outcome != Some(Outcome::Win) => {
                    let cell = searcher.choose(&position, Level::Medium, seed).unwrap();
                    position = position.play(cell).unwrap();
                }
                proof => break proof,
            }
        };
        let Some(Rating { mark, cell, plies: Some(plies), .. }) = proof else { continue };
        long_proofs += usize::from(plies >= 7);
        let line = searcher.analyse(&position).best_line;
        let end = line.iter().fold(position, |now, &cell| now.play(cell).unwrap());
        assert_eq!(end.ending(), Some(Ending::Won(mark)), "{name} {position} {line:?}");
        for defender in [Level::Random, Level::Medium, Level::Hard, Level::Expert] {
            let (mut now, mut left) = (position.play(cell).unwrap(), plies - 1);
            while let Some(turn) = now.turn() {
                let level = if turn == mark { Level::Expert } else { defender };
                let budget = if turn == mark { 40_000 } else { 4000 };
                let cell = Budgeted::new(budget).choose(&now, level, random.random());
                now = now.play(cell.unwrap()).unwrap();
                left = left
                    .checked_sub(1)
                    .unwrap_or_else(|| panic!("{name} {position} took too long"));
            }
            assert_eq!(now.ending(), Some(Ending::Won(mark)), "{name} {position}");
        }
    }
    assert!(long_proofs >= 4, "{long_proofs}");
}

#[test]
fn no_proof_contradicts_what_is_known_of_the_empty_boards() {
    let mut searcher = Budgeted::new(60_000);
    for name in ["5x4x4", "6x4x4", "5x5x4", "7x7x5", "8x8x5"] {
        let moves = searcher.analyse(&played(name, &[])).moves;
        assert!(moves.iter().all(|rated| rated.outcome.is_none()), "{name}");
    }
    for name in ["6x5x4", "6x6x4", "gomoku"] {
        let best = searcher.analyse(&played(name, &[])).moves[0];
        assert!(matches!(best.outcome, None | Some(Outcome::Win)), "{name}");
    }
    // Only the four cells at the centre's corners hold the draw.
    let replies = searcher.analyse(&played("5x5x4", &[13])).moves;
    assert!([7, 9, 17, 19].contains(&replies[0].cell.number()));
    for rated in replies {
        assert!(
            rated.outcome.is_none() || ![7, 9, 17, 19].contains(&rated.cell.number()),
            "{rated:?}"
        );
    }
}

#[test]
fn any_size_gets_up_to_ten_candidates_and_a_legal_line() {
    let (mut random, mut searcher) = (StdRng::seed_from_u64(4), Budgeted::new(300));
    for _ in 0..150 {
        let [rows, cols] = [3, 6].map(|least| random.random_range(least..=20));
        let k = random.random_range(3..=rows.max(cols));
        let [rows, cols] = if random.random() { [rows, cols] } else { [cols, rows] };
        let mut position = Position::empty(Variant::new(rows, cols, k).unwrap(), Mark::O);
        for _ in 0..random.random_range(0..position.variant().cell_count()) {
            let next = position.play(position.legal_moves().choose(&mut random).unwrap()).unwrap();
            position = if next.turn().is_some() { next } else { position };
        }
        let analysis = searcher.analyse(&position);
        let best = analysis.moves[0];
        assert!(analysis.moves.len() <= 10 && analysis.best_line[0] == best.cell);
        assert!(
            analysis.moves.iter().all(|it| position.play(it.cell).is_ok() && it.score.is_none())
        );
        assert!(analysis.best_line.iter().try_fold(position, |now, &cell| now.play(cell)).is_ok());
        assert_eq!(analysis.explanation.contains("not proved"), best.outcome.is_none());
        assert!(analysis.explanation.contains("proved"));
    }
}

#[test]
fn an_answer_does_not_depend_on_earlier_searches() {
    let position = played("gomoku", &[113, 114, 98, 128]);
    let mut used = Budgeted::new(5000);
    let first = used.analyse(&position);
    for earlier in [played("gomoku", &[113, 114]), played("9x9x4", &[41]), position] {
        used.choose(&earlier, Level::Expert, 9);
        assert_eq!(used.analyse(&position), first);
    }
}
