//! The phrases that English sentences about a board share.

use std::fmt::Display;

use super::estimate::Estimate;
use super::mark::Mark;
use super::variant::Variant;

/// `a`, `a and b`, `a, b and c`.
pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.as_slice() {
        [leading @ .., last] if !leading.is_empty() => format!("{} and {last}", leading.join(", ")),
        _ => words.concat(),
    }
}

/// `1 row`, `2 rows`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1, 5 and 9`, or beyond 3×3 `a1, b2 and c3`.
pub(super) fn cells(cells: impl IntoIterator<Item = u8>, variant: Variant) -> String {
    list(cells.into_iter().map(|cell| variant.name_of(cell)))
}

/// `1-2-3 and 3-6-9`, or for a run that is longer than five `a1 to f1`.
pub(super) fn lines(lines: Vec<Vec<u8>>, variant: Variant) -> String {
    list(lines.into_iter().map(|line| match *line {
        [first, _, _, _, _, .., last] => {
            format!("{} to {}", variant.name_of(first), variant.name_of(last))
        }
        _ => line.iter().map(|&cell| variant.name_of(cell)).collect::<Vec<_>>().join("-"),
    }))
}

/// Who is ahead, if `mark` has `estimate`.
pub(super) fn standing(mark: Mark, estimate: Estimate) -> String {
    let (leader, lead) =
        std::cmp::max_by_key((mark, estimate), (mark.opponent(), estimate.opposite()), |it| it.1);
    match lead.thousandths() {
        ..600 => "the game looks even".to_owned(),
        600..850 => format!("{leader} is ahead"),
        _ => format!("{leader} is far ahead"),
    }
}
