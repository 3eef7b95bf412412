//! Choosing a move by its looks, as a casual player does.

use super::board::Board;
use super::geometry::Geometry;
use super::network::Network;
use super::pattern::{Shapes, unpack};
use super::shape::Shape;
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
    let board = Board::new(grid, &geometry, Network::for_lines_of(grid.variant().in_a_row()));
    let appeal = |&point: &u8| {
        let [own, theirs] = board.shapes(point).map(|shapes| looks(shapes) + 1);
        (100 * own + taste.defence * theirs) * (100 + mix(luck ^ u64::from(point)) % taste.whim)
    };
    board.points_in_play().max_by_key(appeal).map(|point| geometry.cell(point))
}

/// The sum of a point's four shapes, and more where two of them meet.
fn looks(shapes: Shapes) -> u64 {
    const LOOKS: [u64; Shape::ALL.len()] = [0, 2, 2, 4, 6, 10, 26, 34, 30, 76, 90, 56, 300, 1000];

    let [a, b, c, d] = unpack(shapes).map(|shape| LOOKS[shape as usize]);
    a + b + c + d + (a * (b + c + d) + b * (c + d) + c * d) / 40
}
