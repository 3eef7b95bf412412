//! What can be wrong with a board's text.

use crate::engine::variant::Variant;
use crate::engine::words::list;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("found {0} cells where the variant {1} has {cells}", cells = .1.cells())]
    Length(usize, Variant),
    #[error("found {0} rows where the variant {1} has {rows}", rows = .1.rows())]
    RowCount(usize, Variant),
    #[error("found rows of {} cells where the variant {} has {} in each", list(.0), .1, .1.cols())]
    Ragged(Vec<usize>, Variant),
    #[error("found {0:?} where one cell belongs")]
    NotOneCell(String),
    #[error("found {0:?}, which is neither a mark nor an empty cell")]
    Unknown(char),
    #[error(
        "found the digit {0}, and digits mean different things to different people: the marks \
         are the letters X and O, and a digit can only number an empty cell, as in X234O6789"
    )]
    Digit(char),
    #[error(
        "found {0} at cell {1}, but a number can only be its own cell's, set apart from others"
    )]
    Number(u32, u8),
    #[error("found both {0:?} and {1:?} for empty cells, where a board uses one kind")]
    MixedEmpties(char, char),
    #[error("found both {0:?} and {1:?}, but # and * are marks only on a board with no others")]
    MixedMarks(char, char),
    #[error("found a JSON array that is broken ({0})")]
    BrokenArray(String),
}
