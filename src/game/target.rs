//! The cell that a move names, before it is known on which board.

use crate::engine::variants::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(i64),
    Place { row: i64, col: i64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{part} {sent} is off the board; count from 1 to {last}")]
pub struct OffBoard {
    /// `cell`, `row` or `col`.
    pub part: &'static str,
    sent: i64,
    last: u8,
}

impl Target {
    pub fn on(self, variant: Variant) -> Result<u8, OffBoard> {
        let within = |part, sent: i64, last| {
            let number = u8::try_from(sent).ok().filter(|number| (1..=last).contains(number));
            number.ok_or(OffBoard { part, sent, last })
        };
        match self {
            Self::Cell(cell) => within("cell", cell, variant.cells()),
            Self::Place { row, col } => {
                let rows_above = within("row", row, variant.rows())? - 1;
                Ok(rows_above * variant.cols() + within("col", col, variant.cols())?)
            }
        }
    }
}
