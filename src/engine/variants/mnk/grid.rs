//! The rules of an m,n,k game, written for plainness. The searches have quicker boards of their own.

use super::bans::ban_at;
use super::lines::{Side, Stones, crossings};
use super::win_rule::WinRule;
use crate::engine::analysis::explanation::OfLines;
use crate::engine::board::{Ban, Cell, CellSet, Ending, IllegalMove, Mark, Marks, PositionError};
use crate::engine::board::{Rules, Variant, infer_mover};

/// A step in rows and one in columns.
type Direction = (i8, i8);

/// In the order of the second cell of a line from any one first cell.
const DIRECTIONS: [Direction; 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

/// A position of an m,n,k game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub variant: Variant,
    pub marks: Marks,
    /// The side that did not move last.
    pub mover: Mark,
    /// The side that moved first. In renju it is Black.
    starter: Mark,
    /// Whether the side that moved last has a line.
    has_line: bool,
}

impl Grid {
    pub const fn empty(variant: Variant, first: Mark) -> Self {
        Self { variant, marks: Marks::EMPTY, mover: first, starter: first, has_line: false }
    }

    pub fn new(variant: Variant, marks: Marks, turn: Option<Mark>) -> Result<Self, PositionError> {
        let counts @ [x, o] = marks.counts();
        let leader = (x != o).then_some(if x > o { Mark::X } else { Mark::O });
        let grid = Self { marks, ..Self::empty(variant, leader.or(turn).unwrap_or(Mark::X)) };
        let has_line = |mark, cells: CellSet| grid.runs(mark, cells).next().is_some();
        let lines = Mark::BOTH.map(|mark| has_line(mark, marks.of(mark)));
        let mover = infer_mover(counts, lines, grid.free_cells().is_empty(), turn)?;
        let (last, cells) = (mover.opponent(), marks.of(mover.opponent()));
        let has_won = has_line(last, cells);
        if has_won && cells.into_iter().all(|cell| has_line(last, cells - CellSet::only(cell))) {
            return Err(PositionError::WonTwice(last));
        }
        if has_won && variant.has_bans() && x == o && turn == Some(last) {
            return Err(PositionError::WhitePlayedOn);
        }
        Ok(Self { mover, starter: leader.unwrap_or(mover), has_line: has_won, ..grid })
    }

    /// The free cells that the side to move may not take.
    pub fn bans(&self) -> impl Iterator<Item = (Cell, Ban)> + use<> {
        let free = self.free_cells();
        let stones = self.rule(self.mover).has_bans.then(|| self.stones());
        stones.into_iter().flat_map(move |stones| {
            free.filter_map(move |cell| Some((cell, ban_at(&stones, cell)?)))
        })
    }

    /// For each place in which `mark` can still make a line: the free cells that it lacks, and those
    /// that would make the line too long.
    pub fn open_lines(&self, mark: Mark) -> impl Iterator<Item = [CellSet; 2]> {
        let rule = self.rule(mark);
        let (all, own) = (CellSet::up_to(self.variant.cell_count()), self.marks.of(mark));
        let is_at_edge = |&(cell, (down, right)): &(Cell, Direction)| {
            self.ray(cell, (-down, -right)).nth(1).is_none()
        };
        starts(all).filter(is_at_edge).flat_map(move |(cell, direction)| {
            let line = move || self.ray(cell, direction).zip(0_u8..);
            let bits = |cells: CellSet| -> u64 {
                line().filter(|&(cell, _)| cells.contains(cell)).map(|(_, place)| 1 << place).sum()
            };
            let (held, blocked) = (bits(own), !bits(all - self.marks.of(mark.opponent())));
            let windows = line().filter_map(move |(_, start)| rule.window(start, held, blocked));
            windows.map(move |window| {
                [window, rule.spoilers(window)].map(|places| {
                    let free = places & !held & !blocked;
                    line()
                        .filter(|&(_, place)| free >> place & 1 == 1)
                        .map(|(cell, _)| cell)
                        .collect()
                })
            })
        })
    }

    pub fn side(&self, mark: Mark) -> Side {
        Side::from(mark != self.starter)
    }

    pub fn rule(&self, mark: Mark) -> WinRule {
        WinRule::of(self.variant)[self.side(mark)]
    }

    pub fn stones(&self) -> Stones {
        let mut stones = Stones::none(self.variant);
        for mark in Mark::BOTH {
            for cell in self.marks.of(mark) {
                stones.toggle(crossings(self.variant, cell), self.side(mark));
            }
        }
        stones
    }

    /// The cells from `cell` to the edge.
    fn ray(&self, cell: Cell, (down, right): Direction) -> impl Iterator<Item = Cell> + use<> {
        let variant = self.variant;
        std::iter::successors(Some(cell), move |&cell| {
            let (row, col) = variant.row_and_col(cell);
            variant.cell(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        })
    }

    /// How many of `cells` follow `cell` without a gap.
    fn run_after(&self, cells: CellSet, cell: Cell, direction: Direction) -> u32 {
        self.ray(cell, direction).skip(1).take_while(|&next| cells.contains(next)).map(|_| 1).sum()
    }

    /// Whether `mark` would make a winning line on `cell`.
    pub fn completes(&self, mark: Mark, cell: Cell) -> bool {
        let (cells, rule) = (self.marks.of(mark), self.rule(mark));
        DIRECTIONS.into_iter().any(|(down, right)| {
            let [ahead, behind] =
                [(down, right), (-down, -right)].map(|way| self.run_after(cells, cell, way));
            rule.wins(behind + 1 + ahead)
        })
    }

    /// Each whole run of `cells` that would win for `mark`.
    fn runs(&self, mark: Mark, cells: CellSet) -> impl Iterator<Item = Vec<Cell>> {
        starts(cells).filter_map(move |(cell, (down, right))| {
            let length = 1 + self.run_after(cells, cell, (down, right));
            (self.rule(mark).wins(length) && self.run_after(cells, cell, (-down, -right)) == 0)
                .then(|| self.ray(cell, (down, right)).take(length as usize).collect())
        })
    }
}

impl Rules for Grid {
    fn variant(&self) -> Variant {
        self.variant
    }

    fn marks(&self) -> Marks {
        self.marks
    }

    fn mover(&self) -> Mark {
        self.mover
    }

    fn ending(&self) -> Option<Ending> {
        if self.has_line {
            return Some(Ending::Won(self.mover.opponent()));
        }
        self.free_cells().all(|cell| self.ban(cell).is_some()).then_some(Ending::Draw)
    }

    fn winning_lines(&self) -> Vec<Vec<Cell>> {
        let last = self.mover.opponent();
        self.runs(last, if self.has_line { self.marks.of(last) } else { CellSet::EMPTY }).collect()
    }

    fn legal_moves(&self) -> CellSet {
        self.free_cells() - self.bans().map(|(cell, _)| cell).collect()
    }

    fn after(&self, cell: Cell) -> Self {
        Self {
            marks: self.marks.with(cell, self.mover),
            mover: self.mover.opponent(),
            has_line: self.completes(self.mover, cell),
            ..*self
        }
    }

    fn check_move(&self, cell: Cell) -> Result<(), IllegalMove> {
        if !self.free_cells().contains(cell) {
            return Err(IllegalMove::Occupied(cell));
        }
        self.ban(cell).map_or(Ok(()), |ban| Err(IllegalMove::Forbidden { cell, ban }))
    }
}

impl OfLines for Grid {
    fn winning_cells(&self, mark: Mark) -> CellSet {
        self.free_cells().filter(|&cell| self.completes(mark, cell)).collect()
    }

    fn ban(&self, cell: Cell) -> Option<Ban> {
        self.rule(self.mover).has_bans.then(|| ban_at(&self.stones(), cell))?
    }
}

/// Each of `cells` with each direction.
fn starts(cells: CellSet) -> impl Iterator<Item = (Cell, Direction)> {
    cells.flat_map(|cell| DIRECTIONS.map(|direction| (cell, direction)))
}
