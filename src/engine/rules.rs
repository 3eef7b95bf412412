//! What the rules of every variant have in common.

use std::fmt;

use super::bits::Bits;
use super::mark::Mark;
use super::variant::Variant;

/// A mark written on the cell of this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub mark: Mark,
    pub cell: u8,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has no cell of this number.
    #[error("cell {0} is off the board")]
    OffBoard(u8),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// This cell holds a mark already.
    #[error("cell {0} is taken")]
    Occupied(u8),
    /// In ultimate, the move must be played in another small board.
    #[error(
        "cell {cell} is not in small board {required}, which is where this move must be played"
    )]
    WrongSmallBoard {
        /// The cell that was asked for.
        cell: u8,
        /// The small board to play in, from 1 to 9.
        required: u8,
    },
    /// In ultimate, this cell is in a small board that has been taken.
    #[error("cell {0} is in a small board that has been taken, and so is closed")]
    ClosedSmallBoard(u8),
    /// In renju, Black may not play here.
    #[error("cell {cell} is forbidden to Black, because it would make {ban}")]
    Forbidden {
        /// The cell that was asked for.
        cell: u8,
        /// What it would make.
        ban: Ban,
    },
}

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

impl IllegalMove {
    /// Its message, with the cell named as that board names it.
    pub(crate) fn explain(self, variant: Variant) -> String {
        let message = self.to_string();
        match self {
            Self::Occupied(cell)
            | Self::WrongSmallBoard { cell, .. }
            | Self::ClosedSmallBoard(cell)
            | Self::Forbidden { cell, .. }
                if variant.uses_points() =>
            {
                message.replacen(&format!("cell {cell}"), &variant.name_of(cell), 1)
            }
            _ => message,
        }
    }
}

/// What a position is besides its marks. Whatever reads, shows or stores a position takes this
/// apart whole, so that the compiler finds each place that a new field concerns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    /// It may be left to the marks to tell, and a finished position has none.
    pub turn: Option<Mark>,
    /// In an unfinished game of ultimate: the small board to play in, or 0 for any.
    pub next_board: Option<u8>,
}

/// Why the small board to play in is not known, or not wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadNextBoard {
    /// An unfinished board of ultimate has marks, but no `next_board`.
    #[error(
        "next_board is missing, and the marks do not show where the next move must go; send 1 to 9 for a small board, or 0 for any"
    )]
    Missing,
    /// It is over 9.
    #[error("next_board names no small board; send 1 to 9, or 0 for any")]
    OutOfRange,
    /// The variant has no small boards.
    #[error("only ultimate has small boards; name that variant, or leave next_board out")]
    NoSmallBoards,
}

/// The numbers of the cells that each side holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Marks {
    pub x: Bits,
    pub o: Bits,
}

impl Marks {
    pub const EMPTY: Self = Self { x: Bits::EMPTY, o: Bits::EMPTY };

    pub const fn of(&self, mark: Mark) -> Bits {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// Its cells in reading order: `X`, `O` or `.`.
    pub fn board(&self, variant: Variant) -> String {
        let symbol = |cell| match (self.x.contains(cell), self.o.contains(cell)) {
            (true, _) => 'X',
            (_, true) => 'O',
            _ => '.',
        };
        (0..variant.cells()).map(|index| symbol(index + 1)).collect()
    }

    pub const fn with(self, cell: u8, mark: Mark) -> Self {
        match mark {
            Mark::X => Self { x: self.x.with(cell), ..self },
            Mark::O => Self { o: self.o.with(cell), ..self },
        }
    }
}

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This mark completed a line, or in misère its opponent did.
    Won(Mark),
    /// Nobody has won, and nobody can move.
    Draw,
}

/// Why no game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImpossiblePosition {
    /// One side has moved twice in a row.
    #[error(
        "X has {x} marks and O has {o}, but turns alternate, so the counts differ by at most one"
    )]
    Unbalanced {
        /// Marks of X.
        x: u8,
        /// Marks of O.
        o: u8,
    },
    /// Both sides have a line.
    #[error("both X and O have a line, but a game ends at the first line")]
    TwoWinners,
    /// The opponent of this winner has moved after the end.
    #[error("{0} has a line but fewer marks than its opponent, who cannot move after the end")]
    PlayedOn(Mark),
    /// This mark was said to be on turn, though it has moved last.
    #[error("it cannot be {0}'s turn, because {0} has one mark more and so has just moved")]
    WrongTurn(Mark),
    /// No one move can have made all of this mark's lines.
    #[error(
        "{0} has lines that no single move can have completed, but a game ends at the first line"
    )]
    WonTwice(Mark),
    /// In ultimate, both sides have a line in the small board of this number.
    #[error("both X and O have a line in small board {0}, but the first line closes it")]
    SharedSmallBoard(u8),
    /// In renju, a board of black and white stones has more white ones.
    #[error("White has more stones than Black, who moves first in renju")]
    WhiteStarted,
    /// In renju, the mark that is known to be Black has five, and White has moved after that.
    #[error("Black has five and White has as many stones, but White cannot move after the end")]
    WhitePlayedOn,
}

/// The side that did not move last, given how many marks X and O have and whether they have a line.
pub(super) fn next_mover(
    [x, o]: [u8; 2],
    lines: [bool; 2],
    is_full: bool,
    turn: Option<Mark>,
) -> Result<Mark, ImpossiblePosition> {
    if x.abs_diff(o) > 1 {
        return Err(ImpossiblePosition::Unbalanced { x, o });
    }
    let leader = (x != o).then_some(if x > o { Mark::X } else { Mark::O });
    let maker = match lines {
        [true, true] => return Err(ImpossiblePosition::TwoWinners),
        [true, false] => Some(Mark::X),
        [false, true] => Some(Mark::O),
        [false, false] => None,
    };
    match (maker, leader) {
        (Some(maker), Some(leader)) if maker != leader => Err(ImpossiblePosition::PlayedOn(maker)),
        (None, Some(leader)) if turn == Some(leader) && !is_full => {
            Err(ImpossiblePosition::WrongTurn(leader))
        }
        (Some(last), _) | (None, Some(last)) => Ok(last.opponent()),
        (None, None) => Ok(turn.unwrap_or(Mark::X)),
    }
}
