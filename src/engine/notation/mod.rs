//! Positions and games to and from text.
//!
//! This gives [`Position`] and [`History`] the methods that read and write them, and has the errors
//! of those. `docs/notation.md` lists every form that is read.

mod board;
mod drawing;
mod fault;
mod glyphs;
mod json;
mod labels;
mod layout;
mod lists;
mod moves;
mod picture;
mod rows;
mod stones;
mod symbol;
mod title;

use std::str::FromStr;

use self::board::Reading;
use self::fault::Fault;
use super::board::{IllegalMove, PositionError, ToMove, Variant};
use super::variants::{History, Position};

/// Why a text is not a board. Its message says what was found, and what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseBoardError(Fault);

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It is not a board.
    #[error(transparent)]
    Board(#[from] ParseBoardError),
    /// It is a board, but not a position.
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// The first move of a list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move at index {index} is illegal: {message}")]
#[non_exhaustive]
pub struct MoveListError {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The rule that it breaks. It is `None` if the entry names no cell of the board.
    pub cause: Option<IllegalMove>,
    message: String,
}

impl Position {
    /// Reads a board of `variant`, in any of the forms that people and programs write.
    ///
    /// ```
    /// use tictactoe::engine::{Mark, Position};
    ///
    /// let position = Position::parse("3x4x3".parse()?, "x--- / -o-- / ----", Mark::O)?;
    /// assert_eq!(position.to_string(), "X....O......");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no board of the variant's size, no game has such marks, or they contradict
    /// `to_move`.
    pub fn parse(
        variant: Variant,
        board: &str,
        to_move: impl Into<ToMove>,
    ) -> Result<Self, ParsePositionError> {
        let Reading { marks, is_of_stones } =
            board::read(board, variant).map_err(ParseBoardError)?;
        let (marks, to_move) = if is_of_stones && variant.has_bans() {
            stones::give_black_to_starter(marks, to_move.into())?
        } else {
            (marks, to_move.into())
        };
        Ok(Self::new(variant, marks, to_move)?)
    }

    /// The board as lines of text, which [`parse`](Self::parse) reads back. The letters and numbers
    /// of its points are at the edges. On 3×3 the free cells show their numbers instead.
    ///
    /// ```
    /// let position: tictactoe::engine::Position = "X...O....".parse()?;
    /// assert_eq!(position.drawing(), "X 2 3\n4 O 6\n7 8 9\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn drawing(&self) -> String {
        drawing::draw(self.marks(), self.variant())
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    /// Reads a board of the classic game, and works out whose turn it is.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(Variant::CLASSIC, text, None)
    }
}

impl History {
    /// Plays a list of cells, such as `1,5,9`, or of points, such as `h8i9j10` or `1. h8 i9 2. j10`.
    /// It may be a JSON array.
    ///
    /// # Errors
    ///
    /// At the first entry that is no legal move. Those before it have been played.
    pub fn play_list(&mut self, list: &str) -> Result<(), MoveListError> {
        let variant = self.start().variant();
        for (index, entry) in moves::cells(list, variant).into_iter().enumerate() {
            let cell = entry.map_err(|message| MoveListError { index, cause: None, message })?;
            self.play(cell).map_err(|cause| MoveListError {
                index,
                cause: Some(cause),
                message: cause.explain(variant),
            })?;
        }
        Ok(())
    }

    /// The moves as one string of points, such as `h8i9j10`.
    #[must_use]
    pub fn record(&self) -> String {
        let variant = self.start().variant();
        self.cells().iter().map(|&cell| variant.point(cell).to_string()).collect()
    }
}
