//! The games of self-play, and the folder that keeps them so that a run can be resumed.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::engine::board::{Cell, Variant};

/// One game of a search against itself.
#[derive(Serialize, Deserialize)]
pub struct Game {
    variant: String,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Turn {
    played: u16,
    /// The move that the search found best. There is none if all lose, or if there was no search.
    best: Option<u16>,
    /// The result that the mover could expect, from 0 to 1, if there was a search.
    pub value: Option<f32>,
}

impl Game {
    pub fn new(variant: Variant, turns: Vec<Turn>) -> Self {
        Self { variant: variant.to_string(), turns }
    }

    pub fn variant(&self) -> Variant {
        self.variant.parse().unwrap_or_default()
    }
}

impl Turn {
    pub fn new(played: Cell, best: Option<Cell>, value: Option<f32>) -> Self {
        Self { played: played.number(), best: best.map(Cell::number), value }
    }

    pub const fn played(self) -> Cell {
        Cell::from_index(self.played - 1)
    }

    pub fn best(self) -> Option<Cell> {
        self.best.and_then(Cell::new)
    }
}

/// The games in the file at `path`. If there is none, it is made with the games of `play`.
pub fn read_or_play(path: &Path, play: impl FnOnce() -> Vec<Game>) -> io::Result<Vec<Game>> {
    if path.try_exists()? {
        return Ok(serde_json::from_reader(BufReader::new(File::open(path)?))?);
    }
    // A run that is stopped must not leave half a file under that name.
    let (games, unfinished) = (play(), path.with_extension("part"));
    let mut file = BufWriter::new(File::create(&unfinished)?);
    serde_json::to_writer(&mut file, &games)?;
    file.into_inner()?;
    fs::rename(unfinished, path)?;
    Ok(games)
}
