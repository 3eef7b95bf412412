//! Choosing a move by the shapes that it makes, with no search, as a casual player does.

use super::board::Board;
use super::geometry::Geometry;
use super::pattern::{Shapes, unpack};
use super::shape::Shape;
use crate::engine::board::Cell;
use crate::engine::board::luck::{happens, mix};
use crate::engine::variants::mnk::grid::Grid;

/// How a player without a search weighs a cell. The numbers are in per cent.
#[derive(Clone, Copy)]
pub struct Style {
    /// On how many of its moves it looks at its own lines.
    pub focus: u8,
    /// On how many it looks at the opponent's.
    pub attention: u8,
    /// By how much it may overrate a cell.
    pub noise: u64,
}

/// The cell near the play that appeals most to `style`.
pub fn greedy_move(grid: &Grid, style: Style, luck: u64) -> Option<Cell> {
    let geometry = Geometry::new(grid.variant, luck);
    let board = Board::new(grid, &geometry);
    let attack = u64::from(happens(style.focus, mix(luck)));
    let defence = u64::from(happens(style.attention, !luck));
    let appeal = |&cell: &Cell| {
        let [own, theirs] = board.shapes(cell).map(|shapes| shape_score(shapes) + 1);
        (attack * own + defence * theirs).max(1)
            * (100 + mix(luck ^ u64::from(cell.number())) % style.noise)
    };
    board.in_play(board.legal(board.free())).max_by_key(appeal)
}

/// The sum of a cell's four shapes, and more where two of them meet.
fn shape_score(shapes: Shapes) -> u64 {
    const SCORES: [u64; Shape::ALL.len()] =
        [0, 2, 2, 4, 6, 10, 26, 34, 30, 76, 90, 56, 300, 1000, 0, 0];

    let [a, b, c, d] = unpack(shapes).map(|shape| SCORES[shape as usize]);
    a + b + c + d + (a * (b + c + d) + b * (c + d) + c * d) / 40
}
