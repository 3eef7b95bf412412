//! The rules of an m,n,k game, written for plainness. The searches have quicker boards of their own.

use super::win_rule::WinRule;
use crate::engine::analysis::Reason;
use crate::engine::bits::Bits;
use crate::engine::mark::Mark;
use crate::engine::rules::{Ending, ImpossiblePosition, Marks, next_mover};
use crate::engine::variant::Variant;

/// A step in rows and one in columns.
type Direction = (i8, i8);

/// In the order of the second cell of a line from any one first cell.
const DIRECTIONS: [Direction; 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

/// A board that some game reaches, with the side that did not move last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::engine) struct Grid {
    pub variant: Variant,
    pub marks: Marks,
    pub next: Mark,
    /// Whether the side that moved last has a line.
    has_line: bool,
}

impl Grid {
    pub const fn empty(variant: Variant, first: Mark) -> Self {
        Self { variant, marks: Marks::EMPTY, next: first, has_line: false }
    }

    pub fn new(
        variant: Variant,
        marks: Marks,
        turn: Option<Mark>,
    ) -> Result<Self, ImpossiblePosition> {
        let grid = Self { marks, ..Self::empty(variant, Mark::X) };
        let has_line = |cells: Bits| grid.runs(cells).next().is_some();
        let lines = Mark::BOTH.map(|mark| has_line(marks.of(mark)));
        let counts = Mark::BOTH.map(|mark| marks.of(mark).size());
        let next = next_mover(counts, lines, grid.free().is_empty(), turn)?;
        let last = marks.of(next.opponent());
        if has_line(last) && last.into_iter().all(|cell| has_line(last - Bits::EMPTY.with(cell))) {
            return Err(ImpossiblePosition::WonTwice(next.opponent()));
        }
        Ok(Self { next, has_line: has_line(last), ..grid })
    }

    pub fn free(&self) -> Bits {
        Bits::up_to(self.variant.cells()) - self.marks.x - self.marks.o
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.has_line {
            return Some(Ending::Won(self.next.opponent()));
        }
        self.free().is_empty().then_some(Ending::Draw)
    }

    pub fn winning_lines(&self) -> Vec<Vec<u8>> {
        let cells = if self.has_line { self.marks.of(self.next.opponent()) } else { Bits::EMPTY };
        self.runs(cells).collect()
    }

    pub fn winning_cells(&self, mark: Mark) -> Bits {
        self.free().filter(|&cell| self.completes(self.marks.of(mark), cell)).collect()
    }

    /// For a move that is known to be legal.
    pub fn after(&self, cell: u8) -> Self {
        Self {
            marks: self.marks.with(cell, self.next),
            next: self.next.opponent(),
            has_line: self.completes(self.marks.of(self.next), cell),
            ..*self
        }
    }

    pub fn reason(&self, cell: u8) -> Reason {
        let (mover, opponent, after) = (self.next, self.next.opponent(), self.after(cell));
        let threats = after.winning_cells(mover);
        if after.has_line {
            Reason::Win
        } else if self.completes(self.marks.of(opponent), cell) {
            Reason::Block
        } else if threats.size() >= 2 && after.winning_cells(opponent).is_empty() {
            Reason::Fork
        } else if (threats - self.winning_cells(mover)).is_empty() {
            Reason::Quiet
        } else {
            Reason::Threat
        }
    }

    /// The free cells that `mark` lacks, for each place in which it can still make a line.
    pub fn open_lines(&self, mark: Mark) -> impl Iterator<Item = Bits> {
        let (all, own) = (Bits::up_to(self.variant.cells()), self.marks.of(mark));
        let is_at_edge = |&(cell, (down, right)): &(u8, Direction)| {
            self.ray(cell, (-down, -right)).nth(1).is_none()
        };
        starts(all).filter(is_at_edge).flat_map(move |(cell, direction)| {
            let line = move || self.ray(cell, direction).zip(0_u8..);
            let bits = |cells: Bits| -> u32 {
                line().filter(|&(cell, _)| cells.contains(cell)).map(|(_, place)| 1 << place).sum()
            };
            let (held, blocked) = (bits(own), !bits(all - self.marks.of(mark.opponent())));
            let windows =
                line().filter_map(move |(_, start)| self.rule().window(start, held, blocked));
            windows.map(move |window| {
                let lacking = line().filter(|&(_, place)| (window & !held) >> place & 1 == 1);
                lacking.map(|(cell, _)| cell).collect()
            })
        })
    }

    const fn rule(&self) -> WinRule {
        WinRule::of(self.variant)
    }

    /// The cells from `cell` to the edge.
    fn ray(&self, cell: u8, (down, right): Direction) -> impl Iterator<Item = u8> + use<> {
        let variant = self.variant;
        std::iter::successors(Some(cell), move |&cell| {
            let (row, col) = variant.place(cell);
            variant.cell(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        })
    }

    /// How many of `cells` follow `cell` without a gap.
    fn run_after(&self, cells: Bits, cell: u8, direction: Direction) -> u32 {
        self.ray(cell, direction).skip(1).take_while(|&next| cells.contains(next)).map(|_| 1).sum()
    }

    fn completes(&self, cells: Bits, cell: u8) -> bool {
        DIRECTIONS.into_iter().any(|(down, right)| {
            let [ahead, behind] =
                [(down, right), (-down, -right)].map(|way| self.run_after(cells, cell, way));
            self.rule().wins(behind + 1 + ahead)
        })
    }

    /// Each whole run of `cells` that wins.
    fn runs(&self, cells: Bits) -> impl Iterator<Item = Vec<u8>> {
        starts(cells).filter_map(move |(cell, (down, right))| {
            let length = 1 + self.run_after(cells, cell, (down, right));
            (self.rule().wins(length) && self.run_after(cells, cell, (-down, -right)) == 0)
                .then(|| self.ray(cell, (down, right)).take(length as usize).collect())
        })
    }
}

fn starts(cells: Bits) -> impl Iterator<Item = (u8, Direction)> {
    cells.flat_map(|cell| DIRECTIONS.map(|direction| (cell, direction)))
}
