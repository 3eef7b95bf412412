//! Which moves are worth trying, and in which order.

use super::board::Board;
use super::evaluator::Evaluator;
use super::pattern::Threat;
use crate::engine::board::{Cell, CellSet, PerCell};
use crate::engine::search::{Node, PLY, Rank, Score, ScoredMove, vectorised};

impl Board<'_> {
    /// The legal moves worth trying first, and the rest of those that may avoid a loss.
    pub fn candidates(&self) -> (CellSet, CellSet) {
        let replies = if self.theirs().has(Threat::Five) {
            self.legal(self.theirs().cells(Threat::Five))
        } else if self.is_threatened() {
            // Where nothing helps, spoiling one threat at least makes the opponent find the other.
            let replies = self.legal(self.defences() | self.own().cells(Threat::Four));
            replies.or(self.legal(self.theirs().cells(Threat::OpenFour)))
        } else {
            let legal = self.legal(self.free());
            let near = self.in_play(legal);
            return (near, legal - near);
        };
        (
            if replies.is_empty() { self.in_play(self.legal(self.free())) } else { replies },
            CellSet::EMPTY,
        )
    }

    /// The `legal` cells that are near a stone. A game opens in the middle.
    pub fn in_play(&self, legal: CellSet) -> CellSet {
        let is_empty = self.free() == self.geometry.all;
        if is_empty { self.geometry.middle() } else { (self.near() & legal).or(legal) }
    }
}

/// The history of a cell that has refuted everything of late.
const FULL_HISTORY: i32 = 4096;

/// What the nodes of one search have learned about the order of moves.
pub struct MoveOrder {
    /// The untried moves of every ply, so that no node allocates.
    listed: Vec<ScoredMove>,
    /// For each side, how well each cell has done of late.
    history: [PerCell<i32>; 2],
    /// What a full history adds to a move's policy.
    for_history: i32,
}

/// How far one node has come.
pub struct MovePicker {
    /// Where its moves begin in [`MoveOrder::listed`].
    start: usize,
    side: usize,
    /// The table's move. It often ends the node before any other has been rated.
    table_move: Option<Cell>,
    unlisted: CellSet,
    last_resorts: CellSet,
    highest: i32,
    tried: u16,
}

impl MoveOrder {
    pub fn new(for_history: i32) -> Self {
        Self { listed: Vec::with_capacity(1024), history: Default::default(), for_history }
    }

    pub const fn change_sides(&mut self) {
        self.history.swap(0, 1);
    }

    pub fn open(&self, board: &Board<'_>, ply: u8, table_move: Option<Cell>) -> MovePicker {
        let (unlisted, last_resorts) = board.candidates();
        let table_move = table_move.filter(|&cell| unlisted.contains(cell));
        let (start, side) = (self.listed.len(), usize::from(ply % 2));
        MovePicker { start, side, table_move, unlisted, last_resorts, highest: i32::MIN, tried: 0 }
    }

    pub fn close(&mut self, picker: &MovePicker) {
        self.listed.truncate(picker.start);
    }

    /// The next move to try. The last resorts come only if `all_lose` so far.
    pub fn next(
        &mut self,
        picker: &mut MovePicker,
        board: &Board<'_>,
        evaluator: &mut Evaluator<'_>,
        all_lose: bool,
    ) -> Option<(Cell, Rank)> {
        let tried = picker.tried;
        picker.tried += 1;
        if let (0, Some(table_move)) = (tried, picker.table_move) {
            return Some((table_move, Rank { tried, gap: 0 }));
        }
        let unlisted = std::mem::take(&mut picker.unlisted);
        self.list(picker, board, evaluator, unlisted);
        if all_lose && self.listed.len() == picker.start {
            let last_resorts = std::mem::take(&mut picker.last_resorts);
            self.list(picker, board, evaluator, last_resorts);
        }
        // Most nodes end after a few moves, so sorting them all would be wasted.
        let left = &self.listed[picker.start..];
        let (best, index) = vectorised(
            #[inline(always)]
            || {
                let best = ScoredMove::best(left)?;
                Some((best, left.iter().position(|&it| it == best)?))
            },
        )?;
        self.listed.swap_remove(picker.start + index);
        Some((best.member(), Rank { tried, gap: picker.highest - best.score() }))
    }

    /// A cell that refutes a move in one line is likely to in others.
    pub fn learn(&mut self, node: Node, cell: Cell, score: Score) {
        let history = &mut self.history[usize::from(node.ply % 2)][cell];
        let weight = i32::from((node.depth + PLY).min(12 * PLY));
        let (aim, inertia) =
            if score >= node.beta { (FULL_HISTORY, 1024) } else { (-FULL_HISTORY, 2048) };
        *history += (aim - *history) * weight / inertia;
    }

    fn list(
        &mut self,
        picker: &mut MovePicker,
        board: &Board<'_>,
        evaluator: &mut Evaluator<'_>,
        cells: CellSet,
    ) {
        if cells.is_empty() {
            return;
        }
        let history = &self.history[picker.side];
        evaluator.rate(
            board,
            cells,
            #[inline(always)]
            |cell, policy| {
                let policy = policy + history[cell] * self.for_history / FULL_HISTORY;
                picker.highest = picker.highest.max(policy);
                if Some(cell) != picker.table_move {
                    self.listed.push(ScoredMove::new(cell, policy));
                }
            },
        );
    }
}
