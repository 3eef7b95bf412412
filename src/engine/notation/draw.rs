//! Drawing a board as text, in a form that reads back.

use crate::engine::board::{Marks, Variant};

/// Its lines, each with its line end.
pub fn draw(marks: Marks, variant: Variant) -> String {
    let cells: Vec<char> = marks.text(variant).chars().collect();
    let block = usize::from(if variant.has_small_boards() { 3 } else { variant.cols() });
    let line = |label: &str, symbols: &[char], bar| {
        let spaced =
            |block: &[char]| block.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
        format!("{label}{}\n", symbols.chunks(block).map(spaced).collect::<Vec<_>>().join(bar))
    };
    if variant.is_3x3() {
        let show = |(&symbol, number)| if symbol == '.' { number } else { symbol };
        let numbered: Vec<char> = cells.iter().zip('1'..).map(show).collect();
        return numbered.chunks(variant.cols().into()).map(|row| line("", row, "")).collect();
    }
    let width = variant.rows().to_string().len();
    let letters: Vec<char> = variant
        .cells()
        .take(variant.cols().into())
        .map(|cell| variant.point(cell).letter())
        .collect();
    let heading = line(&" ".repeat(width + 1), &letters, "   ");
    let rows = cells.chunks(variant.cols().into()).zip((1..=variant.rows()).rev());
    let mut rows: Vec<String> =
        rows.map(|(row, number)| line(&format!("{number:>width$} "), row, " | ")).collect();
    if variant.has_small_boards() {
        for below in [6, 3] {
            rows.insert(below, "  ------+-------+------\n".to_owned());
        }
    }
    format!("{heading}{}{heading}", rows.concat())
}
