//! Working out whose turn it is on a board that was set up, and why it may be nobody's.

use super::mark::Mark;

/// What the marks on a board may leave open: who is to move, and where.
///
/// It converts from a [`Mark`] and from an `Option<Mark>`, which is enough outside ultimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ToMove {
    /// The side to move. Without it, X has started, unless the board can only arise when O has.
    /// It is ignored on a finished board, except in renju, where it tells which mark is Black.
    pub turn: Option<Mark>,
    /// In ultimate, the small board to play in: 1 to 9 in reading order, or 0 for any that is
    /// open. A closed one means 0. An unfinished board that has marks needs it.
    pub next_board: Option<u8>,
}

impl From<Option<Mark>> for ToMove {
    fn from(turn: Option<Mark>) -> Self {
        Self { turn, next_board: None }
    }
}

impl From<Mark> for ToMove {
    fn from(turn: Mark) -> Self {
        Some(turn).into()
    }
}

/// Why an arrangement of marks is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// One side has moved twice in a row.
    #[error(
        "X has {x} marks and O has {o}, but turns alternate, so the counts differ by at most one"
    )]
    Unbalanced {
        /// How many marks X has.
        x: u16,
        /// How many marks O has.
        o: u16,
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
    /// In ultimate, the marks fit the rules only if they are listed in another order.
    #[error(
        "no game reaches these marks as the rows of the 9×9 grid, but one may if they are listed small \
         board by small board, and that order is read only from an array of 9 × 3 × 3"
    )]
    ListedBySmallBoard,
    /// In renju, the black and white stones show that White has started.
    #[error("White would have moved first, but in renju Black does")]
    WhiteStarted,
    /// In renju, the mark that is known to be Black has five, and White has moved after that.
    #[error("Black has five and White has as many stones, but White cannot move after the end")]
    WhitePlayedOn,
    /// An unfinished board of ultimate has marks, but no [`next_board`](ToMove::next_board).
    #[error(
        "next_board is missing, and the marks do not show where the next move must go; send 1 to 9 for a small board, or 0 for any"
    )]
    NextBoardMissing,
    /// The `next_board` is over 9.
    #[error("next_board names no small board; send 1 to 9, or 0 for any")]
    NextBoardOutOfRange,
    /// A `next_board` was given, but the variant has no small boards.
    #[error("only ultimate has small boards; name that variant, or leave next_board out")]
    NoSmallBoards,
}

/// The side that did not move last, given how many marks X and O have and whether each has a line.
pub fn infer_mover(
    [x, o]: [u16; 2],
    lines: [bool; 2],
    is_full: bool,
    turn: Option<Mark>,
) -> Result<Mark, PositionError> {
    if x.abs_diff(o) > 1 {
        return Err(PositionError::Unbalanced { x, o });
    }
    let leader = (x != o).then_some(if x > o { Mark::X } else { Mark::O });
    let maker = match lines {
        [true, true] => return Err(PositionError::TwoWinners),
        [true, false] => Some(Mark::X),
        [false, true] => Some(Mark::O),
        [false, false] => None,
    };
    match (maker, leader) {
        (Some(maker), Some(leader)) if maker != leader => Err(PositionError::PlayedOn(maker)),
        (None, Some(leader)) if turn == Some(leader) && !is_full => {
            Err(PositionError::WrongTurn(leader))
        }
        (Some(last), _) | (None, Some(last)) => Ok(last.opponent()),
        (None, None) => Ok(turn.unwrap_or(Mark::X)),
    }
}
