//! Which game is played: the size of the board, and what a line means.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::level::Level;

const SIDES: RangeInclusive<u8> = 3..=15;
const MAX_SOLVED_CELLS: u8 = 16;

/// A set of rules. It displays as, and parses from, `classic`, `misere`, `gomoku` or `RxCxK`.
///
/// ```
/// use tictactoe::engine::variants::Variant;
///
/// assert_eq!("15×15×5".parse(), Ok(Variant::GOMOKU));
/// assert_eq!(Variant::new(6, 7, 4)?.to_string(), "6x7x4");
/// # Ok::<(), tictactoe::engine::variants::VariantError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    rows: u8,
    cols: u8,
    in_a_row: u8,
    is_misere: bool,
}

/// Why there is no such variant. Its message says what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// The text is neither a name nor a size.
    #[error("a variant is classic, misere, gomoku, or rows x columns x K, as in 6x7x4")]
    Unknown,
    /// The text has rows and columns alone.
    #[error("K, how many in a row win, is missing; add it, as in 4x4x3")]
    MissingK,
    /// The board is too small or too large.
    #[error("rows and columns are each 3 to 15")]
    Size,
    /// No line of that length fits, or it is too short.
    #[error("K, how many in a row win, is 3 to the longer side")]
    K,
}

impl Variant {
    /// 3×3, three in a row.
    pub const CLASSIC: Self = Self { rows: 3, cols: 3, in_a_row: 3, is_misere: false };
    /// 3×3, where whoever completes a line loses.
    pub const MISERE: Self = Self { is_misere: true, ..Self::CLASSIC };
    /// 15×15, five or more in a row.
    pub const GOMOKU: Self = Self { rows: 15, cols: 15, in_a_row: 5, is_misere: false };

    const NAMED: [(&str, Self); 4] = [
        ("classic", Self::CLASSIC),
        ("misere", Self::MISERE),
        ("misère", Self::MISERE),
        ("gomoku", Self::GOMOKU),
    ];

    /// A board on which `in_a_row` or more marks in a row, a column or a diagonal win.
    ///
    /// # Errors
    ///
    /// Unless each side is 3 to 15, and `in_a_row` is 3 to the longer side.
    pub fn new(rows: u8, cols: u8, in_a_row: u8) -> Result<Self, VariantError> {
        if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
            Err(VariantError::Size)
        } else if (*SIDES.start()..=rows.max(cols)).contains(&in_a_row) {
            Ok(Self { rows, cols, in_a_row, is_misere: false })
        } else {
            Err(VariantError::K)
        }
    }

    /// The board's height.
    #[must_use]
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The board's width.
    #[must_use]
    pub const fn cols(self) -> u8 {
        self.cols
    }

    /// How many marks make a line.
    #[must_use]
    pub const fn in_a_row(self) -> u8 {
        self.in_a_row
    }

    /// Whether a line loses.
    #[must_use]
    pub const fn is_misere(self) -> bool {
        self.is_misere
    }

    /// How many cells there are. They count from 1 in reading order.
    #[must_use]
    pub const fn cells(self) -> u8 {
        self.rows * self.cols
    }

    /// Whether every move is rated exactly, which it is up to 16 cells.
    #[must_use]
    pub const fn is_solved(self) -> bool {
        self.cells() <= MAX_SOLVED_CELLS
    }

    /// The cell in that row and column, both counted from 1, if it is on the board.
    #[must_use]
    pub fn cell(self, row: u8, col: u8) -> Option<u8> {
        ((1..=self.rows).contains(&row) && (1..=self.cols).contains(&col))
            .then(|| (row - 1) * self.cols + col)
    }

    /// The row and the column of a cell of this board.
    #[must_use]
    pub const fn place(self, cell: u8) -> (u8, u8) {
        let index = cell.saturating_sub(1);
        (index / self.cols + 1, index % self.cols + 1)
    }

    /// The AIs that play it, from weakest to strongest, then any script.
    #[must_use]
    pub fn levels(self) -> &'static [Level] {
        use Level::{Easy, Expert, Hard, Medium, Perfect, Random};

        match self {
            Self::CLASSIC => Level::ALL,
            _ if self.is_solved() => &[Random, Easy, Medium, Hard, Perfect],
            _ => &[Random, Easy, Medium, Hard, Expert],
        }
    }

    /// The one of its [`levels`](Self::levels) that `level` stands for. On a solved board, the
    /// expert is perfect.
    #[must_use]
    pub fn level(self, level: Level) -> Option<Level> {
        let level = if level == Level::Expert && self.is_solved() { Level::Perfect } else { level };
        self.levels().contains(&level).then_some(level)
    }

    pub(crate) const fn is_3x3(self) -> bool {
        self.cells() == Self::CLASSIC.cells()
    }
}

impl Default for Variant {
    /// The classic game.
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        // Some keyboards write the accent as a character of its own.
        let text = text.trim().to_lowercase().replace("e\u{300}", "è");
        if let Some(&(_, variant)) = Self::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(variant);
        }
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(u8::MAX))
        };
        let numbers: Option<Vec<u8>> = text.split(['x', '×']).map(str::trim).map(number).collect();
        match numbers.as_deref() {
            Some(&[rows, cols, in_a_row]) => Self::new(rows, cols, in_a_row),
            Some([_, _]) => Err(VariantError::MissingK),
            _ => Err(VariantError::Unknown),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, variant)| variant == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}x{}", self.rows, self.cols, self.in_a_row),
        }
    }
}
