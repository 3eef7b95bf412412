//! What the readers of games give, and the checks that they share.

use crate::engine::board::{Cell, Mark, Marks, Variant};

pub const PASS: &str = "it is a pass, and no variant has passes; end the game before it";

/// A game as a text has it. Each fault is a message with a cause and a remedy.
pub struct Transcript {
    pub set_up: Option<SetUp>,
    pub entries: Vec<Entry>,
}

/// The stones that are there before the first move. Black is X.
#[derive(Clone, Copy)]
pub struct SetUp {
    pub stones: Marks,
    pub turn: Option<Mark>,
}

pub struct Entry {
    /// The cell, or why the entry names none.
    pub cell: Result<Cell, String>,
    /// Whether the move is Black's, where the text says so.
    pub is_black: Option<bool>,
}

impl Transcript {
    /// One more move than the board holds is enough to refuse them.
    pub fn of(entries: impl Iterator<Item = Entry>, variant: Variant) -> Self {
        Self {
            set_up: None,
            entries: entries.take(usize::from(variant.cell_count()) + 1).collect(),
        }
    }
}

pub const fn colour(is_black: bool) -> &'static str {
    if is_black { "Black" } else { "White" }
}

/// Checks the size that a file states.
pub fn check_size(rows: u8, cols: u8, variant: Variant) -> Result<(), String> {
    if (rows, cols) == (variant.rows(), variant.cols()) {
        return Ok(());
    }
    let remedy = match Variant::new(rows, cols, rows.max(cols).min(5)) {
        Ok(fitting) => format!("set variant to one of that size, such as {fitting}"),
        Err(_) => "no variant has that size".to_owned(),
    };
    Err(format!(
        "the file's board has {rows} rows and {cols} columns, but the variant {variant} has {} and \
         {}; {remedy}",
        variant.rows(),
        variant.cols(),
    ))
}

pub fn off_the_board(variant: Variant) -> String {
    format!("it is not on the board of the variant {variant}; correct it, or set variant")
}
