//! Which game is played: a kind of board, and its settings.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::cell::{Cell, Point};

const SIDES: RangeInclusive<u8> = 3..=Variant::MAX_SIDE;
const MAX_SOLVED_CELLS: u16 = 16;

/// A set of rules. It displays as, and parses from, `classic`, `misere`, `gomoku`,
/// `gomoku-exact`, `renju`, `ultimate`, `ultimate-majority` or `RxCxK`.
///
/// ```
/// use tictactoe::engine::Variant;
///
/// assert_eq!("15×15×5".parse(), Ok(Variant::GOMOKU));
/// assert_eq!(Variant::new(6, 7, 4)?.to_string(), "6x7x4");
/// # Ok::<(), tictactoe::engine::board::VariantError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant(pub(in crate::engine) Parameters);

/// An arm for each kind of board, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parameters {
    /// The classic board of 3×3, on which misère is played too.
    Classic(Goal),
    /// Any larger board on which `k` in a row win.
    Mnk { rows: u8, cols: u8, k: u8, overline: Overline },
    /// Nine small boards in a 3×3 block.
    Ultimate(Tiebreak),
}

/// What becomes of a run that is longer than K.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overline {
    Wins,
    IsNothing,
    /// It wins for White. Black may not make one, nor two fours or two open threes at once.
    Renju,
}

/// What becomes of a game of ultimate whose small boards are all closed, with no three in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tiebreak {
    Draw,
    /// Whoever has taken more wins.
    Majority,
}

/// What tells the two 3×3 games apart. In both, the first line is the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    MakeLine,
    AvoidLine,
}

/// Why there is no such variant. Its message says what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// The text is neither a name nor a size.
    #[error(
        "there is no such variant; choose classic, misere, gomoku, gomoku-exact, renju, ultimate or ultimate-majority, or give rows x columns x line length, as in 6x7x4"
    )]
    Unknown,
    /// The text has rows and columns alone.
    #[error(
        "the length of a winning line is missing; add it after the rows and columns, as in 4x4x3"
    )]
    MissingK,
    /// The board is too small or too large.
    #[error("rows and columns are each 3 to 20")]
    Size,
    /// No line of that length fits, or it is too short.
    #[error("a winning line must have at least 3 cells, and must fit on the board")]
    K,
}

impl Variant {
    /// 3×3, three in a row.
    pub const CLASSIC: Self = Self(Parameters::Classic(Goal::MakeLine));
    /// 3×3, where whoever completes a line loses.
    pub const MISERE: Self = Self(Parameters::Classic(Goal::AvoidLine));
    /// 15×15, five or more in a row.
    pub const GOMOKU: Self = Self::five_in_a_row(Overline::Wins);
    /// 15×15, where only a run of exactly five wins.
    pub const GOMOKU_EXACT: Self = Self::five_in_a_row(Overline::IsNothing);
    /// 15×15, where the side that starts needs exactly five, and may not break a
    /// [`Ban`](super::Ban).
    pub const RENJU: Self = Self::five_in_a_row(Overline::Renju);
    /// Nine small boards, of which three in a row win. A move in the top left cell of its small board
    /// sends the opponent to the top left small board, and so on.
    pub const ULTIMATE: Self = Self(Parameters::Ultimate(Tiebreak::Draw));
    /// As [`ULTIMATE`](Self::ULTIMATE), but with no three in a row, whoever has taken more wins.
    pub const ULTIMATE_MAJORITY: Self = Self(Parameters::Ultimate(Tiebreak::Majority));

    /// The most rows that a board can have, and the most columns.
    pub const MAX_SIDE: u8 = 20;

    const NAMED: [(&str, Self); 8] = [
        ("classic", Self::CLASSIC),
        ("misere", Self::MISERE),
        ("misère", Self::MISERE),
        ("gomoku", Self::GOMOKU),
        ("gomoku-exact", Self::GOMOKU_EXACT),
        ("renju", Self::RENJU),
        ("ultimate", Self::ULTIMATE),
        ("ultimate-majority", Self::ULTIMATE_MAJORITY),
    ];

    /// A board on which `in_a_row` or more marks in a row, a column or a diagonal win.
    ///
    /// # Errors
    ///
    /// Unless each side is 3 to 20, and `in_a_row` is 3 to the longer side.
    pub fn new(rows: u8, cols: u8, in_a_row: u8) -> Result<Self, VariantError> {
        if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
            Err(VariantError::Size)
        } else if !(*SIDES.start()..=rows.max(cols)).contains(&in_a_row) {
            Err(VariantError::K)
        } else if (rows, cols, in_a_row) == Self::CLASSIC.dimensions() {
            Ok(Self::CLASSIC)
        } else {
            Ok(Self(Parameters::Mnk { rows, cols, k: in_a_row, overline: Overline::Wins }))
        }
    }

    const fn five_in_a_row(overline: Overline) -> Self {
        Self(Parameters::Mnk { rows: 15, cols: 15, k: 5, overline })
    }

    pub(in crate::engine) const fn overline(self) -> Overline {
        if let Parameters::Mnk { overline, .. } = self.0 { overline } else { Overline::Wins }
    }

    /// Whether it is played with black and white stones. Five in a row is, from 15×15 up.
    #[must_use]
    pub const fn has_stones(self) -> bool {
        self.in_a_row() == 5 && self.rows() >= 15 && self.cols() >= 15
    }

    /// Whether the side that starts is forbidden some moves, as in renju.
    #[must_use]
    pub const fn has_bans(self) -> bool {
        matches!(self.overline(), Overline::Renju)
    }

    /// Its rows, its columns, and how many marks make a line.
    const fn dimensions(self) -> (u8, u8, u8) {
        match self.0 {
            Parameters::Classic(_) => (3, 3, 3),
            Parameters::Mnk { rows, cols, k, .. } => (rows, cols, k),
            Parameters::Ultimate(_) => (9, 9, 3),
        }
    }

    /// The board's height.
    #[must_use]
    pub const fn rows(self) -> u8 {
        self.dimensions().0
    }

    /// The board's width.
    #[must_use]
    pub const fn cols(self) -> u8 {
        self.dimensions().1
    }

    /// How many marks make a line.
    #[must_use]
    pub const fn in_a_row(self) -> u8 {
        self.dimensions().2
    }

    /// Whether a line loses.
    #[must_use]
    pub const fn is_misere(self) -> bool {
        matches!(self, Self::MISERE)
    }

    /// How many cells the board has.
    #[must_use]
    pub const fn cell_count(self) -> u16 {
        self.rows() as u16 * self.cols() as u16
    }

    /// Every cell of the board, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(Cell::from_index)
    }

    /// Whether every move is rated exactly, which it is up to 16 cells. A larger board is *searched*.
    #[must_use]
    pub const fn is_solved(self) -> bool {
        self.cell_count() <= MAX_SOLVED_CELLS
    }

    /// Whether it is the classic game or misère. Every answer about those is looked up in a table.
    #[must_use]
    pub const fn is_3x3(self) -> bool {
        matches!(self.0, Parameters::Classic(_))
    }

    /// Whether its cells come in nine small boards, as in ultimate.
    #[must_use]
    pub const fn has_small_boards(self) -> bool {
        matches!(self.0, Parameters::Ultimate(_))
    }

    /// The cell in that row and column, both counted from 1 at the top left, if it is on the board.
    #[must_use]
    pub fn cell(self, row: u8, col: u8) -> Option<Cell> {
        let is_on_board = (1..=self.rows()).contains(&row) && (1..=self.cols()).contains(&col);
        let index = || u16::from(row - 1) * u16::from(self.cols()) + u16::from(col - 1);
        is_on_board.then(|| Cell::from_index(index()))
    }

    /// The row and the column of a cell of this board, both counted from 1 at the top left.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a row is at most a third of Cell::MAX")]
    pub const fn row_and_col(self, cell: Cell) -> (u8, u8) {
        let (index, cols) = (cell.number() - 1, self.cols() as u16);
        ((index / cols) as u8 + 1, (index % cols) as u8 + 1)
    }

    /// The point of a cell of this board.
    #[must_use]
    pub const fn point(self, cell: Cell) -> Point {
        let (row, col) = self.row_and_col(cell);
        Point { col, number: (self.rows() + 1).saturating_sub(row) as u32 }
    }

    /// The cell at `point`, if that is on the board.
    #[must_use]
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        self.cell((self.rows() + 1).checked_sub(point.number.try_into().ok()?)?, point.col)
    }

    /// The point at the top right. The others lie between `a1` and that.
    #[must_use]
    pub const fn last_point(self) -> Point {
        Point { col: self.cols(), number: self.rows() as u32 }
    }

    /// The points of `cells` in one string, such as `h8i9j10`.
    #[must_use]
    pub fn points(self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.point(cell).to_string()).collect()
    }

    /// What players call a cell: its number on 3×3, and its point on any larger board.
    #[must_use]
    pub fn name_of(self, cell: Cell) -> String {
        if self.is_3x3() { cell.to_string() } else { self.point(cell).to_string() }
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
        let name_sent = text.replace(['_', ' '], "-");
        if let Some(&(_, variant)) = Self::NAMED.iter().find(|(name, _)| *name == name_sent) {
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
            None => write!(f, "{}x{}x{}", self.rows(), self.cols(), self.in_a_row()),
        }
    }
}
