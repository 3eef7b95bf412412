//! What the engine proves, and how its levels play.

use std::collections::HashMap;

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::analysis::Reason;
use tictactoe::engine::{Cell, Ending, Level, Mark, Outcome, Position, Rating, Searcher, Strength};

use super::super::brute::{merit, other, worth};
use super::super::played;
use super::plain::Plain;
use super::random_game;
use crate::variants::Budgeted;

/// The first unfinished position of a random game that has no more open cells than `most`.
fn late(seed: u64, most: usize) -> Option<(Position, Plain)> {
    random_game(seed)
        .into_iter()
        .find(|(_, plain)| plain.open_cells().count() <= most && plain.result().is_none())
}

#[test]
fn with_twelve_cells_left_every_outcome_is_that_of_brute_force() {
    let check = |seed: u64| {
        // Brute force takes long on twelve.
        let (position, plain) = late(seed, if seed % 50 < 2 { 12 } else { 8 })?;
        let (analysis, mut known) = (Budgeted::new(0).analyse(&position), HashMap::new());
        let mut truth = |cell| plain.after(cell).worth(&mut known);
        for &Rating { cell, outcome, plies, .. } in &analysis.moves {
            let (claimed, (sign, true_plies)) =
                (worth(outcome.unwrap(), plies.unwrap()), truth(cell));
            assert!(
                claimed.0 == sign && (sign == 0 || claimed.1 == true_plies),
                "{position} {cell}"
            );
        }
        let best = plain.moves().into_iter().map(|cell| merit(truth(cell))).max();
        assert_eq!(Some(merit(truth(analysis.moves[0].cell))), best);
        let end = analysis.best_line.iter().fold(position, |now, &cell| now.play(cell).unwrap());
        assert_eq!(end.ending() == Some(Ending::Draw), best == Some(0));
        Some((seed % 2, analysis.moves[0].outcome?))
    };
    let outcomes: Vec<_> = (0..5000).into_par_iter().filter_map(check).collect();
    assert!(outcomes.len() > 2000, "{}", outcomes.len());
    for kind in [0, 1]
        .into_iter()
        .flat_map(|rule| [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|it| (rule, it)))
    {
        assert!(outcomes.iter().filter(|&&it| it == kind).count() > 50, "{kind:?}");
    }
}

#[test]
fn every_proof_of_the_search_holds_by_brute_force_within_its_plies() {
    let check = |seed: u64| {
        let Some((position, plain)) = late(seed, 17) else { return Vec::new() };
        let (analysis, mut known) = (
            Budgeted::new(100 * 10_u32.pow(u32::try_from(seed % 3).unwrap())).analyse(&position),
            HashMap::new(),
        );
        let holds = |rated: &Rating| {
            let winner = match rated.outcome? {
                Outcome::Win => plain.mover,
                Outcome::Loss => other(plain.mover),
                Outcome::Draw => return None,
            };
            assert!(
                plain.after(rated.cell).is_won(winner, rated.plies? - 1, &mut known),
                "{position} {rated:?}"
            );
            rated.plies
        };
        assert!(analysis.best_line.iter().try_fold(position, |now, &cell| now.play(cell)).is_ok());
        analysis.moves.iter().filter_map(holds).collect()
    };
    let plies: Vec<u8> = (0..2000).into_par_iter().flat_map_iter(check).collect();
    assert!(
        plies.len() > 2000 && plies.iter().filter(|&&it| it >= 9).count() > 100,
        "{}",
        plies.len()
    );
}

#[test]
fn each_level_and_strength_sees_what_it_should() {
    let mut searcher = Budgeted::new(100);
    let (mut wins_seen, mut traps_seen) = (0, 0);
    for (seed, (position, plain)) in
        (0..).zip((0..40).flat_map(random_game)).filter(|(_, it)| it.1.result().is_none())
    {
        let wins = |plain: Plain, cell| plain.after(cell).result() == Some(1);
        let takes = |cell| {
            plain
                .after(cell)
                .small_boards
                .iter()
                .zip(plain.small_boards)
                .any(|(&now, was)| now != was && now == plain.mover)
        };
        let is_safe = |cell| {
            let next = plain.after(cell);
            next.result() != Some(-1) && !next.moves().into_iter().any(|reply| wins(next, reply))
        };
        let [can_win, can_take, can_be_safe] =
            [&(|cell| wins(plain, cell)) as &dyn Fn(Cell) -> bool, &takes, &is_safe]
                .map(|test| plain.moves().into_iter().any(test));
        wins_seen += usize::from(can_win);
        traps_seen += usize::from(can_be_safe && !plain.moves().into_iter().all(is_safe));

        let easy = searcher.choose(&position, Level::Easy, seed).unwrap();
        assert!(wins(plain, easy) == can_win && (can_win || takes(easy) == can_take));
        let strength = Strength::new(u8::try_from(seed % 10).unwrap() + 1).unwrap();
        let weakened = searcher.choose_at(&position, strength, seed).unwrap();
        assert_eq!(wins(plain, weakened), can_win);
        let careful = [Level::Medium, Level::Hard]
            .map(|level| searcher.choose(&position, level, seed).unwrap());
        for cell in careful.into_iter().chain([weakened]) {
            assert!(
                wins(plain, cell) == can_win && is_safe(cell) == can_be_safe,
                "{position} {cell}"
            );
        }
        for Rating { cell, reason, .. } in searcher.analyse(&position).moves {
            let expected = [
                (wins(plain, cell), Reason::Win),
                (takes(cell), Reason::SmallBoard),
                (true, Reason::Quiet),
            ];
            assert_eq!(Some(reason), expected.into_iter().find(|it| it.0).map(|it| it.1));
        }
    }
    assert!(wins_seen > 20 && traps_seen > 100);
}

#[test]
fn each_level_beats_the_one_two_below() {
    let mut searcher = Budgeted::new(5000);
    for &[weaker, _, stronger] in played("ultimate", &[]).variant().levels().array_windows() {
        let wins = |&seed: &u32| {
            let mut position = played("ultimate", &[]);
            while let Some(turn) = position.turn() {
                let level = if turn == Mark::O { stronger } else { weaker };
                position = position.play(searcher.choose(&position, level, seed).unwrap()).unwrap();
            }
            position.ending() == Some(Ending::Won(Mark::O))
        };
        assert!((0..10).filter(wins).count() >= 7, "{stronger}");
    }
}

#[test]
fn seeded_moves_of_random_never_change() {
    let mut position = played("ultimate", &[]);
    let cells = [(); 6].map(|()| {
        let cell = Searcher::new().choose(&position, Level::Random, 7).unwrap();
        position = position.play(cell).unwrap();
        cell.number()
    });
    assert_eq!(cells, [24, 81, 61, 3, 16, 29]);
}
