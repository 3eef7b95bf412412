//! A start position and the moves played from it.

use super::position::{IllegalMove, Position};
use crate::engine::classic;
use crate::engine::mark::Mark;
use crate::engine::variant::Variant;

/// A mark written on the cell of this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub mark: Mark,
    pub cell: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum History {
    /// Five bytes, to be kept by the million, and the position that they lead to.
    Classic(classic::History, classic::Position),
    Other(Box<Course>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    start: Position,
    cells: Vec<u8>,
    now: Position,
}

impl History {
    pub fn new(start: Position) -> Self {
        match start.as_3x3() {
            Some(small) if start.variant() == Variant::CLASSIC => {
                Self::Classic(classic::History::new(small.position()), small.position())
            }
            _ => Self::Other(Box::new(Course { start, cells: Vec::new(), now: start })),
        }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Self::Classic(..) => Variant::CLASSIC,
            Self::Other(course) => course.start.variant(),
        }
    }

    pub fn start(&self) -> Position {
        match self {
            Self::Classic(packed, _) => Position::of_3x3(Variant::CLASSIC, packed.start()),
            Self::Other(course) => course.start,
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Classic(_, now) => Position::of_3x3(Variant::CLASSIC, *now),
            Self::Other(course) => course.now,
        }
    }

    /// The moves in the order of play.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Classic(packed, _) => packed
                .moves()
                .map(|played| Move { mark: played.mark, cell: played.cell.number() })
                .collect(),
            Self::Other(course) => (course.cells.iter())
                .filter_map(|&cell| Some(Move { mark: course.now.get(cell)?, cell }))
                .collect(),
        }
    }

    /// Plays `cell` and returns the new position.
    pub fn push(&mut self, cell: u8) -> Result<Position, IllegalMove> {
        let next = self.position().play(cell)?;
        match self {
            Self::Classic(packed, now) => {
                *now = next.as_3x3().map_or(*now, classic::Small::position);
                packed.push(classic::Cell::new(cell).ok_or(IllegalMove::OffBoard(cell))?);
            }
            Self::Other(course) => {
                course.cells.push(cell);
                course.now = next;
            }
        }
        Ok(next)
    }

    /// Takes back all but the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        let moves = self.moves();
        *self = Self::new(self.start());
        // They were legal the first time.
        moves.iter().take(plies).for_each(|played| _ = self.push(played.cell));
    }
}
