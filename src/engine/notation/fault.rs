//! What can be wrong with a board's text. Each message says what was found, and what to change.

use crate::engine::board::Variant;
use crate::engine::board::words::{counted, list};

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
}

impl Fault {
    /// How far a reading was from a board.
    pub fn distance(&self) -> u8 {
        match self {
            Self::RowCount(..) => 2,
            Self::Ragged(..) | Self::Length(..) => 1,
            _ => 0,
        }
    }
}
