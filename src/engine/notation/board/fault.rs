//! What can be wrong with a board's text. Each message says what was found, and what to change.

use crate::engine::board::Variant;
use crate::engine::board::words::{counted, list};
use crate::engine::notation::glyphs;

const RESIZE: &str = "correct the board, or set variant to the game that it is from";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("found {} where the variant {} has {}; {RESIZE}", counted(*.0, "cell"), .1, .1.cell_count())]
    Length(usize, Variant),
    #[error("found {} where the variant {} has {}; {RESIZE}", counted(*.0, "row"), .1, .1.rows())]
    RowCount(usize, Variant),
    #[error("found rows of {} cells where the variant {} has {} in each; {RESIZE}", list(.0), .1, .1.cols())]
    Ragged(Vec<usize>, Variant),
    #[error("found a separator with no cell beside it; take it out, or write . for the empty cell")]
    StraySeparator,
    #[error(
        "found {0:?} as one cell; put a separator between all cells, or between the rows alone"
    )]
    NotOneCell(String),
    #[error(
        "found {0:?}, which is neither a mark nor an empty cell; write X and O, or ● and ○, and . for empty cells"
    )]
    Unknown(char),
    #[error(
        "found the digit {0}, and digits mean different things to different people; write the letters \
         X and O for marks, and for empty cells either . or their own numbers, as in X234O6789"
    )]
    Digit(char),
    #[error(
        "found {0} at cell {1}; give each empty cell its own number and a separator, or write . for it"
    )]
    Number(u32, u16),
    #[error("found both {0:?} and {1:?} for empty cells; write . for all of them")]
    MixedEmpties(char, char),
    #[error("found both {0:?} and {1:?} as marks; write X and O for marks, and . for empty cells")]
    MixedMarks(char, char),
    #[error("found a list that does not end; close its brackets")]
    Unclosed,
    #[error("found a drawing that could be {0} or {1}; write . for each empty cell")]
    Ambiguous(String, String),
    #[error(
        "found labels that give the points other names than they have here, where letters run from \
         a at the left without skipping i, and numbers run from 1 at the bottom; label the drawing \
         so, or leave its labels out and it is read as drawn"
    )]
    Labels,
    #[error("found {0} bytes where a board may have {1}; send it with less decoration")]
    TooLong(usize, usize),
    #[error(
        "found a text that does not fall into cells; write a line for each row, with X, O or . for \
         each cell"
    )]
    Unreadable,
}

impl Fault {
    /// How far a reading was from a board.
    pub fn distance(&self) -> u8 {
        match self {
            Self::RowCount(..) => 3,
            Self::Ragged(..) | Self::Length(..) => 2,
            Self::Labels => 0,
            _ => 1,
        }
    }

    /// The readers work on a simplified copy of `text`, but a message must quote what was sent.
    pub fn quoting(self, text: &str) -> Self {
        let written = |symbol| glyphs::original(symbol, text);
        let both = |one, other| written(one).zip(written(other));
        match self {
            Self::NotOneCell(ref field) => text.contains(field).then_some(self),
            Self::Unknown(symbol) => written(symbol).map(Self::Unknown),
            Self::MixedEmpties(a, b) => both(a, b).map(|(a, b)| Self::MixedEmpties(a, b)),
            Self::MixedMarks(a, b) => both(a, b).map(|(a, b)| Self::MixedMarks(a, b)),
            _ => Some(self),
        }
        .unwrap_or(Self::Unreadable)
    }
}
