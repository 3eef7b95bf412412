//! Lists as programs print them, turned into lines of cells.

use super::fault::Fault;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['\'', '"'];
const NOTHING: [&str; 5] = ["none", "null", "nil", "undefined", "nan"];

/// One list becomes its items between commas. Of several, each is a row, or a cell if it has one item.
pub(super) fn unpack(text: &str) -> Result<String, Fault> {
    let (Some(start), Some(end)) = (text.find(OPENING), text.rfind(CLOSING)) else {
        return if text.contains(OPENING) { Err(Fault::Unclosed) } else { Ok(text.to_owned()) };
    };
    // What comes before `=` or `(`, as in `board = array(`, only names the list.
    let is_named = text[..start].trim_end().ends_with('=') || text[start..].starts_with("([");
    let end = if is_named { text.rfind(']').unwrap_or(end) } else { text.len() - 1 };
    let text = text.get(if is_named { start } else { 0 }..=end).unwrap_or(text);

    let (mut picture, mut lists) = (String::new(), Vec::new());
    for piece in text.split_inclusive(CLOSING) {
        let (outside, inside) = piece.rsplit_once(OPENING).unwrap_or((piece, ""));
        picture.extend(
            outside.chars().filter(|&c| !OPENING.contains(&c) && !CLOSING.contains(&c) && c != ','),
        );
        if !inside.is_empty() {
            let items = items(inside.strip_suffix(CLOSING).ok_or(Fault::Unclosed)?);
            picture.extend([items.join("|").as_str(), if items.len() == 1 { "|" } else { "\n" }]);
            lists.push(items);
        }
    }
    Ok(match lists.as_slice() {
        [only] => only.join(","),
        _ => picture,
    })
}

/// Commas part the items, or else spaces do, as `NumPy` has it.
fn items(list: &str) -> Vec<&str> {
    if list.contains(QUOTES) && !list.contains(',') {
        return list.split(QUOTES).skip(1).step_by(2).collect();
    }
    let mut items: Vec<&str> = match list.split_whitespace().count() {
        2.. if !list.contains(',') => list.split_whitespace().collect(),
        _ => list.split(',').map(str::trim).collect(),
    };
    // After quoted items, a last comma is only a habit.
    items.pop_if(|last| last.is_empty() && list.contains(QUOTES));
    let is_nothing = |item: &str| NOTHING.iter().any(|word| word.eq_ignore_ascii_case(item));
    items
        .into_iter()
        .map(|item| if is_nothing(item) { "" } else { item.trim_matches(QUOTES) })
        .collect()
}
