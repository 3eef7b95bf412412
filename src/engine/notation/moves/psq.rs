//! Piskvork's files: a heading with the size, and then a line of `x,y,time` for each move.

use super::transcript::{Entry, PASS, Transcript, check_size, off_the_board};
use crate::engine::board::{Cell, Variant};
use crate::engine::notation::glyphs;

/// It gives `None` for a text of another form.
pub fn read(text: &str, variant: Variant) -> Option<Result<Transcript, String>> {
    let text = glyphs::plain(text).to_ascii_lowercase();
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let (cols, rows) = size(lines.next()?)?;
    let entries =
        lines.map_while(|line| Some(Entry { cell: cell(line, variant)?, is_black: None }));
    Some(check_size(rows, cols, variant).map(|()| Transcript::of(entries, variant)))
}

/// The columns and rows of a heading such as `piskvorky 15x15, 11:11, 0`.
fn size(heading: &str) -> Option<(u8, u8)> {
    let (program, size) = heading.split(',').next()?.trim().split_once(' ')?;
    let (cols, rows) = size.trim().split_once('x')?;
    let is_a_name = program.chars().all(char::is_alphabetic);
    cols.parse().ok().zip(rows.parse().ok()).filter(|_| is_a_name)
}

/// It gives `None` for a line that is no move. The names of the engines follow the moves.
fn cell(line: &str, variant: Variant) -> Option<Result<Cell, String>> {
    let mut numbers = line.split(',').map(|field| field.trim().parse::<i64>().ok());
    let Some((x, y)) = numbers.next()?.zip(numbers.next().flatten()) else {
        let groups = line.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        let is_damaged_move = groups.count() >= 3 && !line.contains(char::is_alphabetic);
        return is_damaged_move.then(|| Err("its line is not x,y,time; correct it".to_owned()));
    };
    if numbers.next().flatten().is_none() {
        return Some(Err(
            "its line has no time, so the file is cut short; send all of it".to_owned()
        ));
    }
    if x <= 0 && y <= 0 {
        return Some(Err(PASS.to_owned()));
    }
    let cell =
        y.try_into().ok().zip(x.try_into().ok()).and_then(|(row, col)| variant.cell(row, col));
    Some(cell.ok_or_else(|| off_the_board(variant)))
}
