//! Handing out a node's moves, the likeliest first.

use super::board::Board;
use super::geometry::Point;
use super::moves::Move;
use super::node::{Node, PLY};
use super::score::Score;
use crate::engine::bits::Bits;

/// The history of a point that has refuted everything of late.
const FULL_HISTORY: i32 = 4096;
/// What a full history adds to a move's urge.
const HISTORY_URGE: i32 = 200;

/// Where a move stands among those of its node.
#[derive(Clone, Copy)]
pub struct Rank {
    /// The moves before it.
    pub tried: u8,
    /// By how much its urge falls short of the highest.
    pub gap: i32,
}

/// What all the nodes of a search share.
pub struct Order {
    /// The untried moves of every ply, so that no node allocates.
    listed: Vec<Move>,
    /// For each side, how well each point has done of late.
    history: [[i32; 256]; 2],
}

/// How far one node has come.
pub struct Picker {
    /// Where its moves begin in [`Order::listed`].
    start: usize,
    side: usize,
    /// The table's move. It often ends the node before any other has been rated.
    hint: Option<Point>,
    unlisted: Bits,
    last_resorts: Bits,
    highest: i32,
    tried: u8,
}

impl Order {
    pub fn new() -> Self {
        Self { listed: Vec::with_capacity(1024), history: [[0; _]; _] }
    }

    pub fn open(&self, board: &Board<'_>, ply: u8, hint: Option<Point>) -> Picker {
        let (unlisted, last_resorts) = board.candidates();
        let hint = hint.filter(|&point| unlisted.contains(point));
        let (start, side) = (self.listed.len(), usize::from(ply % 2));
        Picker { start, side, hint, unlisted, last_resorts, highest: i32::MIN, tried: 0 }
    }

    pub fn close(&mut self, picker: &Picker) {
        self.listed.truncate(picker.start);
    }

    /// The last resorts come only if `all_lose` so far.
    pub fn next(
        &mut self,
        picker: &mut Picker,
        board: &Board<'_>,
        all_lose: bool,
    ) -> Option<(Point, Rank)> {
        let tried = picker.tried;
        picker.tried += 1;
        if let (0, Some(hint)) = (tried, picker.hint) {
            return Some((hint, Rank { tried, gap: 0 }));
        }
        let unlisted = std::mem::take(&mut picker.unlisted);
        self.list(picker, board, unlisted);
        if all_lose && self.listed.len() == picker.start {
            let last_resorts = std::mem::take(&mut picker.last_resorts);
            self.list(picker, board, last_resorts);
        }
        // Sorting would be wasted on most.
        let left = &self.listed[picker.start..];
        let best = left.iter().copied().max()?;
        self.listed.swap_remove(picker.start + left.iter().position(|&it| it == best)?);
        Some((best.point(), Rank { tried, gap: picker.highest - best.urge() }))
    }

    /// A point that refutes a move in one line is likely to in others.
    pub fn learn(&mut self, node: Node, point: Point, score: Score) {
        let history = &mut self.history[usize::from(node.ply % 2)][usize::from(point)];
        let weight = i32::from((node.depth + PLY).min(12 * PLY));
        let (aim, inertia) =
            if score >= node.beta { (FULL_HISTORY, 1024) } else { (-FULL_HISTORY, 2048) };
        *history += (aim - *history) * weight / inertia;
    }

    fn list(&mut self, picker: &mut Picker, board: &Board<'_>, points: Bits) {
        if points.is_empty() {
            return;
        }
        let history = &self.history[picker.side];
        board.rate(points).for_each(|rated| {
            let point = rated.point();
            let urge = rated.urge() + history[usize::from(point)] * HISTORY_URGE / FULL_HISTORY;
            picker.highest = picker.highest.max(urge);
            if Some(point) != picker.hint {
                self.listed.push(Move::new(point, urge));
            }
        });
    }
}
