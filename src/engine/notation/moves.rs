//! Reading a list of moves, as cells or as points, in the forms that sites and programs write.

use super::glyphs;
use crate::engine::board::Variant;
use crate::engine::board::{Cell, Point};

const QUOTES: [char; 2] = ['"', '\''];

/// The cell of each entry, or why it names none.
pub fn cells(list: &str, variant: Variant) -> Vec<Result<Cell, String>> {
    let list = glyphs::plain(list);
    let list = list.trim();
    let list =
        list.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(list).trim();
    if list.is_empty() {
        return Vec::new();
    }
    let has_points =
        list.as_bytes().array_windows().any(|[a, b]| a.is_ascii_alphabetic() && b.is_ascii_digit());
    let mut entries = Vec::new();
    for field in list.split(',').map(|field| field.trim().trim_matches(QUOTES).trim()) {
        let words = field.split(|symbol: char| symbol.is_whitespace() || symbol == ';');
        let words = words.map(|word| word.trim_matches(QUOTES)).filter(|word| !word.is_empty());
        match field {
            "" => entries.push(field),
            _ if has_points => entries.extend(words.flat_map(split_points)),
            _ => entries.extend(words),
        }
    }
    let are_points = entries.first().is_some_and(|first| first.parse::<Point>().is_ok());
    entries.into_iter().map(|entry| cell(entry, are_points, variant)).collect()
}

/// Cuts a word before each point, and drops what only parts or counts them.
fn split_points(word: &str) -> impl Iterator<Item = &str> {
    let mut pieces = word.split(['_', '-']);
    let mut rest = "";
    std::iter::from_fn(move || {
        loop {
            rest = without_move_number(rest);
            if rest.is_empty() {
                rest = pieces.next()?;
                continue;
            }
            let digits = rest.get(1..).map_or(0, leading_digits);
            let is_point =
                digits > 0 && rest.starts_with(|first: char| first.is_ascii_alphabetic());
            let entry;
            (entry, rest) = rest.split_at(if is_point { 1 + digits } else { rest.len() });
            return Some(entry);
        }
    })
}

fn without_move_number(text: &str) -> &str {
    let (number, rest) = text.split_at(leading_digits(text));
    if !number.is_empty() && rest.starts_with('.') { rest.trim_start_matches('.') } else { text }
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn cell(entry: &str, are_points: bool, variant: Variant) -> Result<Cell, String> {
    let number = entry.parse().ok().filter(|&it| it <= variant.cell_count()).and_then(Cell::new);
    let point = entry.parse().ok().and_then(|point| variant.cell_at(point));
    let points = || format!("a point from a1 to {}", variant.last_point());
    let numbers = || format!("a cell from 1 to {}", variant.cell_count());
    match (are_points, number, point) {
        (true, _, Some(cell)) | (false, Some(cell), _) => Ok(cell),
        (true, Some(_), _) => {
            Err(format!("{entry:?} is a cell's number, but this list has points"))
        }
        (false, _, Some(_)) => {
            Err(format!("{entry:?} is a point, but this list has cells' numbers"))
        }
        (true, ..) if entry.parse::<Point>().is_ok() => {
            Err(format!("{entry:?} is not {}, since the variant is {variant}", points()))
        }
        (true, ..) => Err(format!("{entry:?} is not {}", points())),
        (false, ..) => Err(format!("{entry:?} is neither {} nor {}", numbers(), points())),
    }
}
