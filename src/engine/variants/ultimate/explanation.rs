//! An analysis in English, which claims only what is proved.

use super::rules::{Square, Ultimate};
use crate::engine::analysis::explanation::{sequel, unproved};
use crate::engine::analysis::{Outcome, Rating};
use crate::engine::board::{Cell, Ending, Rules, Tiebreak, words};
use crate::engine::variants::places::Places;

pub fn of_result(finished: &Ultimate) -> String {
    match (finished.ending(), finished.tiebreak) {
        (Some(Ending::Won(mark)), _) => {
            format!("{mark} has won with {}.", winning_boards(finished))
        }
        (_, Tiebreak::Draw) => {
            "The game is a draw: every small board is closed, and nobody has three in a row."
                .to_owned()
        }
        (_, Tiebreak::Majority) => {
            "The game is a draw: every small board is closed, and both have taken as many."
                .to_owned()
        }
    }
}

/// `line` starts with `best`. `is_complete` says that no move was left out that could avoid a loss.
pub fn of_best_move(board: &Ultimate, best: &Rating, line: &[Cell], is_complete: bool) -> String {
    let (mark, square) = (best.mark, Square::of_cell(best.cell));
    let (after, point) = (board.play(square), board.variant().point(best.cell));
    let deed = if board.takes(square) {
        format!("taking small board {} at {point}", square.small_board() + 1)
    } else {
        format!("playing {point}")
    };
    let claim = match (best.outcome, best.plies.unwrap_or_default()) {
        (None, _) => return unproved(best, &deed),
        (Some(Outcome::Win), 1) => {
            format!("{mark} wins by {deed}, with {}", winning_boards(&after))
        }
        (Some(Outcome::Win), plies) => {
            let end = board.along(line).last().filter(|end| end.ending().is_some());
            let ending = end.filter(|_| line.len() > 2).map(|end| {
                let sequel = sequel(&line[1..], board.variant());
                format!("; {sequel}, it has {}", winning_boards(&end))
            });
            let (own_moves, ending) = (plies.div_ceil(2), ending.unwrap_or_default());
            format!("{mark} forces a win within {own_moves} of its own moves by {deed}{ending}")
        }
        (Some(Outcome::Draw), _) => {
            format!("With best play the game is a draw, which {mark} holds by {deed}")
        }
        (Some(Outcome::Loss), _) if is_complete => {
            format!("{mark} is lost against best play, and resists by {deed}")
        }
        (Some(Outcome::Loss), _) => {
            return format!(
                "Every move that was rated is proved to lose for {mark}, who resists by {deed}."
            );
        }
    };
    format!("{claim}. This is proved.")
}

fn winning_boards(won: &Ultimate) -> String {
    let name =
        |line: Places| line.map(|place| (place + 1).to_string()).collect::<Vec<_>>().join("-");
    let [x, o] = won.taken.map(Places::size);
    match won.lines().next() {
        Some(_) => format!("the small boards {}", words::list(won.lines().map(name))),
        None => format!("{} small boards to {}", x.max(o), x.min(o)),
    }
}
