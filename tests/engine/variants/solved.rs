//! Boards of up to 16 cells, and misère.

use rand::SeedableRng;
use rand::rngs::StdRng;
use tictactoe::engine::{Analysis, Cell, Ending, Grade, Limits, Mark, Outcome, Position, Searcher};

use super::brute::{Brute, merit, reachable, worth};
use super::{game, lines, played, undecided, variant};

fn check(position: &Position, brute: &mut Brute) {
    let analysis = Analysis::of(*position);
    let mut cells: Vec<Cell> = analysis.moves.iter().map(|rated| rated.cell).collect();
    cells.sort_unstable();
    assert!(cells.into_iter().eq(position.legal_moves()), "{position}");
    assert!(analysis.moves.iter().rev().is_sorted_by_key(|rated| rated.score), "{position}");
    for rated in &analysis.moves {
        let (sign, plies) = brute.of_move(position, rated.cell);
        assert_eq!(
            worth(rated.outcome.unwrap(), rated.plies.unwrap()),
            (sign, plies),
            "{position}"
        );
        assert_eq!(
            rated.score,
            Some(
                sign * (u8::try_from(position.variant().cell_count()).unwrap() + 1 - plies)
                    .cast_signed()
            )
        );
    }

    let mut now = *position;
    for cell in analysis.best_line {
        let best = now.legal_moves().map(|other| merit(brute.of_move(&now, other))).max();
        assert_eq!(Some(merit(brute.of_move(&now, cell))), best, "{now}");
        now = now.play(cell).unwrap();
    }
    assert!(now.ending().is_some(), "{position}");
}

/// Returns how many there are.
fn check_every_position(name: &str) -> usize {
    let (all, mut brute) = (reachable(variant(name)), Brute::new(variant(name)));
    for position in &all {
        check(position, &mut brute);
    }
    all.len()
}

#[test]
fn every_position_of_3x3_is_rated_as_by_brute_force() {
    assert_eq!(["classic", "misere"].map(check_every_position), [5478; 2]);
}

#[test]
fn every_position_of_12_cells_with_three_in_a_row_is_rated_as_by_brute_force() {
    assert_eq!(["4x3x3", "3x4x3"].map(check_every_position), [111_973; 2]);
}

#[test]
fn every_position_of_12_cells_with_four_in_a_row_is_rated_as_by_brute_force() {
    assert_eq!(check_every_position("4x3x4"), check_every_position("3x4x4"));
}

#[test]
fn a_sample_of_the_larger_boards_is_rated_as_by_brute_force() {
    let mut random = StdRng::seed_from_u64(1);
    for name in ["4x4x3", "4x4x4", "3x5x3", "5x3x4", "3x5x5"] {
        for free in [4, 6, 7, 8, 9, 10, 11] {
            check(&undecided(name, free, &mut random), &mut Brute::new(variant(name)));
        }
    }
}

#[test]
fn the_empty_boards_have_their_known_values() {
    for (name, outcome, plies) in [
        ("misere", Outcome::Draw, 9),
        ("4x3x3", Outcome::Win, 7),
        ("4x4x3", Outcome::Win, 5),
        ("4x4x4", Outcome::Draw, 16),
    ] {
        let best = Analysis::of(played(name, &[])).moves[0];
        assert_eq!((best.outcome, best.plies), (Some(outcome), Some(plies)), "{name}");
    }
    let misere = Analysis::of(played("misere", &[])).moves;
    assert_eq!((misere[0].cell.number(), misere[1].outcome), (5, Some(Outcome::Loss)));
}

#[test]
fn every_move_has_the_first_reason_that_applies() {
    let mut seen = std::collections::BTreeSet::new();
    for (name, step) in [("misere", 1), ("3x4x3", 23)] {
        let brute = Brute::new(variant(name));
        for position in reachable(variant(name)).into_iter().step_by(step) {
            for rated in Analysis::of(position).moves {
                assert_eq!(rated.reason.name(), brute.reason(&position, rated.cell), "{position}");
                seen.insert(rated.reason.name());
            }
        }
    }
    assert!(seen.into_iter().eq(["block", "fork", "own_line", "quiet", "threat", "win"]));
}

#[test]
fn in_misere_the_maker_of_a_line_loses() {
    let end = played("misere", &[1, 4, 2, 5, 3]);
    assert_eq!(end.ending(), Some(Ending::Won(Mark::O)));
    assert_eq!(lines(&end), [[1, 2, 3]]);
    assert_eq!(Analysis::of(end).explanation, "O has won, because X completed 1-2-3.");
}

#[test]
fn a_move_is_graded_against_all_the_others() {
    let review = |name| Searcher::new().review(&game(name, "1"), Limits::default()).moves.remove(0);
    let misere = review("misere");
    assert_eq!((misere.grade, crate::numbers(misere.best_cells)), (Grade::Blunder, vec![5]));
    assert_eq!(review("4x4x4").grade, Grade::Forced);
}

#[test]
fn the_sentence_of_a_decided_game_ends_with_the_cells_that_the_winner_will_have_to_win_on() {
    let (brute, mut checked) = (Brute::new(variant("3x4x3")), 0);
    for position in reachable(variant("3x4x3")).into_iter().step_by(29) {
        let analysis = Analysis::of(position);
        let Some(best) =
            analysis.moves.first().filter(|best| best.score != Some(0) && best.plies > Some(1))
        else {
            continue;
        };
        let winner =
            if best.outcome == Some(Outcome::Win) { best.mark } else { best.mark.opponent() };
        let moves = &analysis.best_line[..analysis.best_line.len() - 2];
        let fork = moves.iter().fold(position, |now, &cell| now.play(cell).unwrap()).to_string();
        let named = analysis.explanation.rsplit("threaten").next().unwrap();
        let named = named
            .split([' ', ',', '.'])
            .filter_map(|word| position.variant().cell_at(word.parse().ok()?));
        let cells = brute.winning_cells(fork.as_bytes(), winner.name().as_bytes()[0]);
        // Of many, it names two.
        let count = if cells.len() > 4 { 2 } else { cells.len() };
        assert!(named.eq(cells.into_iter().take(count)), "{position}");
        checked += 1;
    }
    assert!(checked > 300, "{checked}");
}
