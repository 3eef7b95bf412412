//! Positions and games to and from text, files and pictures.
//!
//! This gives [`Position`] and [`History`] the methods that read and write them, and has the types
//! of those. `docs/notation.md` lists every form that is read.

mod board;
mod draw;
mod glyphs;
mod moves;
mod picture;

use std::str::FromStr;

pub use self::board::{ParseBoardError, ParsePositionError};
pub use self::moves::{MoveListError, SgfInfo};
pub use self::picture::{Picture, PictureStyle};
use super::board::{ToMove, Variant};
use super::variants::{History, Position};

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
        board::position(board, variant, to_move.into())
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
        draw::draw(self.marks(), self.variant())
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
    /// The text may also be a JSON array, an SGF file or a `.psq` file of Piskvork.
    ///
    /// The set-up stones of an SGF file become the start of the game, which must be empty so far.
    ///
    /// ```
    /// use tictactoe::engine::{History, Mark, Position, Variant};
    ///
    /// let mut game = History::new(Position::empty(Variant::GOMOKU, Mark::X));
    /// game.play_list("(;GM[4]SZ[15];B[hh];W[ig])")?;
    /// assert_eq!(game.record(), "h8i9");
    /// # Ok::<(), tictactoe::engine::notation::MoveListError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a game on this board, or at the first entry that is no legal move. The
    /// moves before that entry have been played.
    pub fn play_list(&mut self, text: &str) -> Result<(), MoveListError> {
        moves::play(self, text)
    }

    /// The game as an SGF file, or `None` unless it is played for a line of five.
    #[must_use]
    pub fn sgf(&self, info: SgfInfo<'_>) -> Option<String> {
        moves::write_sgf(self, info)
    }

    /// A picture of the latest position, to write as SVG or PNG.
    #[must_use]
    pub fn picture(&self, style: PictureStyle) -> Picture {
        Picture::of(self, style)
    }

    /// The moves as one string of points, such as `h8i9j10`.
    #[must_use]
    pub fn record(&self) -> String {
        self.start().variant().points(self.cells())
    }
}
