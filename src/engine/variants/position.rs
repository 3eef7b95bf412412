//! A position of any variant.

use std::fmt;

use crate::engine::classic::{self, Small};
use crate::engine::mark::Mark;
use crate::engine::mnk::Grid;
use crate::engine::notation::{self, ParsePositionError};
use crate::engine::rules::{Ending, Rules};
use crate::engine::variant::Variant;

/// A board that some game of its variant reaches, with the side to move.
///
/// It displays as its cells in reading order: `X`, `O` or `.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Kind);

/// An arm for each kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Small(Small),
    Grid(Grid),
}

/// Evaluates `$body` for whichever kind `$position` is, with no call through a pointer.
macro_rules! on_either {
    ($position:expr, $rules:ident => $body:expr) => {
        match &$position.0 {
            Kind::Small($rules) => $body,
            Kind::Grid($rules) => $body,
        }
    };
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
}

impl Position {
    /// The empty board, with `first` to move.
    #[must_use]
    pub const fn empty(variant: Variant, first: Mark) -> Self {
        if variant.is_3x3() {
            Self::of_3x3(variant, classic::Position::empty(first))
        } else {
            Self(Kind::Grid(Grid::empty(variant, first)))
        }
    }

    /// Reads `board` in any notation that [`Board`](crate::engine::Board) has. Without `turn`, X
    /// started unless the board can only arise when O did. On a finished board `turn` is ignored.
    ///
    /// # Errors
    ///
    /// If the text is no board of the variant's size, no game reaches it, or it contradicts `turn`.
    pub fn parse(
        variant: Variant,
        board: &str,
        turn: Option<Mark>,
    ) -> Result<Self, ParsePositionError> {
        Ok(if variant.is_3x3() {
            Self::of_3x3(variant, classic::Position::new(board.parse()?, turn)?)
        } else {
            Self(Kind::Grid(Grid::new(variant, notation::read(board, variant)?, turn)?))
        })
    }

    pub(crate) const fn of_3x3(variant: Variant, position: classic::Position) -> Self {
        Self(Kind::Small(Small::new(variant, position)))
    }

    #[cfg(feature = "server")]
    pub(crate) const fn as_3x3(&self) -> Option<Small> {
        match self.0 {
            Kind::Small(small) => Some(small),
            Kind::Grid(_) => None,
        }
    }

    /// The rules that it is played by.
    #[must_use]
    pub fn variant(&self) -> Variant {
        on_either!(self, it => it.variant())
    }

    /// The mark on `cell`, if any.
    #[must_use]
    pub fn get(&self, cell: u8) -> Option<Mark> {
        let marks = on_either!(self, it => it.marks());
        Mark::BOTH.into_iter().find(|&mark| marks.of(mark).contains(cell))
    }

    /// The side to move, or `None` once the game is over.
    #[must_use]
    pub fn turn(&self) -> Option<Mark> {
        on_either!(self, it => it.ending().is_none().then(|| it.next()))
    }

    /// How the game ended, or `None` while it goes on. In misère the winner is the side with no line.
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        on_either!(self, it => it.ending())
    }

    /// The cells of each whole run that ended the game, ascending. In misère they are the loser's.
    #[must_use]
    pub fn winning_lines(&self) -> Vec<Vec<u8>> {
        on_either!(self, it => it.lines())
    }

    /// The free cells in ascending order, or none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        self.turn().map(|_| on_either!(self, it => it.free())).unwrap_or_default()
    }

    /// The position after the side to move takes `cell`.
    ///
    /// # Errors
    ///
    /// If the cell is off the board, the game is over or the cell is taken.
    pub fn play(&self, cell: u8) -> Result<Self, IllegalMove> {
        if !(1..=self.variant().cells()).contains(&cell) {
            return Err(IllegalMove::OffBoard(cell));
        }
        self.turn().ok_or(IllegalMove::GameOver)?;
        if self.get(cell).is_some() {
            return Err(IllegalMove::Occupied(cell));
        }
        Ok(Self(match &self.0 {
            Kind::Small(small) => Kind::Small(small.after(cell)),
            Kind::Grid(grid) => Kind::Grid(grid.after(cell)),
        }))
    }

    /// As it displays.
    pub(crate) fn board(&self) -> String {
        on_either!(self, it => it.marks().board(it.variant()))
    }

    pub(super) fn rules(&self) -> &dyn Rules {
        on_either!(self, it => it)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.board())
    }
}
