//! Boards of black and white stones. Black is X, and White is O.

use super::fault::Fault;
use super::symbol::{self, Rows, Symbol};
use std::cmp::Ordering;

use crate::engine::board::Variant;
use crate::engine::board::{Mark, Marks, PositionError, ToMove};

/// The ways to write Black, and those to write White beside them.
const PAIRS: [[&str; 2]; 2] = [["●⚫⬤", "○⚪Oo"], ["Bb", "Ww"]];

pub(super) fn marks(rows: &Rows, variant: Variant) -> Result<Marks, Fault> {
    let symbols = || rows.iter().flatten().filter_map(|&symbol| symbol.single());
    let first = symbols().find_map(|symbol| Some((symbol, pair_of(symbol)?)));
    let Some((stone, [black, white])) = first else { return symbol::marks(rows, variant) };
    let recolour = |&symbol: &Symbol| match symbol.single() {
        Some(single) if black.contains(single) => Ok(Symbol::Single('X')),
        Some(single) if white.contains(single) => Ok(Symbol::Single('O')),
        Some(single) if symbol::is_mark(single) || pair_of(single).is_some() => {
            Err(Fault::MixedMarks(stone, single))
        }
        _ => Ok(symbol),
    };
    let rows: Result<Rows, _> = rows.iter().map(|row| row.iter().map(recolour).collect()).collect();
    symbol::marks(&rows?, variant)
}

/// Whether `fault` comes only of taking a stone for something else.
pub(super) fn explain(fault: &Fault) -> bool {
    matches!(*fault, Fault::Unknown(symbol) if pair_of(symbol).is_some())
}

/// In renju, Black is whichever mark has started. `stones` has the black ones as X.
pub(super) fn give_black_to_starter(
    stones: Marks,
    to_move: ToMove,
) -> Result<(Marks, ToMove), PositionError> {
    let Marks { x: black, o: white } = stones;
    let (turn, black_mark) = match black.size().cmp(&white.size()) {
        Ordering::Less => return Err(PositionError::WhiteStarted),
        Ordering::Equal => (to_move.turn.or(Some(Mark::X)), to_move.turn),
        Ordering::Greater => (to_move.turn, to_move.turn.map(Mark::opponent)),
    };
    let marks = if black_mark == Some(Mark::O) { Marks { x: white, o: black } } else { stones };
    Ok((marks, ToMove { turn, ..to_move }))
}

fn pair_of(symbol: char) -> Option<[&'static str; 2]> {
    PAIRS.into_iter().find(|pair| pair.iter().any(|colour| colour.contains(symbol)))
}
