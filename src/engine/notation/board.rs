//! Reading a board in the forms that clients send, and that people paste.
//!
//! [`layout`] and [`json`] cut a bare board into symbols, and [`symbol`] says what they mean.
//! Anything else may be a [`picture`]: a board with decoration around its cells. Only text that is
//! neither is tried as [`stones`], and without a [`title`].

use super::fault::Fault;
use super::symbol::{self, Alphabet};
use super::{glyphs, json, layout, lists, picture, stones, title};
use crate::engine::board::{Marks, Variant};

/// What a board shows.
pub(super) struct Reading {
    pub marks: Marks,
    /// Whether it has black and white stones, which are read as X and O.
    pub is_of_stones: bool,
}

/// The size is never guessed from the text.
pub(super) fn read(text: &str, variant: Variant) -> Result<Reading, Fault> {
    match as_sent_out(text, variant) {
        Some(marks) => Ok(Reading { marks, is_of_stones: false }),
        None => in_any_alphabet(text, variant).or_else(|fault| {
            title::below(text).map_or(Err(fault), |drawing| in_any_alphabet(drawing, variant))
        }),
    }
}

/// Stones come second, because `b` is an empty cell wherever it can be.
fn in_any_alphabet(text: &str, variant: Variant) -> Result<Reading, Fault> {
    let read = |alphabet, is_of_stones| {
        let marks = bare(text, variant, alphabet).or_else(|_| pasted(text, variant, alphabet))?;
        Ok(Reading { marks, is_of_stones })
    };
    read(symbol::marks, false).or_else(|fault| {
        read(stones::marks, true)
            .map_err(|other| if stones::explain(&fault) { other } else { fault })
    })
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

/// Cells and separators, and nothing else.
fn bare(text: &str, variant: Variant, alphabet: Alphabet) -> Result<Marks, Fault> {
    let cut = if text.trim_start().starts_with('[') { json::rows } else { layout::rows };
    alphabet(&cut(text, variant)?, variant)
}

fn pasted(text: &str, variant: Variant, alphabet: Alphabet) -> Result<Marks, Fault> {
    let text = glyphs::plain(text);
    if json::is_array(&text) {
        return bare(&text, variant, alphabet);
    }
    let text = lists::unpack(&text, variant)?;
    if !text.trim_matches('\n').contains('\n') {
        return bare(&text, variant, alphabet);
    }
    let mut readings = picture::readings(&text, variant, alphabet);
    readings.extend(bare(&text, variant, alphabet).map(Ok));
    the_only(readings, variant)
}

/// The board that all successful readings agree on, or the fault of the one that came nearest.
fn the_only(readings: Vec<Result<Marks, Fault>>, variant: Variant) -> Result<Marks, Fault> {
    let mut boards = readings.iter().flatten();
    let Some(&first) = boards.next() else {
        let nearest = readings.into_iter().filter_map(Result::err).min_by_key(Fault::distance);
        return Err(nearest.unwrap_or(Fault::RowCount(0, variant)));
    };
    match boards.find(|&&other| other != first) {
        Some(second) => Err(Fault::Ambiguous(first.text(variant), second.text(variant))),
        None => Ok(first),
    }
}
