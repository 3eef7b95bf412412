//! Lists as programs print them, turned into lines of cells.

use super::fault::Fault;
use crate::engine::board::Variant;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['\'', '"'];
const NOTHING: [&str; 5] = ["none", "null", "nil", "undefined", "nan"];

/// The innermost lists are the whole board if there is one, its cells if there are as many, and else
/// its rows.
pub(super) fn unpack(text: &str, variant: Variant) -> Result<String, Fault> {
    let (Some(start), Some(end)) = (text.find(OPENING), text.rfind(CLOSING)) else {
        return if text.contains(OPENING) { Err(Fault::Unclosed) } else { Ok(text.to_owned()) };
    };
    // What comes before `=` or `(`, as in `board = array(`, only names the list.
    let is_named = text[..start].trim_end().ends_with('=') || text[start..].starts_with("([");
    let end = if is_named { text.rfind(']').unwrap_or(end) } else { text.len() - 1 };
    let text = text.get(if is_named { start } else { 0 }..=end).unwrap_or(text);

    let pieces = text
        .split_inclusive(CLOSING)
        .map(|piece| piece.rsplit_once(OPENING).unwrap_or((piece, "")));
    let count = pieces.clone().filter(|(_, list)| !list.is_empty()).count();
    let mut drawing = String::new();
    for (outside, list) in pieces {
        drawing.extend(
            outside
                .chars()
                .filter(|c| !OPENING.contains(c) && !CLOSING.contains(c) && !",;".contains(*c)),
        );
        if list.is_empty() {
            continue;
        }
        let list = list.strip_suffix(CLOSING).ok_or(Fault::Unclosed)?;
        drawing.truncate(drawing.trim_end_matches(' ').len());
        let cells =
            |items: Vec<&str>| items.into_iter().map(spelled_out).collect::<Vec<_>>().join("|");
        let drawn = match items(list) {
            items if count == 1 => items.map_or(list.to_owned(), |items| items.join(",")),
            items if count == usize::from(variant.cell_count()) => {
                format!(" {}", cells(items.unwrap_or(vec![list])))
            }
            Some(items) if items.len() > 1 => format!(" {}\n", cells(items)),
            // Where spaces are the empty cells, the brackets are the frame that places the marks.
            items => format!("|{}|\n", items.map_or(list.to_owned(), |row| row.concat())),
        };
        drawing.push_str(&drawn);
    }
    Ok(drawing)
}

/// So that an empty cell at the end of a row cannot pass for the outside of a frame.
fn spelled_out(item: &str) -> &str {
    if item.trim().is_empty() { "." } else { item }
}

/// There are none unless commas part them, or quotes do, as in `NumPy`.
fn items(list: &str) -> Option<Vec<&str>> {
    if !list.contains(',') {
        return list.contains(QUOTES).then(|| list.split(QUOTES).skip(1).step_by(2).collect());
    }
    let mut items: Vec<&str> = list.split(',').map(str::trim).collect();
    // After quoted items, a last comma is only a habit.
    items.pop_if(|last| last.is_empty() && list.contains(QUOTES));
    Some(
        items
            .into_iter()
            .map(|item| if means_nothing(item) { "" } else { item.trim_matches(QUOTES) })
            .collect(),
    )
}

/// Whether it is a language's word for no value.
pub(super) fn means_nothing(word: &str) -> bool {
    NOTHING.iter().any(|nothing| nothing.eq_ignore_ascii_case(word))
}
