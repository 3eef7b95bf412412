//! Reading a board in the forms that clients send, and that people paste.
//!
//! A text is first cut into one symbol for each cell: by [`layout`] if it is bare, by [`json`] if it
//! is an array, and by [`drawing`] if it has decoration. [`symbol`] then says what those mean. Where
//! a text can be cut in several ways, all that give a board must give the same one.

mod drawing;
mod fault;
mod json;
mod labels;
mod layout;
mod lists;
mod rows;
mod small_boards;
mod symbol;
mod title;

use std::cmp::Ordering;

use self::fault::Fault;
use self::symbol::{Reading, Rows};
use super::glyphs;
use crate::engine::board::{Mark, Marks, PositionError, ToMove, Variant};
use crate::engine::variants::Position;

const MAX_BYTES: usize = 16 * 1024;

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

/// The size is never guessed from the text.
pub fn position(
    text: &str,
    variant: Variant,
    to_move: ToMove,
) -> Result<Position, ParsePositionError> {
    if text.len() > MAX_BYTES {
        return Err(ParseBoardError(Fault::TooLong(text.len(), MAX_BYTES)).into());
    }
    let read = |board| read(board, variant).map_err(|it| ParseBoardError(it.quoting(text)));
    let with_title = |marks: Marks| {
        let is_open = to_move.turn.is_none() && marks.x.size() == marks.o.size();
        if is_open { ToMove { turn: title::turn(text), ..to_move } } else { to_move }
    };
    if variant.has_small_boards() {
        if let Some(list) = small_boards::flatten(text) {
            return Ok(Position::new(variant, small_boards::reorder(read(&list)?.marks), to_move)?);
        }
        let marks = read(text)?.marks;
        return Ok(small_boards::grid(marks, variant, with_title(marks))?);
    }
    let Reading { marks, is_of_stones } = read(text)?;
    let to_move = with_title(marks);
    let (marks, to_move) = if is_of_stones && variant.has_bans() {
        give_black_to_starter(marks, to_move)?
    } else {
        (marks, to_move)
    };
    Ok(Position::new(variant, marks, to_move)?)
}

fn read(text: &str, variant: Variant) -> Result<Reading, Fault> {
    if let Some(marks) = as_sent_out(text, variant) {
        return Ok(Reading { marks, is_of_stones: false });
    }
    let read = |text| {
        let as_bare = bare(text, variant).and_then(|rows| symbol::read(&rows, variant));
        as_bare.or_else(|_| the_only(pasted(text, variant)?, variant))
    };
    read(text).or_else(|fault| title::below(text).map_or(Err(fault), read))
}

/// The form that the service sends out is the one that mostly comes back, so it skips the rest.
fn as_sent_out(text: &str, variant: Variant) -> Option<Marks> {
    if text.len() != usize::from(variant.cell_count()) {
        return None;
    }
    let mut marks = Marks::EMPTY;
    for (symbol, cell) in text.bytes().zip(variant.cells()) {
        match symbol {
            b'X' => marks.x.toggle(cell),
            b'O' => marks.o.toggle(cell),
            b'.' => {}
            _ => return None,
        }
    }
    Some(marks)
}

/// Cuts a text that has cells and separators, and nothing else.
fn bare(text: &str, variant: Variant) -> Result<Rows, Fault> {
    let cut = if text.trim_start().starts_with('[') { json::rows } else { layout::rows };
    cut(text, variant)
}

/// Reads a text that a program has printed, in every way that it can be cut.
fn pasted(text: &str, variant: Variant) -> Result<Vec<Result<Reading, Fault>>, Fault> {
    let text = drawing::without_last_move_marker(glyphs::plain(text));
    let as_bare = |text| bare(text, variant).and_then(|rows| symbol::read(&rows, variant));
    if json::is_array(&text) {
        return Ok(vec![as_bare(&text)]);
    }
    let text = lists::unpack(&text, variant)?;
    if !text.trim_matches('\n').contains('\n') {
        return Ok(vec![as_bare(&text)]);
    }
    let mut readings = drawing::readings(&text, variant);
    readings.extend(as_bare(&text).map(Ok));
    Ok(readings)
}

/// The board that all successful readings agree on, or the fault of the one that came nearest.
fn the_only(readings: Vec<Result<Reading, Fault>>, variant: Variant) -> Result<Reading, Fault> {
    let mut boards = readings.iter().flatten();
    let Some(&first) = boards.next() else {
        let nearest = readings.into_iter().filter_map(Result::err).min_by_key(Fault::distance);
        return Err(nearest.unwrap_or(Fault::RowCount(0, variant)));
    };
    match boards.find(|other| other.marks != first.marks) {
        Some(second) => {
            Err(Fault::Ambiguous(first.marks.text(variant), second.marks.text(variant)))
        }
        None => Ok(first),
    }
}

/// In renju, Black is whichever mark has started. `stones` has the black ones as X.
fn give_black_to_starter(stones: Marks, to_move: ToMove) -> Result<(Marks, ToMove), PositionError> {
    let Marks { x: black, o: white } = stones;
    let (turn, black_mark) = match black.size().cmp(&white.size()) {
        Ordering::Less => return Err(PositionError::WhiteStarted),
        Ordering::Equal => (to_move.turn.or(Some(Mark::X)), to_move.turn),
        Ordering::Greater => (to_move.turn, to_move.turn.map(Mark::opponent)),
    };
    let marks = if black_mark == Some(Mark::O) { Marks { x: white, o: black } } else { stones };
    Ok((marks, ToMove { turn, ..to_move }))
}
