//! What a player can ask for, and what can come of it.

use super::ai::AiError;
use super::players::Name;
use super::seats::TokenHash;
use crate::engine::{Cell, IllegalMove, Mark, Point, Variant};

#[derive(Clone, Debug)]
pub struct Command {
    pub action: Action,
    /// The only version that it may apply to.
    pub version: Option<u64>,
    pub token: Option<TokenHash>,
    /// A random number for the game's use. It is drawn once, since a command may be applied again
    /// after a search, and must then lead to the same position.
    pub(super) secret: u32,
}

impl Command {
    pub fn new(action: Action, version: Option<u64>, token: Option<TokenHash>) -> Self {
        Self { action, version, token, secret: rand::random() }
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Move {
        target: Target,
        mark: Option<Mark>,
    },
    Undo,
    Resign {
        mark: Option<Mark>,
    },
    Rematch,
    /// Gives the first open seat to the command's token.
    Join {
        name: Option<Name>,
    },
}

/// The cell that a move names, before it is known on which board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(i64),
    RowAndCol { row: i64, col: i64 },
    Point(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OffBoard {
    #[error("{part} {sent} is off the board; count from 1 to {last}")]
    Number { part: &'static str, sent: i64, last: u16 },
    #[error("point {} is off the board; its points run from a1 to {}", .0, .1.last_point())]
    Point(Point, Variant),
}

impl OffBoard {
    /// The field at fault: `cell`, `row`, `col` or `point`.
    pub const fn part(self) -> &'static str {
        match self {
            Self::Number { part, .. } => part,
            Self::Point(..) => "point",
        }
    }
}

impl Target {
    pub fn on(self, variant: Variant) -> Result<Cell, OffBoard> {
        let off = |part, sent, last| OffBoard::Number { part, sent, last };
        match self {
            Self::Point(point) => variant.cell_at(point).ok_or(OffBoard::Point(point, variant)),
            Self::Cell(number) => {
                let cell = number.try_into().ok().and_then(Cell::new);
                let last = variant.cell_count();
                cell.filter(|cell| cell.number() <= last).ok_or(off("cell", number, last))
            }
            Self::RowAndCol { row, col } => {
                let cell =
                    |row: i64, col: i64| variant.cell(row.try_into().ok()?, col.try_into().ok()?);
                cell(row, 1).ok_or(off("row", row, variant.rows().into()))?;
                cell(row, col).ok_or(off("col", col, variant.cols().into()))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Applied {
    Changed,
    /// The command is a retry of the latest change, and changed nothing.
    Already,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("it is not clear who resigns in this game; send mark as X or O")]
    ResignerUnknown,
    #[error("this game is protected; send one of its tokens as Authorization: Bearer <token>")]
    Unauthorized,
    #[error("this token is for the seat of {0}; leave mark out, or send the other token")]
    OtherSeat(Mark),
    #[error("{0} is an AI, and only a human can resign; name a human's mark")]
    AiCannotResign(Mark),
    #[error("a protected game between two people cannot be undone or deleted; resign instead")]
    SharedGame,
    #[error("a refereed game cannot be undone or deleted once anyone has joined; resign instead")]
    Refereed,
    #[error("the game has changed, and is now at version {0}; look at it again first")]
    StaleVersion(u32),
    #[error("a seat is still open; wait until somebody has joined with the invite")]
    NotStarted,
    #[error("the game is over; ask for a rematch, or start a new one")]
    GameOver,
    #[error("the game is over, because {0} ran out of time; ask for a rematch, or start a new one")]
    OutOfTime(Mark),
    #[error("this round is not over; finish it or resign, and then ask for a rematch")]
    GameInProgress,
    #[error("every seat of this game is taken; watch it, or ask for another invite")]
    Full,
    #[error("it is {0}'s turn; {0} must move first")]
    NotYourTurn(Mark),
    #[error("{}; choose another move", .0.explain(*.1))]
    Illegal(IllegalMove, Variant),
    #[error("there is nothing to undo, because no human has chosen a move on this board")]
    NothingToUndo,
    #[error(transparent)]
    Ai(#[from] AiError),
}
