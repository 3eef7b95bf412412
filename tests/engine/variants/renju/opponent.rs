//! What the engine proves under these rules, and that it keeps to them.

use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::Mark::{self, O, X};
use tictactoe::engine::{Ending, Level, Outcome, Position, Rating, Strength};

use super::{cells, with_patch, with_stones};
use crate::variants::Budgeted;

fn name(seed: u64) -> &'static str {
    if seed.is_multiple_of(3) { "gomoku-exact" } else { "renju" }
}

/// By brute force, whether `winner` can force a win within `plies`.
fn is_won(
    position: Position,
    winner: Mark,
    plies: u8,
    known: &mut HashMap<(Position, Mark, u8), bool>,
) -> bool {
    let Some(turn) = position.turn().filter(|_| plies > 0) else {
        return position.ending() == Some(Ending::Won(winner));
    };
    if let Some(&found) = known.get(&(position, winner, plies)) {
        return found;
    }
    let mut next: Vec<_> =
        position.legal_moves().map(|cell| position.play(cell).unwrap()).collect();
    next.sort_by_key(|next| next.ending().is_none());
    let mut results = next.into_iter().map(|next| is_won(next, winner, plies - 1, known));
    let found =
        if turn == winner { results.any(|is_won| is_won) } else { results.all(|is_won| is_won) };
    known.insert((position, winner, plies), found);
    found
}

/// Checks each proof of an analysis by brute force, and gives their outcomes.
fn proofs_that_hold(position: Position, budget: u32, most_plies: u8) -> Vec<Outcome> {
    let (analysis, mut known) = (Budgeted::new(budget).analyse(&position), HashMap::new());
    assert!(analysis.best_line.iter().try_fold(position, |now, &cell| now.play(cell)).is_ok());
    let holds = |rated: &Rating| {
        let (outcome, plies) = (rated.outcome?, rated.plies.filter(|&it| it <= most_plies)?);
        let next = position.play(rated.cell).unwrap();
        let mut wins = |mark, plies| is_won(next, mark, plies, &mut known);
        let is_true = match outcome {
            Outcome::Win => wins(rated.mark, plies - 1),
            Outcome::Loss => wins(rated.mark.opponent(), plies - 1),
            Outcome::Draw => !wins(X, most_plies) && !wins(O, most_plies),
        };
        assert!(is_true, "{}{rated:?}", position.drawing());
        Some(outcome)
    };
    analysis.moves.iter().filter_map(holds).collect()
}

#[test]
fn the_end_of_a_game_is_rated_as_by_brute_force() {
    let check = |seed| {
        let mut random = StdRng::seed_from_u64(seed);
        let position = with_patch(name(seed), random.random_range(2..=7), true, &mut random);
        let outcomes = proofs_that_hold(position, 0, 7);
        assert_eq!(outcomes.len(), position.legal_moves().count());
        outcomes
    };
    let outcomes: Vec<_> = (0..600).into_par_iter().flat_map_iter(check).collect();
    for kind in [Outcome::Win, Outcome::Draw, Outcome::Loss] {
        assert!(outcomes.iter().filter(|&&it| it == kind).count() > 100, "{kind:?}");
    }
}

#[test]
fn the_searchs_proofs_on_a_nearly_full_board_hold_by_brute_force() {
    let check = |seed| {
        let mut random = StdRng::seed_from_u64(seed);
        proofs_that_hold(
            with_patch(name(seed), random.random_range(13..=15), true, &mut random),
            300,
            5,
        )
    };
    assert!((0..400).into_par_iter().flat_map_iter(check).count() > 400);
}

/// An open board is beyond brute force. But a false proof overlooks a reply, and after that reply
/// it cannot be made again.
#[test]
fn a_proof_on_an_open_board_survives_every_reply() {
    let check = |searcher: &mut Budgeted, seed| {
        let mut random = StdRng::seed_from_u64(seed);
        let mut position = with_patch(name(seed), random.random_range(26..=38), false, &mut random);
        let mut proof = |position: &Position| {
            let best = *searcher.analyse(position).moves.first()?;
            best.plies
                .filter(|_| best.outcome == Some(Outcome::Win))
                .map(|plies| (plies, best.cell))
        };
        let (first_plies, mut cell) =
            proof(&position).filter(|(plies, _)| (3..=7).contains(plies))?;
        let winner = position.turn();
        for _ in 0..first_plies {
            position = position.play(cell).unwrap();
            let replies = position.legal_moves().map(|reply| position.play(reply).unwrap());
            let slowest = replies
                .map(|next| (proof(&next).unwrap_or_else(|| panic!("{}", next.drawing())), next));
            let Some(((_, sequel), next)) = slowest.max_by_key(|it| it.0) else { break };
            (position, cell) = (next, sequel);
        }
        assert_eq!(position.ending(), winner.map(Ending::Won), "{}", position.drawing());
        Some(first_plies)
    };
    let searcher = || Budgeted::new(3000);
    let plies: Vec<_> = (0..300).into_par_iter().map_init(searcher, check).flatten_iter().collect();
    assert!(plies.iter().filter(|&&plies| plies >= 5).count() > 8, "{plies:?}");
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block_and_black_sees_it_coming() {
    let (black, white) = ("g8 i8 h7 h9 c3", "d4 e5 f6");
    let mut searcher = Budgeted::new(5000);
    let analysis = searcher.analyse(&with_stones("renju", black, white, O));
    assert_eq!((analysis.moves[0].cell, analysis.moves[0].plies), (cells("g7")[0], Some(3)));
    assert_eq!(
        analysis.explanation,
        "O forces a win within 2 of its own moves by playing g7 to threaten h8, where X may not \
         block because that would make two threes. This is proved."
    );
    let trapped = with_stones("renju", black, "d4 e5 f6 g7", X);
    let explanation = searcher.analyse(&trapped).explanation;
    assert!(
        explanation
            .starts_with("X is lost against best play: O threatens h8, where X may not block"),
        "{explanation}"
    );

    let warned = with_stones("renju", black, white, X);
    let answered = warned.play(searcher.choose(&warned, Level::Expert, 0).unwrap()).unwrap();
    assert_ne!(searcher.analyse(&answered).moves[0].outcome, Some(Outcome::Win));
}

#[test]
fn every_level_and_strength_keeps_to_the_bans() {
    let (mut random, mut searcher) = (StdRng::seed_from_u64(1), Budgeted::new(200));
    let boards = (0..).map(|turn| {
        with_patch("renju", if turn % 2 == 0 { 14 } else { 30 }, turn % 2 == 0, &mut random)
    });
    for (position, seed) in boards.filter(|position| position.forbidden().count() > 1).zip(0..20) {
        let levels = position.variant().levels().iter();
        let mut moves: Vec<_> =
            levels.map(|&level| searcher.choose(&position, level, seed)).collect();
        moves.extend(
            (1..=9).filter_map(Strength::new).map(|it| searcher.choose_at(&position, it, seed)),
        );
        moves.extend(searcher.analyse(&position).moves.iter().map(|rated| Some(rated.cell)));
        assert!(
            moves.iter().all(|cell| position.play(cell.unwrap()).is_ok()),
            "{}",
            position.drawing()
        );
    }
}
