//! What the characters of a board mean.

use std::iter::once;

use super::fault::Fault;
use crate::engine::board::{Mark, Marks, Variant};

/// One cell as it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A field with nothing in it, which is always an empty cell.
    Blank,
    Single(char),
    /// Several digits.
    Number(u32),
}

impl Symbol {
    pub const fn single(self) -> Option<char> {
        if let Self::Single(single) = self { Some(single) } else { None }
    }
}

/// Either the rows of a board or all its cells in one, of any length so far.
pub(super) type Rows = Vec<Vec<Symbol>>;

/// What a board shows.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub marks: Marks,
    /// Whether it has black and white stones, which are read as X and O.
    pub is_of_stones: bool,
}

/// The ways to write the two sides. A board keeps to one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Letters,
    /// `#` and `*`, which some write for an empty cell.
    Signs,
    Discs,
    /// `B` and `W`.
    Initials,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Mark(Mark, Style),
    Empty(char),
    OwnNumber,
}

/// What the symbols with two meanings mean on one board.
#[derive(Clone, Copy)]
struct Alphabet {
    /// Whether `b` is Black, and not a blank.
    has_initials: bool,
    /// Whether `O` is a white stone.
    has_discs: bool,
}

impl Alphabet {
    fn of(mut symbols: impl Iterator<Item = char> + Clone) -> Self {
        let has_discs = symbols.clone().any(|symbol| "●⚫⬤⚪".contains(symbol));
        let with_blanks = Self { has_initials: false, has_discs };
        let is_no_initial = |symbol| matches!(with_blanks.meaning(symbol), Ok(Meaning::Mark(_, style)) if style != Style::Initials);
        Self { has_initials: !symbols.any(is_no_initial), has_discs }
    }

    fn meaning(self, symbol: char) -> Result<Meaning, Fault> {
        Ok(match symbol {
            '●' | '⚫' | '⬤' => Meaning::Mark(Mark::X, Style::Discs),
            '○' | '⚪' | 'O' | 'o' if self.has_discs => Meaning::Mark(Mark::O, Style::Discs),
            'B' | 'b' if self.has_initials => Meaning::Mark(Mark::X, Style::Initials),
            'W' | 'w' => Meaning::Mark(Mark::O, Style::Initials),
            'X' | 'x' | 'Ｘ' | 'ｘ' | '×' => Meaning::Mark(Mark::X, Style::Letters),
            'O' | 'o' | 'Ｏ' | 'ｏ' | '○' => Meaning::Mark(Mark::O, Style::Letters),
            '#' => Meaning::Mark(Mark::X, Style::Signs),
            '*' => Meaning::Mark(Mark::O, Style::Signs),
            '.' | '-' | '_' | '·' | 'b' | 'e' | 'B' | 'E' | '+' | ' ' => {
                Meaning::Empty(symbol.to_ascii_lowercase())
            }
            '0'..='9' => Meaning::OwnNumber,
            _ => return Err(Fault::Unknown(symbol)),
        })
    }
}

/// Whether `symbol` is a mark or a stone on some board.
pub(super) fn is_mark(symbol: char) -> bool {
    matches!(Alphabet::of(once(symbol)).meaning(symbol), Ok(Meaning::Mark(..)))
}

/// Spaces are cells on a board that is not full and shows its empty cells in no other way.
pub(super) fn spaces_are_cells(text: &str, variant: Variant) -> bool {
    let (alphabet, mut marks) = (Alphabet::of(text.chars()), 0);
    for symbol in text.chars().filter(|&symbol| symbol != ' ') {
        match alphabet.meaning(symbol) {
            Ok(Meaning::Mark(..)) => marks += 1,
            Ok(Meaning::Empty(_) | Meaning::OwnNumber) => return false,
            Err(_) => {}
        }
    }
    marks < usize::from(variant.cell_count())
}

pub(super) fn read(rows: &Rows, variant: Variant) -> Result<Reading, Fault> {
    let mut symbols = rows.concat();
    hide_star_points(&mut symbols, variant);
    let mut alphabet = Alphabet::of(symbols.iter().filter_map(|symbol| symbol.single()));
    // No game fills the board with Black's stones.
    alphabet.has_initials &= !symbols.iter().all(|it| matches!(it, Symbol::Single('B' | 'b')));

    let style = check_alphabet(&symbols, alphabet)?;
    check_shape(rows, variant)?;
    check_numbers(&symbols)?;
    let mut marks = Marks::EMPTY;
    for (symbol, cell) in symbols.into_iter().zip(variant.cells()) {
        if let Symbol::Single(single) = symbol
            && let Meaning::Mark(mark, _) = alphabet.meaning(single)?
        {
            marks = marks.with(cell, mark);
        }
    }
    Ok(Reading { marks, is_of_stones: matches!(style, Some(Style::Discs | Style::Initials)) })
}

/// Makes dots of the `+` among dots, if they lie as star points do: on the diagonals or the middle
/// lines, away from the edge, and alike in all four quarters. Elsewhere a `+` may be somebody's mark.
fn hide_star_points(symbols: &mut [Symbol], variant: Variant) {
    let (rows, cols) = (usize::from(variant.rows()), usize::from(variant.cols()));
    let dot = symbols.iter().copied().find(|it| matches!(it, Symbol::Single('.' | '·')));
    let Some(dot) = dot.filter(|_| symbols.len() == rows * cols) else { return };
    let is_star_point = |index: usize| {
        let (top, left) = (index / cols, index % cols);
        let (bottom, right) = (rows - 1 - top, cols - 1 - left);
        let (down, across) = (top.min(bottom), left.min(right));
        let mirrored = [top * cols + right, bottom * cols + left, bottom * cols + right];
        down.min(across) >= 2
            && (down == across || top == bottom || left == right)
            && mirrored.into_iter().all(|other| symbols[other] != dot)
    };
    let pluses: Vec<usize> =
        (0..symbols.len()).filter(|&index| symbols[index] == Symbol::Single('+')).collect();
    if pluses.iter().copied().all(is_star_point) {
        for index in pluses {
            symbols[index] = dot;
        }
    }
}

/// Every number must be its own cell's, all counted from 1 or all from 0.
fn check_numbers(symbols: &[Symbol]) -> Result<(), Fault> {
    let numbers = symbols.iter().zip(1_u16..).filter_map(|(&symbol, cell)| match symbol {
        Symbol::Single(digit) => Some((digit.to_digit(10)?, cell)),
        Symbol::Number(number) => Some((number, cell)),
        Symbol::Blank => None,
    });
    // A lone 0 may be the letter O. Beside blanks, as in `[1, 2, null, …]`, digits are marks.
    let is_from_zero =
        numbers.clone().any(|(number, cell)| number > 0 && number == u32::from(cell - 1))
            && numbers.clone().all(|(number, cell)| number != u32::from(cell));
    let has_blanks = symbols.contains(&Symbol::Blank);
    let is_own = |number, cell| !has_blanks && number == u32::from(cell - u16::from(is_from_zero));
    match numbers.clone().find(|&(number, cell)| !is_own(number, cell)) {
        Some((number, cell)) => {
            Err(char::from_digit(number, 10).map_or(Fault::Number(number, cell), Fault::Digit))
        }
        None => Ok(()),
    }
}

/// A board has one style of marks, which this gives, and one kind of empty cells.
fn check_alphabet(symbols: &[Symbol], alphabet: Alphabet) -> Result<Option<Style>, Fault> {
    let (mut first_mark, mut first_empty) = (None, None);
    for &symbol in symbols {
        let symbol = match symbol {
            Symbol::Blank => continue,
            Symbol::Single(single) => single,
            Symbol::Number(number) => number.to_string().chars().next().unwrap_or('0'),
        };
        match alphabet.meaning(symbol)? {
            Meaning::Mark(_, style) => {
                let (first, first_style) = *first_mark.get_or_insert((symbol, style));
                if style != first_style {
                    return Err(Fault::MixedMarks(first, symbol));
                }
            }
            empty => match *first_empty.get_or_insert((symbol, empty)) {
                (_, first_kind) if first_kind == empty => {}
                (first, Meaning::OwnNumber) => return Err(Fault::Digit(first)),
                _ if empty == Meaning::OwnNumber => return Err(Fault::Digit(symbol)),
                (first, _) => return Err(Fault::MixedEmpties(first, symbol)),
            },
        }
    }
    Ok(first_mark.map(|(_, style)| style))
}

fn check_shape(rows: &Rows, variant: Variant) -> Result<(), Fault> {
    match rows.as_slice() {
        [cells] if cells.len() == usize::from(variant.cell_count()) => Ok(()),
        [cells] => Err(Fault::Length(cells.len(), variant)),
        _ if rows.len() != usize::from(variant.rows()) => Err(Fault::RowCount(rows.len(), variant)),
        _ if rows.iter().all(|row| row.len() == usize::from(variant.cols())) => Ok(()),
        _ => Err(Fault::Ragged(rows.iter().map(Vec::len).collect(), variant)),
    }
}
