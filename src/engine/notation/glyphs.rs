//! Putting ASCII in place of emoji, box drawing, and what editors and input methods substitute.

pub(super) fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split('\n').filter(|line| !is_code_fence(line));
    lines.collect::<Vec<_>>().join("\n").chars().filter_map(ascii).collect()
}

/// The character of `text` that [`plain`] turns into `symbol`.
pub(super) fn original(symbol: char, text: &str) -> Option<char> {
    text.chars().find(|&glyph| glyph == symbol || ascii(glyph) == Some(symbol))
}

fn is_code_fence(line: &str) -> bool {
    line.trim()
        .strip_prefix("```")
        .is_some_and(|language| language.chars().all(char::is_alphabetic))
}

fn ascii(glyph: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;

    Some(match glyph {
        // Backticks, a byte order mark, zero-width spaces, and what turns a character into an emoji.
        '`' | '\u{FEFF}' | '\u{200B}'..='\u{200D}' | '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}' => {
            return None;
        }
        '❌' | '❎' | '✕' | '✖' | '✗' | '✘' | '╳' => 'X',
        '⭕' | '◯' | '〇' | '🅾' => 'O',
        '⬜' | '◻' | '◽' | '▫' | '□' | '▢' | '☐' | '•' | '∙' => '.',
        // Another kind of empty cell, so that black and white squares together are refused.
        '⬛' | '◼' | '◾' | '▪' | '■' => '_',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '─' | '━' | '═' | '┄' | '┈' | '╌' | '‾' | '¯' => '=',
        '┌'..='╰' => '+',
        '‐'..='―' | '−' | '➖' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '！'..='～' => char::from_u32(u32::from(glyph) - FULL_WIDTH_OFFSET)?,
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        _ => glyph,
    })
}
