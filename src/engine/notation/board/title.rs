//! The words that programs print above a board.

use super::lists;
use crate::engine::board::Mark;

/// The letters that can stand for a cell.
const IN_BOARDS: &str = "XxOoBbWwEeＸｘＯｏ";

/// What follows the lines of words at the top of `text`, if it has any.
pub(super) fn below(text: &str) -> Option<&str> {
    let mut end_of_title = None;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        start += line.len();
        if is_title(line) {
            end_of_title = Some(start);
        } else if !line.trim().is_empty() && !line.trim().starts_with("```") {
            break;
        }
    }
    Some(&text[end_of_title?..]).filter(|drawing| !drawing.trim().is_empty())
}

/// The side that a title such as `O to move`, `O's turn` or `Turn: O` names.
pub(super) fn turn(text: &str) -> Option<Mark> {
    // Most boards are one line, and should not pay for this.
    text.find('\n')?;
    let title = text[..text.len() - below(text)?.len()].to_lowercase();
    let words: Vec<_> =
        title.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let named = |start: usize| match words[start..] {
        [mark, "to", "move" | "play", ..]
        | [mark, "is", "to", "move" | "play", ..]
        | [mark, "s", "turn", ..]
        | ["turn" | "next", mark, ..] => {
            Mark::BOTH.into_iter().find(|it| it.name().eq_ignore_ascii_case(mark))
        }
        _ => None,
    };
    (0..words.len()).find_map(named)
}

/// It has a word that neither a row, even with a slip in it, nor the labels of columns would have.
fn is_title(line: &str) -> bool {
    let is_word = |word: &str| {
        let foreign = word.chars().filter(|&letter| !IN_BOARDS.contains(letter)).count();
        foreign >= 2 && !word.to_lowercase().starts_with("abc") && !lists::means_nothing(word)
    };
    !line.trim().starts_with("```")
        && line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}
