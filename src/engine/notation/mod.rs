//! Reading a board in the forms that clients send.
//!
//! [`layout`] and [`json`] cut the input into nine symbols; [`symbol`] says what they mean.

mod json;
mod layout;
mod symbol;

use std::str::FromStr;

use super::{Board, CellSet, Mark};

/// Why a text is not a board. Its message says what was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseBoardError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("found {0} cells where a board has 9")]
    Length(usize),
    #[error("found {0} rows where a board has 3")]
    RowCount(usize),
    #[error("found rows of {}, {} and {} cells where each has 3", .0[0], .0[1], .0[2])]
    Ragged([usize; 3]),
    #[error("found {0:?} where one cell belongs")]
    NotOneCell(String),
    #[error("found {0:?}, which is neither a mark nor an empty cell")]
    Unknown(char),
    #[error(
        "found the digit {0}, and digits mean different things to different people: the marks \
         are the letters X and O, and a digit can only number an empty cell, as in X234O6789"
    )]
    Digit(char),
    #[error("found both {0:?} and {1:?} for empty cells, where a board uses one kind")]
    MixedEmpties(char, char),
    #[error("found both {0:?} and {1:?}, but # and * are marks only on a board with no others")]
    MixedMarks(char, char),
    #[error("found a JSON array that is broken ({0})")]
    BrokenArray(String),
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(board) = plain(text) {
            return Ok(board);
        }
        let rows = if text.trim_start().starts_with('[') {
            json::rows(text)?
        } else {
            layout::rows(text)?
        };
        Ok(symbol::board(&rows)?)
    }
}

/// The form that the service sends out is the one that mostly comes back, so it skips the rest.
fn plain(text: &str) -> Option<Board> {
    let symbols = text.as_bytes();
    if symbols.len() != usize::from(CellSet::ALL.len()) {
        return None;
    }
    let mut cells = CellSet::ALL.iter().zip(symbols);
    cells.try_fold(Board::EMPTY, |board, (cell, symbol)| match symbol {
        b'X' => Some(board.with(cell, Mark::X)),
        b'O' => Some(board.with(cell, Mark::O)),
        b'.' => Some(board),
        _ => None,
    })
}
