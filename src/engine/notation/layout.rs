//! Cutting a text into rows and cells at its separators.

use super::Fault;
use super::symbol::{Rows, Symbol, spaces_are_cells};
use crate::engine::Cell;

/// In the order in which they are taken to part rows, where their counts leave it open.
const SEPARATORS: [char; 4] = ['\n', '/', '|', ','];

pub(super) fn rows(text: &str) -> Result<Rows, Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let layout = Layout::of(&text);
    let text = text.trim_matches(|edge| edge == '\n' || layout.is_padding(edge));

    let mut present: Vec<char> = SEPARATORS.into_iter().filter(|&s| text.contains(s)).collect();
    present.sort_by_key(|&separator| text.matches(separator).count());
    let parts_rows = match *present.as_slice() {
        [] => None,
        [only] => {
            let is_row = |field: &str| field.trim().chars().nth(1).is_some();
            let fields = text.split(only);
            (fields.clone().count() == usize::from(Cell::PER_SIDE) || fields.clone().any(is_row))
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

/// What a space means on one board.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    spaces_are_cells: bool,
}

impl Layout {
    pub fn of(board: &str) -> Self {
        Self { spaces_are_cells: spaces_are_cells(board) }
    }

    /// The cells of a row or a whole board, which stand side by side or are all separated.
    pub fn cells(self, text: &str) -> Result<Vec<Symbol>, Fault> {
        let Some(separator) = SEPARATORS.into_iter().find(|&s| text.contains(s)) else {
            let symbols = text.chars().filter(|&symbol| !self.is_padding(symbol));
            return Ok(symbols.map(Some).collect());
        };
        let cell = |field: &str| match one_cell(field)? {
            // Only commas leave a field blank: a stray bar must not pass for an empty cell.
            None if separator != ',' && !(self.spaces_are_cells && field.contains(' ')) => {
                Err(Fault::NotOneCell(field.to_owned()))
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
    match (symbols.next(), symbols.next()) {
        (symbol, None) => Ok(symbol),
        _ => Err(Fault::NotOneCell(field.to_owned())),
    }
}
