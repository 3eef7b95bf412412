//! Reading a board in the forms that clients send.
//!
//! [`layout`] and [`json`] cut the input into symbols; [`symbol`] says what they mean.

mod fault;
mod json;
mod layout;
mod symbol;

use self::fault::Fault;
use super::rules::{ImpossiblePosition, Marks};
use super::variant::Variant;

/// Why a text is not a board. Its message says what was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseBoardError(#[from] Fault);

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It is not a board.
    #[error(transparent)]
    Board(#[from] ParseBoardError),
    /// It is a board that no game reaches.
    #[error(transparent)]
    Impossible(#[from] ImpossiblePosition),
}

/// The size is never guessed from the text.
pub(super) fn read(text: &str, variant: Variant) -> Result<Marks, ParseBoardError> {
    if let Some(marks) = plain(text, variant) {
        return Ok(marks);
    }
    let rows = if text.trim_start().starts_with('[') {
        json::rows(text, variant)?
    } else {
        layout::rows(text, variant)?
    };
    Ok(symbol::marks(&rows, variant)?)
}

/// The form that the service sends out is the one that mostly comes back, so it skips the rest.
fn plain(text: &str, variant: Variant) -> Option<Marks> {
    if text.len() != usize::from(variant.cells()) {
        return None;
    }
    let mut marks = Marks::EMPTY;
    for (symbol, cell) in text.bytes().zip(1..) {
        match symbol {
            b'X' => marks.x.toggle(cell),
            b'O' => marks.o.toggle(cell),
            b'.' => {}
            _ => return None,
        }
    }
    Some(marks)
}
