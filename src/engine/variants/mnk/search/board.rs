//! A position with all that the search asks of it kept up to date.
//!
//! A move changes only the cells in line with it. It notes what they were, so that it can be undone.

use super::classifier::Reading;
use super::geometry::Geometry;
use super::pattern::{Pattern, Shapes, Threat};
use super::threat_map::{ThreatMap, Threats};
use crate::engine::board::luck::mix;
use crate::engine::board::{Cell, CellSet, Mark, PerCell};
use crate::engine::search::vectorised;
use crate::engine::variants::mnk::bans::ban_at;
use crate::engine::variants::mnk::grid::Grid;
use crate::engine::variants::mnk::lines::{Crossing, Side, Stones, step};

#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    state: State,
    stones: Stones,
    spots: PerCell<Spot>,
    /// The state before each move that can be undone.
    earlier: Vec<State>,
    /// The spots as they were before those moves.
    changes: Vec<(Cell, Spot)>,
}

/// What is small enough to be copied for each move.
#[derive(Clone, Copy, Default)]
struct State {
    threats: ThreatMap,
    held: [CellSet; 2],
    /// The cells near a stone, free or not.
    near: CellSet,
    hash: u64,
    last: [Option<Cell>; 2],
    mover: Side,
    /// The length of [`Board::changes`].
    changes: usize,
}

/// What each side would make on one cell. On a cell that is taken, neither makes anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// For each direction.
    pub readings: [[Reading; 2]; 4],
    shapes: [Shapes; 2],
    pub patterns: [Pattern; 2],
}

impl<'a> Board<'a> {
    pub fn new(grid: &Grid, geometry: &'a Geometry) -> Self {
        let mover = grid.side(grid.mover);
        let mut board = Self {
            geometry,
            state: State { mover, hash: if mover == 0 { 0 } else { !0 }, ..State::default() },
            stones: Stones::none(geometry.variant),
            spots: PerCell::default(),
            earlier: Vec::new(),
            changes: Vec::new(),
        };
        for mark in Mark::BOTH {
            grid.marks.of(mark).for_each(|cell| board.put(cell, grid.side(mark)));
        }
        for cell in board.free() {
            for (direction, at) in geometry.sites[cell].crossings.into_iter().enumerate() {
                board.reread(cell, direction, board.stones.along(at.line), at.place);
            }
        }
        board.state.threats.settle();
        board
    }

    pub fn play(&mut self, cell: Cell) {
        vectorised(
            #[inline(always)]
            || {
                self.earlier.push(self.state);
                self.put(cell, self.state.mover);
                self.reread_around(cell);
                let state = &mut self.state;
                (state.last, state.changes) = ([state.last[1], Some(cell)], self.changes.len());
                (state.mover, state.hash) = (state.mover ^ 1, !state.hash);
            },
        );
    }

    /// Takes back the last move that was [played](Self::play).
    pub fn undo(&mut self) {
        vectorised(
            #[inline(always)]
            || {
                let (Some(earlier), Some(cell)) = (self.earlier.last(), self.state.last[1]) else {
                    return;
                };
                self.state = *earlier;
                self.earlier.pop();
                self.stones.toggle(self.geometry.sites[cell].crossings, self.state.mover);
                for &(cell, spot) in &self.changes[self.state.changes..] {
                    self.spots[cell] = spot;
                }
                self.changes.truncate(self.state.changes);
            },
        );
    }

    /// Gives the turn to the other side. A second pass gives it back.
    pub const fn pass(&mut self) {
        (self.state.mover, self.state.hash) = (self.state.mover ^ 1, !self.state.hash);
    }

    pub const fn mover(&self) -> Side {
        self.state.mover & 1
    }

    pub const fn hash(&self) -> u64 {
        self.state.hash
    }

    /// Each side's cells.
    pub const fn held(&self) -> [CellSet; 2] {
        self.state.held
    }

    #[inline]
    pub fn free(&self) -> CellSet {
        self.geometry.all - self.state.held[0] - self.state.held[1]
    }

    /// The free cells that are near a stone.
    #[inline]
    pub fn near(&self) -> CellSet {
        self.state.near - self.state.held[0] - self.state.held[1]
    }

    /// The mover's last stone and the opponent's, if they were played since the board was set up.
    pub const fn last(&self) -> [Option<Cell>; 2] {
        self.state.last
    }

    /// Whether the mover is Black in renju.
    pub const fn has_bans(&self) -> bool {
        self.geometry.variant.has_bans() && self.mover() == 0
    }

    /// The free `cells` that the mover may take.
    #[inline]
    pub fn legal(&self, cells: CellSet) -> CellSet {
        if !self.has_bans() {
            return cells;
        }
        let suspects = cells & self.own().cells(Threat::Double);
        cells - suspects.filter(|&cell| ban_at(&self.stones, cell).is_some()).collect()
    }

    /// Whether the mover may take the free `cell`.
    #[inline]
    pub fn allows(&self, cell: Cell) -> bool {
        let is_suspect = self.has_bans() && self.patterns(cell)[0].makes(Threat::Double);
        !is_suspect || ban_at(&self.stones, cell).is_none()
    }

    /// The threats that the mover could make.
    pub const fn own(&self) -> Threats<'_> {
        self.state.threats.of(self.mover())
    }

    pub const fn theirs(&self) -> Threats<'_> {
        self.state.threats.of(self.mover() ^ 1)
    }

    #[inline]
    pub fn spot(&self, cell: Cell) -> &Spot {
        &self.spots[cell]
    }

    /// The mover's shapes on `cell`, and the opponent's.
    #[inline]
    pub fn shapes(&self, cell: Cell) -> [Shapes; 2] {
        let shapes = &self.spots[cell].shapes;
        [shapes[self.mover()], shapes[self.mover() ^ 1]]
    }

    #[inline]
    pub fn patterns(&self, cell: Cell) -> [Pattern; 2] {
        let patterns = &self.spots[cell].patterns;
        [patterns[self.mover()], patterns[self.mover() ^ 1]]
    }

    #[inline(always)]
    fn put(&mut self, cell: Cell, side: Side) {
        let state = &mut self.state;
        state.held[side & 1].toggle(cell);
        state.near = state.near | self.geometry.surroundings[cell].near;
        state.hash ^= mix(u64::from(cell.number()) << 1 | side as u64);
        self.stones.toggle(self.geometry.sites[cell].crossings, side);
    }

    /// Brings the spots up to date with a new stone on `cell`.
    #[inline(always)]
    fn reread_around(&mut self, cell: Cell) {
        let taken = std::mem::take(&mut self.spots[cell]);
        self.changes.push((cell, taken));
        self.state.threats.update(cell, taken.patterns, Spot::default().patterns);

        let (geometry, reach) = (self.geometry, self.geometry.classifier.reach());
        for direction in 0..4 {
            let Crossing { line, place } = geometry.sites[cell].crossings[direction];
            let stones = self.stones.along(line);
            let within_reach = ((2 << (2 * reach)) - 1) << (place - reach);
            let mut free = within_reach & !(stones[0] | stones[1]);
            while free != 0 {
                let other_place = free.trailing_zeros().to_le_bytes()[0];
                free &= free - 1;
                let other = step(cell, geometry.strides[direction], place, other_place);
                self.changes.push((other, self.spots[other]));
                self.reread(other, direction, stones, other_place);
            }
        }
        self.state.threats.settle();
    }

    #[inline(always)]
    fn reread(&mut self, cell: Cell, direction: usize, line: [u64; 2], place: u8) {
        let (spot, shift) = (&mut self.spots[cell], 4 * direction);
        let (readings, old) = (self.geometry.classifier.read(line, place), spot.patterns);
        let shapes =
            |side: usize| spot.shapes[side] & !(15 << shift) | readings[side].shape() << shift;
        let shapes = [shapes(0), shapes(1)];
        let pattern = |side: usize| self.geometry.patterns[side][usize::from(shapes[side])];
        let patterns = [pattern(0), pattern(1)];
        (spot.readings[direction], spot.shapes, spot.patterns) = (readings, shapes, patterns);
        self.state.threats.update(cell, old, patterns);
    }
}

#[cfg(test)]
pub mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::engine::analysis::explanation::OfLines;
    use crate::engine::board::Rules;

    /// Plays and undoes random moves on a board of `variant`, and checks the board after each.
    pub fn wander(variant: &str, mut check: impl FnMut(&Board<'_>, &Grid)) {
        let (variant, mut random) = (variant.parse().unwrap(), StdRng::seed_from_u64(1));
        let (geometry, mut path) = (Geometry::new(variant, 0), vec![Grid::empty(variant, Mark::X)]);
        let mut board = Board::new(&path[0], &geometry);
        for _ in 0..250 {
            let grid = *path.last().unwrap();
            if grid.ending().is_some() || path.len() > 1 && random.random_bool(0.2) {
                path.pop();
                board.undo();
            } else {
                let cell = grid.legal_moves().choose(&mut random).unwrap();
                path.push(grid.after(cell));
                board.play(cell);
            }
            check(&board, path.last().unwrap());
        }
    }

    /// The readings of `cell`, off the plain board.
    fn readings_at(grid: &Grid, geometry: &Geometry, cell: Cell) -> [[Reading; 2]; 4] {
        let (row, col) = grid.variant.row_and_col(cell);
        [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(down, right): (i8, i8)| {
            let line = Mark::BOTH.map(|side| {
                let is_held = |&step: &i8| {
                    let (row, col) = (
                        row.wrapping_add_signed(step * down),
                        col.wrapping_add_signed(step * right),
                    );
                    grid.variant.cell(row, col).is_none_or(|it| grid.marks.of(side).contains(it))
                };
                (-20..=20).filter(is_held).map(|step| 1 << (step + 20)).sum()
            });
            geometry.classifier.read(line, 20)
        })
    }

    fn assert_mirrors(board: &Board<'_>, grid: &Grid) {
        let fresh = Board::new(grid, board.geometry);
        assert_eq!(board.free(), grid.free_cells());
        assert_eq!(board.legal(board.free()), grid.legal_moves());
        assert_eq!((board.near(), board.hash()), (fresh.near(), fresh.hash()));
        assert_eq!(board.own().cells(Threat::Five), grid.winning_cells(grid.mover));
        assert_eq!(board.theirs().cells(Threat::Five), grid.winning_cells(grid.mover.opponent()));
        for cell in board.free() {
            assert_eq!(board.spot(cell).readings, readings_at(grid, board.geometry, cell));
        }
        for cell in grid.variant.cells() {
            assert_eq!(board.spot(cell), fresh.spot(cell), "{cell} in {grid:?}");
        }
        for threat in [Threat::Five, Threat::OpenFour, Threat::Four, Threat::Double] {
            for (side, threats) in [board.own(), board.theirs()].into_iter().enumerate() {
                let makes = |&cell: &Cell| board.patterns(cell)[side].makes(threat);
                let expected: CellSet = grid.variant.cells().filter(makes).collect();
                assert_eq!(
                    (threats.cells(threat), threats.has(threat)),
                    (expected, !expected.is_empty())
                );
            }
        }
    }

    #[test]
    fn after_any_moves_and_undos_it_equals_one_built_from_scratch() {
        let sizes = ["5x5x4", "3x8x3", "20x4x4", "9x12x6", "12x12x9", "20x20x5", "3x20x20"];
        for variant in sizes.into_iter().chain(["gomoku-exact", "renju"]) {
            wander(variant, assert_mirrors);
        }
    }
}
