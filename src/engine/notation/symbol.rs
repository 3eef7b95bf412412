//! What the characters of a board mean.

use super::Fault;
use crate::engine::{Board, Cell, CellSet, Mark};

/// One cell as it was written. `None` is a blank field, which is always an empty cell.
pub(super) type Symbol = Option<char>;

/// Either the three rows of a board or all its cells in one, of any length so far.
pub(super) type Rows = Vec<Vec<Symbol>>;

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
        '1'..='9' => Meaning::OwnNumber,
        '0' => return Err(Fault::Digit(symbol)),
        _ => return Err(Fault::Unknown(symbol)),
    })
}

/// Spaces are cells on a board that is not full and shows its empty cells in no other way.
pub(super) fn spaces_are_cells(text: &str) -> bool {
    let mut marks = 0;
    for symbol in text.chars().filter(|&symbol| symbol != ' ') {
        match meaning(symbol) {
            Ok(Meaning::Letter(_) | Meaning::Sign(_)) => marks += 1,
            Ok(Meaning::Empty(_) | Meaning::OwnNumber) => return false,
            Err(_) => {}
        }
    }
    marks < usize::from(Cell::COUNT)
}

pub(super) fn board(rows: &Rows) -> Result<Board, Fault> {
    let symbols = || rows.iter().flatten().copied();
    check_alphabet(symbols().flatten())?;
    check_shape(rows)?;
    // Beside blanks, as in `[1, 2, null, …]`, digits are somebody's marks.
    let has_blanks = symbols().any(|symbol| symbol.is_none());
    let mut board = Board::EMPTY;
    for (cell, symbol) in CellSet::ALL.iter().zip(symbols()) {
        let Some(symbol) = symbol else { continue };
        match meaning(symbol)? {
            Meaning::Letter(mark) | Meaning::Sign(mark) => board = board.with(cell, mark),
            Meaning::OwnNumber
                if has_blanks || symbol.to_digit(10) != Some(cell.number().into()) =>
            {
                return Err(Fault::Digit(symbol));
            }
            Meaning::OwnNumber | Meaning::Empty(_) => {}
        }
    }
    Ok(board)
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

fn check_shape(rows: &Rows) -> Result<(), Fault> {
    match rows.as_slice() {
        [cells] if cells.len() == usize::from(Cell::COUNT) => Ok(()),
        [cells] => Err(Fault::Length(cells.len())),
        [top, middle, bottom] => match [top.len(), middle.len(), bottom.len()] {
            [3, 3, 3] => Ok(()),
            lengths => Err(Fault::Ragged(lengths)),
        },
        _ => Err(Fault::RowCount(rows.len())),
    }
}
