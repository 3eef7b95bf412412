//! Lists in English.

use std::fmt::Display;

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
