//! Why a move is refused.

use std::fmt;

use super::cell::Cell;
use super::variant::Variant;
use super::words::small_board_name;

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board does not have this cell.
    OffBoard(Cell),
    /// The game has ended.
    GameOver,
    /// This cell holds a mark already.
    Occupied(Cell),
    /// In ultimate, the move must be played in another small board.
    WrongSmallBoard {
        /// The cell that was asked for.
        cell: Cell,
        /// The small board to play in, from 1 to 9.
        required: u8,
    },
    /// In ultimate, this cell is in a small board that has been taken.
    ClosedSmallBoard(Cell),
    /// In renju, Black may not play here.
    Forbidden {
        /// The cell that was asked for.
        cell: Cell,
        /// What it would make.
        ban: Ban,
    },
}

impl IllegalMove {
    /// Its message, with the cell named as the players of `variant` name it: `h8 is taken`, where
    /// `Display` says `cell 113 is taken`.
    #[must_use]
    pub fn explain(self, variant: Variant) -> String {
        self.message(
            |cell| {
                if variant.is_3x3() { format!("cell {cell}") } else { variant.name_of(cell) }
            },
        )
    }

    fn message(self, name: impl Fn(Cell) -> String) -> String {
        match self {
            Self::OffBoard(cell) => format!("cell {cell} is off the board"),
            Self::GameOver => "the game is over".to_owned(),
            Self::Occupied(cell) => format!("{} is taken", name(cell)),
            Self::WrongSmallBoard { cell, required } => format!(
                "{} is not in the {} small board, which is where this move must be played",
                name(cell),
                small_board_name(required).unwrap_or("required"),
            ),
            Self::ClosedSmallBoard(cell) => {
                format!("{} is in a small board that has been taken, and so is closed", name(cell))
            }
            Self::Forbidden { cell, ban } => {
                format!("{} is forbidden to Black, because it would make {ban}", name(cell))
            }
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message(|cell| format!("cell {cell}")))
    }
}

impl std::error::Error for IllegalMove {}

/// What Black may not make in renju, unless the same move makes exactly five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ban {
    /// Two open threes, each of which an allowed move would make a straight four.
    TwoThrees,
    /// Two fours, which may lie in one line.
    TwoFours,
    /// Six or more in a row.
    Overline,
}

impl fmt::Display for Ban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TwoThrees => "two threes",
            Self::TwoFours => "two fours",
            Self::Overline => "six or more in a row",
        })
    }
}
