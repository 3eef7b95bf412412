//! Every sentence about every 3×3 position, held to the oracle's facts.

use tictactoe::engine::{Analysis, Position, Variant};

use crate::oracle::{self, State};
use crate::{mark, number, position, unfinished};

fn digits(sentence: &str) -> Vec<u8> {
    sentence.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}

/// The best moves until `winner` has two cells to win on, and those cells.
fn until_the_fork(mut state: State, winner: u8) -> [Vec<u8>; 2] {
    let mut moves = Vec::new();
    while state.turn == winner || state.pass().wins().len() < 2 {
        moves.push(state.ranked()[0]);
        state = state.play(state.ranked()[0]);
    }
    [moves, state.pass().wins()]
}

#[test]
fn a_forced_win_names_its_threats_and_a_loss_the_cells_that_the_opponent_will_win_on() {
    for (position, state) in unfinished() {
        let (sentence, best) = (Analysis::of(position).explanation, state.ranked()[0]);
        let (value, side) = (state.value(best), char::from(state.turn));
        let (threats, dangers) = (state.play(best).pass().wins(), state.pass().wins());
        let (opening, numbers) = match (value.score, value.plies) {
            (1.., 1) => (
                format!("{side} wins by completing"),
                state.play(best).lines_of(state.turn).concat(),
            ),
            (1.., plies) => {
                let [moves, cells] = until_the_fork(state, state.turn);
                assert_eq!(sentence.contains("fork"), threats.len() >= 2, "{sentence}");
                let sequel = if plies == 3 { Vec::new() } else { [&moves[1..], &cells].concat() };
                let named = if sentence.contains("centre") { Vec::new() } else { vec![best] };
                (
                    format!("{side} forces a win"),
                    [vec![plies.div_ceil(2)], named, threats, sequel].concat(),
                )
            }
            (0, _) => {
                let heads_off = sentence.contains("head off a fork");
                assert!(!heads_off || !state.pass().forks().is_empty(), "{sentence}");
                let named = if sentence.contains("centre") { Vec::new() } else { vec![best] };
                let threats = if heads_off { Vec::new() } else { threats };
                (
                    format!("With best play the game is a draw, which {side}"),
                    [named, threats].concat(),
                )
            }
            _ => {
                let [moves, cells] = until_the_fork(state, state.pass().turn);
                let first = if dangers.len() == 1 { dangers.clone() } else { Vec::new() };
                (format!("{side} is lost"), [first, moves, cells].concat())
            }
        };
        assert!(sentence.starts_with(&opening), "{state:?} {sentence}");
        assert_eq!(digits(&sentence), numbers, "{state:?} {sentence}");
        let is_block = value.score >= 0 && value.plies > 1 && dangers.contains(&best);
        assert!(sentence.contains("blocking") == is_block || value.plies == 1, "{sentence}");
    }
}

#[test]
fn the_sentences_read_well() {
    for (variant, board, sentence) in [
        (
            "classic",
            "...X.XOXO",
            "O forces a win within 2 of its own moves by blocking at 5, which is also a fork that threatens both 1 and 3.",
        ),
        (
            "classic",
            "O....X.X.",
            "O forces a win within 3 of its own moves by playing 3 to threaten 2; if 2 and 5 follow, it threatens both 7 and 9.",
        ),
        (
            "classic",
            "XOXOX....",
            "O is lost against best play: X threatens both 7 and 9, and O can stop only one.",
        ),
        (
            "5x5x4",
            "O...O/...../.XX../...../.....",
            "X forces a win within 2 of its own moves by forking at d3 to threaten both a3 and e3. This is proved.",
        ),
    ] {
        let position = Position::parse(variant.parse().unwrap(), board, None).unwrap();
        assert_eq!(Analysis::of(position).explanation, sentence);
    }
}

#[test]
fn in_misere_a_decided_game_names_the_cells_that_the_loser_is_left_with() {
    for (_, mut state) in unfinished() {
        let position = Position::parse(Variant::MISERE, &state.text(), Some(mark(state.turn)));
        let analysis = Analysis::of(position.unwrap());
        let Some((before, after)) = analysis.explanation.split_once(" has only ") else {
            assert_eq!(
                (analysis.moves[0].score, digits(&analysis.explanation)),
                (Some(0), vec![number(analysis.moves[0].cell)])
            );
            continue;
        };
        state = digits(before).into_iter().fold(state, State::play);
        assert!(before.ends_with(char::from(state.turn)));
        assert_eq!([digits(after), state.wins()], [state.free(), state.free()]);
        assert_eq!(before.contains("is lost"), analysis.moves[0].score < Some(0));
    }
}

#[test]
fn a_finished_board_is_explained_by_its_result() {
    for state in oracle::reachable().into_iter().filter(|state| state.moves().is_empty()) {
        let analysis = Analysis::of(position(&state.text()));
        assert!(analysis.best_move().is_none() && analysis.best_line.is_empty());
        let sentence = analysis.explanation;
        if let Some(winner) = state.winner() {
            assert!(sentence.starts_with(&format!("{} has won", char::from(winner))));
            assert_eq!(digits(&sentence), state.lines_of(winner).concat());
        } else {
            assert!(sentence.contains("draw") && !sentence.contains("win"));
        }
    }
}
