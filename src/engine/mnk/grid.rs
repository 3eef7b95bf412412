//! The rules of an m,n,k game, written for plainness. The searches have quicker boards of their own.

use std::cmp::Ordering;

use super::bans::ban_at;
use super::lines::{Side, Stones, square_of};
use super::win_rule::WinRule;
use crate::engine::analysis::Reason;
use crate::engine::bits::Bits;
use crate::engine::mark::Mark;
use crate::engine::rules::{Ban, Ending, ImpossiblePosition, Marks, next_mover};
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
    /// The side that moved first. In renju it is Black.
    starter: Mark,
    /// Whether the side that moved last has a line.
    has_line: bool,
}

impl Grid {
    pub const fn empty(variant: Variant, first: Mark) -> Self {
        Self { variant, marks: Marks::EMPTY, next: first, starter: first, has_line: false }
    }

    pub fn new(
        variant: Variant,
        marks: Marks,
        turn: Option<Mark>,
    ) -> Result<Self, ImpossiblePosition> {
        let counts @ [x, o] = Mark::BOTH.map(|mark| marks.of(mark).size());
        let leader = (x != o).then_some(if x > o { Mark::X } else { Mark::O });
        let grid = Self { marks, ..Self::empty(variant, leader.or(turn).unwrap_or(Mark::X)) };
        let has_line = |mark, cells: Bits| grid.runs(mark, cells).next().is_some();
        let lines = Mark::BOTH.map(|mark| has_line(mark, marks.of(mark)));
        let next = next_mover(counts, lines, grid.free().is_empty(), turn)?;
        let (last, cells) = (next.opponent(), marks.of(next.opponent()));
        let has_won = has_line(last, cells);
        if has_won && cells.into_iter().all(|cell| has_line(last, cells - Bits::EMPTY.with(cell))) {
            return Err(ImpossiblePosition::WonTwice(last));
        }
        if has_won && variant.has_bans() && x == o && turn == Some(last) {
            return Err(ImpossiblePosition::WhitePlayedOn);
        }
        Ok(Self { next, starter: leader.unwrap_or(next), has_line: has_won, ..grid })
    }

    /// `stones` has the black ones as X. In renju they go to the side that starts, whichever that is.
    pub fn of_stones(
        variant: Variant,
        stones: Marks,
        turn: Option<Mark>,
    ) -> Result<Self, ImpossiblePosition> {
        let Marks { x: black, o: white } = stones;
        let (turn, black_mark) = match black.size().cmp(&white.size()) {
            _ if !variant.has_bans() => (turn, None),
            Ordering::Less => return Err(ImpossiblePosition::WhiteStarted),
            Ordering::Equal => (turn.or(Some(Mark::X)), turn),
            Ordering::Greater => (turn, turn.map(Mark::opponent)),
        };
        let marks = if black_mark == Some(Mark::O) { Marks { x: white, o: black } } else { stones };
        Self::new(variant, marks, turn)
    }

    pub fn free(&self) -> Bits {
        Bits::up_to(self.variant.cells()) - self.marks.x - self.marks.o
    }

    pub fn legal_moves(&self) -> Bits {
        self.free() - self.bans().map(|(cell, _)| cell).collect()
    }

    /// The free cells that the side to move may not take.
    pub fn bans(&self) -> impl Iterator<Item = (u8, Ban)> + use<> {
        let (variant, free) = (self.variant, self.free());
        let stones = self.rule(self.next).has_bans.then(|| self.stones());
        stones.into_iter().flat_map(move |stones| {
            free.filter_map(move |cell| Some((cell, ban_at(&stones, square_of(variant, cell))?)))
        })
    }

    /// What the side to move would break by taking the free `cell`, if anything.
    pub fn ban(&self, cell: u8) -> Option<Ban> {
        let square = square_of(self.variant, cell);
        self.rule(self.next).has_bans.then(|| ban_at(&self.stones(), square))?
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.has_line {
            return Some(Ending::Won(self.next.opponent()));
        }
        self.free().all(|cell| self.ban(cell).is_some()).then_some(Ending::Draw)
    }

    pub fn winning_lines(&self) -> Vec<Vec<u8>> {
        let last = self.next.opponent();
        self.runs(last, if self.has_line { self.marks.of(last) } else { Bits::EMPTY }).collect()
    }

    pub fn winning_cells(&self, mark: Mark) -> Bits {
        self.free().filter(|&cell| self.completes(mark, cell)).collect()
    }

    /// For a move that is known to be legal.
    pub fn after(&self, cell: u8) -> Self {
        Self {
            marks: self.marks.with(cell, self.next),
            next: self.next.opponent(),
            has_line: self.completes(self.next, cell),
            ..*self
        }
    }

    pub fn reason(&self, cell: u8) -> Reason {
        let (mover, opponent, after) = (self.next, self.next.opponent(), self.after(cell));
        let threats = after.winning_cells(mover);
        if after.has_line {
            Reason::Win
        } else if self.completes(opponent, cell) {
            Reason::Block
        } else if threats.size() >= 2 && after.winning_cells(opponent).is_empty() {
            Reason::Fork
        } else if (threats - self.winning_cells(mover)).is_empty() {
            Reason::Quiet
        } else {
            Reason::Threat
        }
    }

    /// For each place in which `mark` can still make a line: the free cells that it lacks, and those
    /// that would make the line too long.
    pub fn open_lines(&self, mark: Mark) -> impl Iterator<Item = [Bits; 2]> {
        let rule = self.rule(mark);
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
        let mut stones = Stones::NONE;
        for mark in Mark::BOTH {
            for cell in self.marks.of(mark) {
                stones.put(square_of(self.variant, cell), self.side(mark));
            }
        }
        stones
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

    fn completes(&self, mark: Mark, cell: u8) -> bool {
        let (cells, rule) = (self.marks.of(mark), self.rule(mark));
        DIRECTIONS.into_iter().any(|(down, right)| {
            let [ahead, behind] =
                [(down, right), (-down, -right)].map(|way| self.run_after(cells, cell, way));
            rule.wins(behind + 1 + ahead)
        })
    }

    /// Each whole run of `cells` that would win for `mark`.
    fn runs(&self, mark: Mark, cells: Bits) -> impl Iterator<Item = Vec<u8>> {
        starts(cells).filter_map(move |(cell, (down, right))| {
            let length = 1 + self.run_after(cells, cell, (down, right));
            (self.rule(mark).wins(length) && self.run_after(cells, cell, (-down, -right)) == 0)
                .then(|| self.ray(cell, (down, right)).take(length as usize).collect())
        })
    }
}

fn starts(cells: Bits) -> impl Iterator<Item = (u8, Direction)> {
    cells.flat_map(|cell| DIRECTIONS.map(|direction| (cell, direction)))
}
