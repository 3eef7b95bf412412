//! A searched position, as the rows of weights that the network reads for it.

use crate::engine::board::{Cell, Mark};
use crate::engine::tuning::record::Game;
use crate::engine::variants::mnk::Grid;
use crate::engine::variants::mnk::search::board::Board;
use crate::engine::variants::mnk::search::geometry::Geometry;

pub struct Sample {
    /// The free cells near a stone. The candidate moves come first.
    pub cells: Vec<Rows>,
    pub candidates: usize,
    /// The index of the best move, if there is one to learn.
    pub best: Option<usize>,
    /// The result that the mover can expect, from 0 to 1.
    pub value: f32,
}

/// The rows that one cell chooses.
pub struct Rows {
    pub segments: [u16; 4],
    pub classes: [u16; 2],
    pub lines: [u8; 4],
    pub clashes: [u8; 4],
    pub offsets: [u8; 2],
}

impl Sample {
    pub fn new(board: &Board<'_>, best: Option<Cell>, value: f32) -> Self {
        let (offsets, candidates) = (board.offsets(), board.candidates().0 & board.near());
        let rows = |cell| {
            let (site, spot, mover) =
                (&board.geometry.sites[cell], board.spot(cell), board.mover());
            let mut clashes = spot.clashes(mover);
            Rows {
                segments: spot.readings.map(|it| it[mover].segment() as u16),
                classes: spot.classes(mover).map(|it| it as u16),
                lines: site.crossings.map(|it| it.line),
                clashes: std::array::from_fn(|_| clashes.next().unwrap_or(0) as u8),
                offsets: offsets(site).map(|it| it as u8),
            }
        };
        Self {
            cells: candidates.chain(board.near() - candidates).map(rows).collect(),
            candidates: candidates.size().into(),
            best: candidates.into_iter().position(|cell| Some(cell) == best),
            value,
        }
    }

    pub fn all_in(game: &Game) -> Vec<Self> {
        let geometry = Geometry::new(game.variant(), 0);
        let mut board = Board::new(&Grid::empty(geometry.variant, Mark::X), &geometry);
        let samples = game.turns.iter().filter_map(|turn| {
            let sample = turn.value.map(|value| Self::new(&board, turn.best(), value));
            board.play(turn.played());
            sample
        });
        samples.collect()
    }
}
