use tictactoe::engine::{Analysis, Level, Outcome, Position};

use crate::oracle::{LINES, State};
use crate::{choices, number, numbers, played, position, unfinished};

#[test]
fn every_move_is_rated_and_ranked_as_by_the_oracle() {
    for (position, state) in unfinished() {
        let analysis = Analysis::of(position);
        assert_eq!(numbers(analysis.moves.iter().map(|m| m.cell)), state.ranked(), "{state:?}");
        for rated in &analysis.moves {
            let expected = state.value(number(rated.cell));
            assert_eq!(
                (rated.score.unwrap(), rated.plies.unwrap()),
                (expected.score, expected.plies),
                "{state:?}"
            );
            assert_eq!(
                rated.outcome.unwrap().name(),
                ["loss", "draw", "win"][sign_index(expected.score)]
            );
            assert!((rated.win_rate_vs_random.unwrap() - expected.win_rate).abs() < 1e-12);
            assert_eq!(Some(rated.mark), position.turn());
        }
        assert_eq!(position.trace(0).unwrap().score, analysis.moves[0].score);
    }
}

fn sign_index(score: i8) -> usize {
    usize::try_from(score.signum() + 1).unwrap()
}

#[test]
fn the_best_line_follows_the_best_move_to_the_end() {
    for (position, mut state) in unfinished() {
        let analysis = Analysis::of(position);
        assert_eq!(analysis.best_line.len(), usize::from(analysis.moves[0].plies.unwrap()));
        for cell in numbers(analysis.best_line) {
            assert_eq!(cell, state.ranked()[0]);
            state = state.play(cell);
        }
        assert!(state.moves().is_empty());
    }
}

/// The free cells that `cell` and one more of the mover's would line up with.
fn threats(state: State, cell: u8) -> Vec<u8> {
    let next = state.play(cell);
    let has_two = |line: &[u8; 3]| line.iter().filter(|&&c| next.at(c) == state.turn).count() == 2;
    let lines = LINES.into_iter().filter(|line| line.contains(&cell)).filter(has_two);
    let mut cells: Vec<u8> = lines.flatten().filter(|&c| next.at(c) == b'.').collect();
    cells.sort_unstable();
    cells
}

fn expected_reason(state: State, cell: u8) -> &'static str {
    let candidates = [
        ("win", state.wins().contains(&cell)),
        ("block", state.pass().wins().contains(&cell)),
        ("fork", state.forks().contains(&cell)),
        ("block_fork", !state.pass().forks().is_empty() && state.value(cell).score >= 0),
        ("threat", !threats(state, cell).is_empty()),
        ("center", cell == 5),
        ("corner", cell % 2 == 1),
        ("edge", true),
    ];
    candidates.into_iter().find(|&(_, applies)| applies).unwrap().0
}

#[test]
fn every_move_has_the_first_reason_that_applies() {
    for (position, state) in unfinished() {
        for rated in Analysis::of(position).moves {
            let cell = number(rated.cell);
            assert_eq!(rated.reason.name(), expected_reason(state, cell), "{state:?} {cell}");
        }
    }
}

fn cells_with(outcome: Outcome, position: Position) -> Vec<u8> {
    let analysis = Analysis::of(position);
    let moves = analysis.moves.iter().filter(|rated| rated.outcome == Some(outcome));
    let mut cells = numbers(moves.map(|rated| rated.cell));
    cells.sort_unstable();
    cells
}

#[test]
fn every_opening_is_a_draw_that_few_replies_hold() {
    assert_eq!(cells_with(Outcome::Draw, Position::default()).len(), 9);
    for (opening, holding, perfect) in [
        (5, vec![1, 3, 7, 9], vec![1, 3, 7, 9]),
        (1, vec![5], vec![5]),
        (2, vec![1, 3, 5, 8], vec![5]),
    ] {
        assert_eq!(cells_with(Outcome::Draw, played(&[opening])), holding);
        assert_eq!(choices(Level::Perfect, played(&[opening])), perfect);
    }
    for reply in [3, 9] {
        assert!(cells_with(Outcome::Draw, played(&[1, reply])).contains(&5));
    }
}

#[test]
fn perfect_avoids_the_faults_of_other_engines() {
    for (board, right) in [
        ("X...O...X", vec![2, 4, 6, 8]),
        ("O...X..O.", vec![4, 6, 7, 9]),
        ("XXOOX.O..", vec![8, 9]),
        ("XO.X.....", vec![7]),
    ] {
        let chosen = choices(Level::Perfect, position(board));
        assert!(!chosen.is_empty() && chosen.iter().all(|cell| right.contains(cell)), "{board}");
    }
}
