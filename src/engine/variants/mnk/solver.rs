//! Solving a position with up to 16 free cells: a small board, or the end of a game on a large one.
//!
//! Only the free cells matter, so they are renumbered as the bits of a `u16`, and a line is the set
//! of those that a side still lacks.
//!
//! A position's value to the mover is the number of cells that are free before the winning move. It is
//! negative if the opponent makes that move, and 0 for a draw. So it does not depend on the root.

use std::cmp::Reverse;

use super::bans::ban_at;
use super::grid::Grid;
use super::lines::{Stones, crossings};
use crate::engine::analysis::Outcome;
use crate::engine::board::{Cell, Rules, Variant};
use crate::engine::search::Bounds;

/// With no more free cells than this, a large board is solved too.
const ENDGAME: u16 = 12;

/// A table any larger takes longer to clear than it saves.
const MAX_TABLE_BITS: usize = 15;

/// The weight of a line that lacks no cell. Each cell that it lacks halves it.
const COMPLETE: u32 = 1 << 16;

/// What a legal move leads to.
#[derive(Clone, Copy)]
pub struct SolvedMove {
    pub cell: Cell,
    pub outcome: Outcome,
    pub plies: u8,
    /// The weight of both sides' open lines through the cell.
    pub promise: u32,
}

/// The cells taken since the root, by the side to move and by the other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Taken {
    own: u16,
    theirs: u16,
}

impl Taken {
    const fn after(self, bit: usize) -> Self {
        Self { own: self.theirs, theirs: self.own | 1 << bit }
    }

    /// 0 for the side that is to move at the root, and 1 for the other.
    const fn mover(self) -> usize {
        (self.own | self.theirs).count_ones() as usize % 2
    }
}

/// A place in which one side can still make a line.
#[derive(Clone, Copy)]
struct OpenLine {
    lacking: u16,
    /// Where a mark of the same side would make it too long.
    spoilers: u16,
}

/// What it takes to tell Black's legal moves in renju.
struct Bans {
    stones: Stones,
    /// 0 if Black is to move at the root, and else 1.
    black: usize,
}

/// One side's open lines, summed up.
#[derive(Default)]
struct Prospects {
    winning_cells: u16,
    weight: u32,
}

pub struct Solver {
    /// The cell that each bit stands for.
    cells: Vec<Cell>,
    /// The open lines of the side to move at the root, and then the other's.
    lines: [Vec<OpenLine>; 2],
    bans: Option<Bans>,
    table: Vec<(Taken, Bounds)>,
}

impl Solver {
    pub fn can_solve(grid: &Grid) -> bool {
        grid.variant.is_solved() || grid.free_cells().size() <= ENDGAME
    }

    pub fn new(root: &Grid) -> Self {
        let cells: Vec<Cell> = root.free_cells().take(u16::BITS as usize).collect();
        let lines = [root.mover, root.mover.opponent()].map(|mark| {
            let bit = |cell| cells.iter().position(|&free| free == cell).map_or(0, |bit| 1 << bit);
            let lines = root.open_lines(mark).map(|sets| sets.map(|cells| cells.map(bit).sum()));
            lines.map(|[lacking, spoilers]| OpenLine { lacking, spoilers }).collect()
        });
        let bans = root
            .variant
            .has_bans()
            .then(|| Bans { stones: root.stones(), black: root.side(root.mover) });
        let entries = 1 << MAX_TABLE_BITS.min(cells.len() + 1);
        let table = vec![(Taken::default(), Bounds { least: -i8::MAX, most: i8::MAX }); entries];
        Self { cells, lines, bans, table }
    }

    /// Every legal move at the root, best first.
    pub fn moves(&mut self) -> Vec<SolvedMove> {
        self.moves_in(Taken::default()).into_iter().map(|(_, solved)| solved).collect()
    }

    /// The rest of the game, if both sides play their first move of [`moves`](Self::moves).
    pub fn best_line(&mut self) -> Vec<Cell> {
        self.moves().first().map(|best| self.line_from(best.cell)).unwrap_or_default()
    }

    /// The rest of the game, if the legal move `first` is followed by best play.
    pub fn line_from(&mut self, first: Cell) -> Vec<Cell> {
        let (mut taken, mut line) = (Taken::default(), Vec::new());
        let mut next = self.moves_in(taken).into_iter().find(|(_, solved)| solved.cell == first);
        while let Some((bit, solved)) = next {
            line.push(solved.cell);
            taken = taken.after(bit);
            next = if solved.plies > 1 { self.moves_in(taken).first().copied() } else { None };
        }
        line
    }

    fn moves_in(&mut self, taken: Taken) -> Vec<(usize, SolvedMove)> {
        let (legal, left) = self.legal_moves(taken);
        let (own, _, promise) = self.survey(taken, left);
        let mut rate = |bit| {
            let value = if own.winning_cells >> bit & 1 == 1 {
                left
            } else {
                -self.value(taken.after(bit), -i8::MAX, i8::MAX)
            };
            let plies = if value == 0 { left } else { left + 1 - value.abs() }.unsigned_abs();
            let (cell, outcome) = (self.cells[bit], Outcome::of(value));
            (value, bit, SolvedMove { cell, outcome, plies, promise: promise[bit] })
        };
        let mut moves: Vec<_> = bits(legal).map(&mut rate).collect();
        moves.sort_by_key(|&(value, _, solved)| Reverse((value, solved.promise)));
        moves.into_iter().map(|(_, bit, solved)| (bit, solved)).collect()
    }

    /// Alpha-beta. The result is exact strictly inside the window, and otherwise a bound.
    fn value(&mut self, taken: Taken, alpha: i8, beta: i8) -> i8 {
        let (legal, left) = self.legal_moves(taken);
        let (own, theirs, promise) = self.survey(taken, left);
        if own.winning_cells != 0 {
            return left;
        }
        if legal == 0 {
            return 0;
        }
        let mut untried =
            if theirs.winning_cells == 0 { legal } else { legal & theirs.winning_cells };
        if theirs.winning_cells.count_ones() >= 2 || untried == 0 {
            return 1 - left;
        }
        // Erdős and Selfridge: by always taking the heaviest cell, the side to move stops lines
        // that weigh less than one complete line, and the other side those under half of one.
        // Black in renju may be forbidden that cell, and so is sure to stop none.
        let [mover_stops, other_stops] = match &self.bans {
            None => [COMPLETE, COMPLETE / 2],
            Some(bans) if bans.black == taken.mover() => [1, COMPLETE / 2],
            Some(_) => [COMPLETE, 1],
        };
        let mut bounds = Bounds {
            least: if theirs.weight < mover_stops { 0 } else { 1 - left },
            most: if own.weight < other_stops { 0 } else { left - 2 },
        };
        let key = u32::from(taken.own) << 16 | u32::from(taken.theirs);
        let slot =
            (key.wrapping_mul(0x9E37_79B1) >> (u32::BITS - self.table.len().ilog2())) as usize;
        let (known, known_bounds) = self.table[slot];
        if known == taken {
            bounds = bounds.and(known_bounds);
        }
        if let Some(result) = bounds.cut_off(alpha, beta) {
            return result;
        }

        let (alpha, beta) = bounds.window(alpha, beta);
        let mut best = -i8::MAX;
        while best < beta
            && let Some(bit) = bits(untried).max_by_key(|&bit| promise[bit])
        {
            untried ^= 1 << bit;
            best = best.max(-self.value(taken.after(bit), -beta, -alpha.max(best)));
        }
        self.table[slot] = (taken, bounds.after_search(best, alpha, beta));
        best
    }

    /// The legal moves of the side to move, and how many cells are free.
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 16")]
    fn legal_moves(&self, taken: Taken) -> (u16, i8) {
        let free = ((1_u32 << self.cells.len()) - 1) as u16 & !(taken.own | taken.theirs);
        let mut legal = free;
        if let Some(bans) = self.bans.as_ref().filter(|bans| bans.black == taken.mover()) {
            let mut stones = bans.stones.clone();
            for (side, held) in [taken.own, taken.theirs].into_iter().enumerate() {
                for bit in bits(held) {
                    stones.toggle(crossings(Variant::RENJU, self.cells[bit]), side);
                }
            }
            let allowed = bits(free).filter(|&bit| ban_at(&stones, self.cells[bit]).is_none());
            legal = allowed.map(|bit| 1 << bit).sum();
        }
        (legal, free.count_ones() as i8)
    }

    /// The mover's prospects, the opponent's, and the weight of both on each cell.
    fn survey(&self, taken: Taken, left: i8) -> (Prospects, Prospects, [u32; 16]) {
        let mover = taken.mover();
        let mut promise = [0; 16];
        let mut sum_up = |lines: &[OpenLine], held: u16, blocked: u16, moves: u8| {
            let mut prospects = Prospects::default();
            let open = lines.iter().filter(|it| it.lacking & blocked | it.spoilers & held == 0);
            for lacking in open.map(|line| line.lacking & !held) {
                let count = lacking.count_ones();
                if count <= moves.into() {
                    prospects.winning_cells |= if count == 1 { lacking } else { 0 };
                    prospects.weight += COMPLETE >> count;
                    bits(lacking).for_each(|bit| promise[bit] += COMPLETE >> count);
                }
            }
            prospects
        };
        let left = left.unsigned_abs();
        let own = sum_up(&self.lines[mover], taken.own, taken.theirs, left.div_ceil(2));
        let theirs = sum_up(&self.lines[1 - mover], taken.theirs, taken.own, left / 2);
        (own, theirs, promise)
    }
}

fn bits(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
