//! What the characters of a board mean.

use super::fault::Fault;
use crate::engine::board::Mark;
use crate::engine::board::Marks;
use crate::engine::board::Variant;

/// One cell as it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A field with nothing in it, which is always an empty cell.
    Blank,
    Single(char),
    /// Several digits.
    Number(u32),
}

impl Symbol {
    pub const fn single(self) -> Option<char> {
        if let Self::Single(single) = self { Some(single) } else { None }
    }
}

/// Either the rows of a board or all its cells in one, of any length so far.
pub(super) type Rows = Vec<Vec<Symbol>>;

/// A way to tell which symbols are whose marks.
pub(super) type Alphabet = fn(&Rows, Variant) -> Result<Marks, Fault>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Letter(Mark),
    /// `#` or `*`, which some write for an empty cell, so they do not mix with letters.
    Sign(Mark),
    Empty(char),
    OwnNumber,
}

fn meaning(symbol: char) -> Result<Meaning, Fault> {
    Ok(match symbol {
        'X' | 'x' | 'Ｘ' | 'ｘ' | '×' => Meaning::Letter(Mark::X),
        'O' | 'o' | 'Ｏ' | 'ｏ' | '○' => Meaning::Letter(Mark::O),
        '#' => Meaning::Sign(Mark::X),
        '*' => Meaning::Sign(Mark::O),
        '.' | '-' | '_' | '·' | 'b' | 'e' | 'B' | 'E' | '+' | ' ' => {
            Meaning::Empty(symbol.to_ascii_lowercase())
        }
        '0'..='9' => Meaning::OwnNumber,
        _ => return Err(Fault::Unknown(symbol)),
    })
}

pub(super) fn is_mark(symbol: char) -> bool {
    matches!(meaning(symbol), Ok(Meaning::Letter(_) | Meaning::Sign(_)))
}

/// Spaces are cells on a board that is not full and shows its empty cells in no other way.
pub(super) fn spaces_are_cells(text: &str, variant: Variant) -> bool {
    let mut marks = 0;
    for symbol in text.chars().filter(|&symbol| symbol != ' ') {
        match meaning(symbol) {
            Ok(Meaning::Letter(_) | Meaning::Sign(_)) => marks += 1,
            Ok(Meaning::Empty(_) | Meaning::OwnNumber) => return false,
            Err(_) => {}
        }
    }
    marks < usize::from(variant.cell_count())
}

pub(super) fn marks(rows: &Rows, variant: Variant) -> Result<Marks, Fault> {
    let symbols = || rows.iter().flatten().copied();
    check_alphabet(symbols().filter_map(|symbol| match symbol {
        Symbol::Blank => None,
        Symbol::Single(single) => Some(single),
        Symbol::Number(number) => number.to_string().chars().next(),
    }))?;
    check_shape(rows, variant)?;
    check_numbers(&symbols().collect::<Vec<_>>())?;
    let mut marks = Marks::EMPTY;
    for (symbol, cell) in symbols().zip(variant.cells()) {
        if let Symbol::Single(single) = symbol
            && let Meaning::Letter(mark) | Meaning::Sign(mark) = meaning(single)?
        {
            marks = marks.with(cell, mark);
        }
    }
    Ok(marks)
}

/// Every number must be its own cell's, all counted from 1 or all from 0.
fn check_numbers(symbols: &[Symbol]) -> Result<(), Fault> {
    let numbers = symbols.iter().zip(1_u16..).filter_map(|(&symbol, cell)| match symbol {
        Symbol::Single(digit) => Some((digit.to_digit(10)?, cell)),
        Symbol::Number(number) => Some((number, cell)),
        Symbol::Blank => None,
    });
    // A lone 0 may be the letter O. Beside blanks, as in `[1, 2, null, …]`, digits are marks.
    let is_from_zero =
        numbers.clone().any(|(number, cell)| number > 0 && number == u32::from(cell - 1))
            && numbers.clone().all(|(number, cell)| number != u32::from(cell));
    let has_blanks = symbols.contains(&Symbol::Blank);
    let is_own = |number, cell| !has_blanks && number == u32::from(cell - u16::from(is_from_zero));
    match numbers.clone().find(|&(number, cell)| !is_own(number, cell)) {
        Some((number, cell)) => {
            Err(char::from_digit(number, 10).map_or(Fault::Number(number, cell), Fault::Digit))
        }
        None => Ok(()),
    }
}

/// A board has one kind of marks and one kind of empty cells.
fn check_alphabet(symbols: impl Iterator<Item = char>) -> Result<(), Fault> {
    let (mut first_mark, mut first_empty) = (None, None);
    for symbol in symbols {
        let kind = meaning(symbol)?;
        let (first, first_kind) = *match kind {
            Meaning::Letter(_) | Meaning::Sign(_) => first_mark.get_or_insert((symbol, kind)),
            Meaning::Empty(_) | Meaning::OwnNumber => first_empty.get_or_insert((symbol, kind)),
        };
        match (first_kind, kind) {
            (Meaning::Letter(_), Meaning::Sign(_)) | (Meaning::Sign(_), Meaning::Letter(_)) => {
                return Err(Fault::MixedMarks(first, symbol));
            }
            (Meaning::OwnNumber, Meaning::Empty(_)) => return Err(Fault::Digit(first)),
            (Meaning::Empty(_), Meaning::OwnNumber) => return Err(Fault::Digit(symbol)),
            (Meaning::Empty(one), Meaning::Empty(other)) if one != other => {
                return Err(Fault::MixedEmpties(first, symbol));
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_shape(rows: &Rows, variant: Variant) -> Result<(), Fault> {
    match rows.as_slice() {
        [cells] if cells.len() == usize::from(variant.cell_count()) => Ok(()),
        [cells] => Err(Fault::Length(cells.len(), variant)),
        _ if rows.len() != usize::from(variant.rows()) => Err(Fault::RowCount(rows.len(), variant)),
        _ if rows.iter().all(|row| row.len() == usize::from(variant.cols())) => Ok(()),
        _ => Err(Fault::Ragged(rows.iter().map(Vec::len).collect(), variant)),
    }
}
