//! Cutting a text into rows and cells at its separators.

use super::fault::Fault;
use super::symbol::{Rows, Symbol, spaces_are_cells};
use crate::engine::board::Variant;

/// In the order in which they are taken to part rows, where their counts leave it open.
const SEPARATORS: [char; 4] = ['\n', '/', '|', ','];

pub(super) fn rows(text: &str, variant: Variant) -> Result<Rows, Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let layout = Layout::of(&text, variant);
    let text = text.trim_matches(|edge| edge == '\n' || layout.is_padding(edge));

    let mut present: Vec<char> = SEPARATORS.into_iter().filter(|&s| text.contains(s)).collect();
    present.sort_by_key(|&separator| text.matches(separator).count());
    let parts_rows = match *present.as_slice() {
        [] => None,
        [only] => {
            let is_row = |field: &str| one_cell(field).is_err();
            let fields = text.split(only);
            (fields.clone().count() == usize::from(variant.rows()) || fields.clone().any(is_row))
                .then_some(only)
        }
        // With one separator between rows and another between cells, the rarer parts the rows.
        [rarest, ..] => Some(rarest),
    };
    match parts_rows {
        Some(separator) => text.split(separator).map(|row| layout.cells(row)).collect(),
        None => Ok(vec![layout.cells(text)?]),
    }
}

/// What spaces and digits mean on one board.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    spaces_are_cells: bool,
    /// Whether digits that touch are one cell's number.
    has_long_numbers: bool,
}

impl Layout {
    pub fn of(board: &str, variant: Variant) -> Self {
        Self {
            spaces_are_cells: spaces_are_cells(board, variant),
            has_long_numbers: variant.cell_count() > 9,
        }
    }

    /// The cells of a row or a whole board, which stand side by side or are all separated.
    pub fn cells(self, text: &str) -> Result<Vec<Symbol>, Fault> {
        let Some(separator) = SEPARATORS.into_iter().find(|&s| text.contains(s)) else {
            let symbols: Vec<char> = text.chars().collect();
            let is_one_number = |a: &char, b: &char| {
                self.has_long_numbers && a.is_ascii_digit() && b.is_ascii_digit()
            };
            let cell = |run: &[char]| match *run {
                [single] => (!self.is_padding(single)).then_some(Ok(Symbol::Single(single))),
                _ => Some(one_cell(&String::from_iter(run))),
            };
            return symbols.chunk_by(is_one_number).filter_map(cell).collect();
        };
        let cell = |field: &str| match one_cell(field)? {
            // Only commas leave a field blank: a stray bar must not pass for an empty cell.
            Symbol::Blank
                if separator != ',' && !(self.spaces_are_cells && field.contains(' ')) =>
            {
                Err(Fault::StraySeparator)
            }
            symbol => Ok(symbol),
        };
        text.split(separator).map(cell).collect()
    }

    fn is_padding(self, symbol: char) -> bool {
        symbol.is_whitespace() && !(symbol == ' ' && self.spaces_are_cells)
    }
}

/// A field that holds one cell, with any padding.
pub(super) fn one_cell(field: &str) -> Result<Symbol, Fault> {
    let mut symbols = field.trim().chars();
    match (symbols.next(), symbols.next(), field.trim().parse()) {
        (single, None, _) => Ok(single.map_or(Symbol::Blank, Symbol::Single)),
        (Some('0'..='9'), _, Ok(number)) => Ok(Symbol::Number(number)),
        _ => Err(Fault::NotOneCell(field.to_owned())),
    }
}
