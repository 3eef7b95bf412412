//! Naming a cell as on a chessboard.

use std::fmt;
use std::str::FromStr;

/// A column's letter from `a` at the left, `i` included, and a row's number from 1 at the bottom.
///
/// ```
/// use tictactoe::engine::variants::Variant;
///
/// assert_eq!(Variant::GOMOKU.cell_at("H8".parse()?), Some(113));
/// assert_eq!(Variant::GOMOKU.point(1).to_string(), "a15");
/// # Ok::<(), tictactoe::engine::variants::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// From 1 at the left.
    pub(super) col: u8,
    /// From 1 at the bottom. It may lie far off any board.
    pub(super) number: u32,
}

/// The text is not a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is a column's letter and then a row's number, as in h8")]
#[non_exhaustive]
pub struct ParsePointError;

impl Point {
    pub(super) const fn letter(self) -> char {
        (b'a' - 1 + self.col) as char
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        let (letter, digits) = text.trim().split_at_checked(1).ok_or(ParsePointError)?;
        let letter = letter.bytes().find(u8::is_ascii_alphabetic).ok_or(ParsePointError)?;
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParsePointError);
        }
        Ok(Self {
            col: letter.to_ascii_lowercase() - b'a' + 1,
            number: digits.parse().unwrap_or(u32::MAX),
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.number)
    }
}
