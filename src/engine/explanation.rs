//! An analysis in one English sentence.
//!
//! The verdict comes from the move's outcome and the deed from its reason, so a sentence cannot
//! promise more than the search found.

use std::fmt::Display;

use super::view::View;
use super::{CellSet, Ending, Evaluation, Line, Outcome, Position, Reason};

pub(super) fn of_result(finished: Position) -> String {
    match finished.ending() {
        Some(Ending::Won(mark)) => {
            format!("{mark} has won with {}.", list(finished.winning_lines()))
        }
        _ => "The game is a draw: the board is full and nobody has a line.".to_owned(),
    }
}

pub(super) fn of_best_move(view: View, best: &Evaluation) -> String {
    let (mark, deed) = (best.mark, deed(view, best));
    match best.outcome {
        Outcome::Win if best.reason == Reason::Win => format!("{mark} wins by {deed}."),
        Outcome::Win => {
            let own_moves = best.plies.div_ceil(2);
            format!("{mark} forces a win within {own_moves} of its own moves by {deed}.")
        }
        Outcome::Draw => {
            format!("With best play the game is a draw, which {mark} holds by {deed}.")
        }
        Outcome::Loss => {
            format!("{mark} is lost against best play, and nothing holds out longer than {deed}.")
        }
    }
}

fn deed(view: View, &Evaluation { cell, reason, .. }: &Evaluation) -> String {
    let lines_completed = |marks: CellSet| list(Line::within(marks.with(cell)));
    match reason {
        Reason::Win => format!("completing {}", lines_completed(view.own)),
        Reason::Block => format!("blocking {} at {cell}", lines_completed(view.theirs)),
        Reason::Fork => {
            format!("forking at {cell} to threaten {}", list(view.after(cell).blocks()))
        }
        Reason::BlockFork => format!("playing {cell} to head off a fork"),
        Reason::Threat => {
            format!("playing {cell} to threaten {}", list(view.threats_through(cell)))
        }
        Reason::Center => "taking the centre".to_owned(),
        Reason::Corner => format!("taking corner {cell}"),
        Reason::Edge => format!("taking edge {cell}"),
    }
}

/// `a`, `a and b`, `a, b and c`.
fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.as_slice() {
        [leading @ .., last] if !leading.is_empty() => format!("{} and {last}", leading.join(", ")),
        _ => words.concat(),
    }
}
