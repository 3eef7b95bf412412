//! The phrases that English sentences about a board share.

use std::fmt::Display;

use super::cell::Cell;
use super::variant::Variant;

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.as_slice() {
        [leading @ .., last] if !leading.is_empty() => format!("{} and {last}", leading.join(", ")),
        _ => words.concat(),
    }
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1, 5 and 9`, or beyond 3×3 `a1, b2 and c3`.
pub fn cells(cells: impl IntoIterator<Item = Cell>, variant: Variant) -> String {
    list(cells.into_iter().map(|cell| variant.name_of(cell)))
}

/// `1-2-3 and 3-6-9`, or for a run that is longer than five `a1 to f1`.
pub fn lines(lines: Vec<Vec<Cell>>, variant: Variant) -> String {
    list(lines.into_iter().map(|line| match *line {
        [first, _, _, _, _, .., last] => {
            format!("{} to {}", variant.name_of(first), variant.name_of(last))
        }
        _ => line.iter().map(|&cell| variant.name_of(cell)).collect::<Vec<_>>().join("-"),
    }))
}

/// In ultimate, where the small board of that number lies, such as `top left` for 1.
#[must_use]
pub fn small_board_name(number: u8) -> Option<&'static str> {
    const NAMES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    NAMES.get(usize::from(number).checked_sub(1)?).copied()
}
