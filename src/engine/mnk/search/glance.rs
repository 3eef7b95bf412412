//! Choosing a move by its looks, as a casual player does.

use super::board::Board;
use super::geometry::Geometry;
use crate::engine::luck::mix;
use crate::engine::mnk::grid::Grid;
use crate::engine::rules::Rules;

/// Both are in per cent.
#[derive(Clone, Copy)]
pub struct Taste {
    /// How much the opponent's lines count beside its own.
    pub defence: u64,
    /// By how much it may overrate a point.
    pub whim: u64,
}

/// A cell near the play.
pub fn at_a_glance(grid: &Grid, taste: Taste, luck: u64) -> Option<u8> {
    let geometry = Geometry::new(grid.variant(), luck);
    let board = Board::new(grid, &geometry);
    let appeal = |&point: &u8| {
        let [own, theirs] =
            board.worth(point).map(|worth| u64::from(worth.urge.unsigned_abs()) + 1);
        (100 * own + taste.defence * theirs) * (100 + mix(luck ^ u64::from(point)) % taste.whim)
    };
    board.points_in_play().max_by_key(appeal).map(|point| geometry.cell(point))
}
