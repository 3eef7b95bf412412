//! Drawing a board as text, in a form that reads back.

use crate::engine::rules::Marks;
use crate::engine::variant::Variant;

/// Its lines, each with its line end.
pub fn draw(marks: Marks, variant: Variant) -> String {
    let cells: Vec<char> = marks.board(variant).chars().collect();
    let line = |label: &str, symbols: &[char]| {
        let symbols: Vec<String> = symbols.iter().map(char::to_string).collect();
        format!("{label}{}\n", symbols.join(" "))
    };
    if !variant.uses_points() {
        let show = |(&symbol, number)| if symbol == '.' { number } else { symbol };
        let numbered: Vec<char> = cells.iter().zip('1'..).map(show).collect();
        return numbered.chunks(variant.cols().into()).map(|row| line("", row)).collect();
    }
    let width = variant.rows().to_string().len();
    let letters: Vec<char> =
        (1..=variant.cols()).map(|cell| variant.point(cell).letter()).collect();
    let heading = line(&" ".repeat(width + 1), &letters);
    let rows = cells.chunks(variant.cols().into()).zip((1..=variant.rows()).rev());
    let rows: String = rows.map(|(row, number)| line(&format!("{number:>width$} "), row)).collect();
    format!("{heading}{rows}{heading}")
}
