//! The state of one search, and its budget.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::board::Board;
use super::geometry::Point;
use super::order::Order;
use super::table::Table;

/// Bounds the stack, which holds a board for each ply.
pub const MAX_PLY: u8 = 80;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The positions that may be visited.
    pub budget: u32,
    /// Ends the search early, with a result that is legal and no more.
    pub stop: Option<&'a AtomicBool>,
    /// Whether more than a move is wanted: a rating even of a forced one, and the best line.
    pub is_analysis: bool,
}

pub struct Searcher<'a> {
    pub table: &'a mut Table,
    pub order: Order,
    pub limits: Limits<'a>,
    pub visited: u32,
}

impl<'a> Searcher<'a> {
    pub fn new(table: &'a mut Table, limits: Limits<'a>) -> Self {
        table.clear();
        Self { table, order: Order::new(), limits, visited: 0 }
    }

    /// Plays a move, or gives `None` when the search must end. Callers pass that on, so that
    /// nothing half searched is ever stored or believed.
    pub fn visit(&mut self, board: &mut Board<'_>, point: Point) -> Option<()> {
        if self.visited >= self.limits.budget
            || self.limits.stop.is_some_and(|stop| stop.load(Relaxed))
        {
            return None;
        }
        self.visited += 1;
        board.play(point);
        Some(())
    }
}
