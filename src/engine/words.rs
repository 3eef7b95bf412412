//! The pieces that explanations share.

use std::fmt::Display;

use super::rules::{Ending, Rules};

/// `a`, `a and b`, `a, b and c`.
pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.as_slice() {
        [leading @ .., last] if !leading.is_empty() => format!("{} and {last}", leading.join(", ")),
        _ => words.concat(),
    }
}

/// `1-2-3 and 3-6-9`.
pub(super) fn lines(lines: Vec<Vec<u8>>) -> String {
    list(lines.into_iter().map(|line| line.iter().map(u8::to_string).collect::<Vec<_>>().join("-")))
}

pub(super) fn of_result(finished: &dyn Rules) -> String {
    match finished.ending() {
        Some(Ending::Won(mark)) if finished.variant().is_misere() => {
            format!(
                "{mark} has won, because {} completed {}.",
                mark.opponent(),
                lines(finished.lines())
            )
        }
        Some(Ending::Won(mark)) => format!("{mark} has won with {}.", lines(finished.lines())),
        _ => "The game is a draw: the board is full and nobody has a line.".to_owned(),
    }
}
