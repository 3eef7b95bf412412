//! A position with all that the search asks of it kept up to date.
//!
//! A move changes only the squares in line with it. It is made on a copy, which is quicker than
//! taking it back.

use super::geometry::Geometry;
use super::network::{Accumulator, Network};
use super::pattern::{Pattern, Shapes, Threat};
use super::threat_map::ThreatMap;
use crate::engine::board::Mark;
use crate::engine::board::luck::mix;
use crate::engine::search::{Score, as_evaluation};
use crate::engine::variants::mnk::bans::ban_at;
use crate::engine::variants::mnk::grid::Grid;
use crate::engine::variants::mnk::lines::Squares;
use crate::engine::variants::mnk::lines::{
    MARGIN, Side, Square, Stones, lines_through, square_of, step,
};

#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    pub network: &'a Network,
    pub free: Squares,
    /// The squares near a stone, free or not.
    pub near: Squares,
    pub hash: u64,
    /// The mover's last stone and the opponent's, if they were played since the board was set up.
    pub last: [Option<Square>; 2],
    pub mover: Side,
    stones: Stones,
    /// Each side's shapes on each square. A square that is taken has only dead ones.
    shapes: [[Shapes; 2]; 256],
    patterns: [[Pattern; 2]; 256],
    threats: [ThreatMap; 2],
    /// Each side's sums for the network. They count from the empty board, whatever its size.
    accumulators: [Accumulator; 2],
}

impl<'a> Board<'a> {
    pub fn new(grid: &Grid, geometry: &'a Geometry, network: &'a Network) -> Self {
        let mut board = Self {
            geometry,
            network,
            free: geometry.all,
            near: Squares::EMPTY,
            hash: 0,
            last: [None; 2],
            mover: grid.side(grid.mover),
            stones: Stones::NONE,
            shapes: [[0; 2]; 256],
            patterns: [geometry.patterns.map(|table| table[0]); 256],
            threats: Default::default(),
            accumulators: [[0; _]; 2],
        };
        // The accumulators count from the empty board, so what that adds is dropped.
        let mut dropped = board.accumulators;
        for square in geometry.all {
            for (direction, (line, place)) in lines_through(square).into_iter().enumerate() {
                board.classify(square, direction, board.line(line), MARGIN + place, &mut dropped);
            }
        }
        board.threats.iter_mut().for_each(ThreatMap::settle);
        for mark in Mark::BOTH {
            for cell in grid.marks.of(mark) {
                board.place(square_of(geometry.variant, cell), grid.side(mark));
            }
        }
        board
    }

    pub fn play(&mut self, square: Square) {
        self.place(square, self.mover);
        self.last = [self.last[1], Some(square)];
        self.mover ^= 1;
        self.hash = !self.hash;
    }

    /// Whether the mover is Black in renju.
    pub const fn has_bans(&self) -> bool {
        self.geometry.variant.has_bans() && self.mover == 0
    }

    /// The free `squares` that the mover may take.
    #[inline]
    pub fn legal(&self, squares: Squares) -> Squares {
        if !self.has_bans() {
            return squares;
        }
        let suspects = squares & self.own().squares(Threat::Double);
        squares - suspects.filter(|&square| ban_at(&self.stones, square).is_some()).collect()
    }

    /// Whether the mover may take the free `square`.
    #[inline]
    pub fn allows(&self, square: Square) -> bool {
        let is_suspect = self.has_bans() && self.patterns(square)[0].makes(Threat::Double);
        !is_suspect || ban_at(&self.stones, square).is_none()
    }

    /// The threats that the mover could make.
    pub const fn own(&self) -> &ThreatMap {
        &self.threats[self.mover & 1]
    }

    pub const fn theirs(&self) -> &ThreatMap {
        &self.threats[!self.mover & 1]
    }

    /// The mover's shapes on `square`, and the opponent's.
    pub fn shapes(&self, square: Square) -> [Shapes; 2] {
        [self.mover, !self.mover].map(|side| self.shapes[usize::from(square)][side & 1])
    }

    pub fn patterns(&self, square: Square) -> [Pattern; 2] {
        [self.mover, !self.mover].map(|side| self.patterns[usize::from(square)][side & 1])
    }

    /// A guess at the mover's prospects.
    pub fn evaluation(&self) -> Score {
        as_evaluation(
            self.network
                .evaluate(&self.accumulators[self.mover & 1], &self.accumulators[!self.mover & 1]),
        )
    }

    fn place(&mut self, square: Square, side: Side) {
        self.free.toggle(square);
        self.near = self.near | self.geometry.near[usize::from(square)];
        self.hash ^= mix(u64::from(square) << 1 | side as u64);
        // A copy can stay in registers.
        let mut accumulators = self.accumulators;
        self.set_shapes(square, [0; 2], &mut accumulators);

        self.stones.put(square, side);
        let reach = self.geometry.reach;
        for (direction, (line, place)) in lines_through(square).into_iter().enumerate() {
            let (stones, place) = (self.line(line), MARGIN + place);
            let within_reach = ((2 << (2 * reach)) - 1) << (place - reach);
            let mut free = within_reach & !(stones[0] | stones[1]);
            while free != 0 {
                let other = free.trailing_zeros().to_le_bytes()[0];
                free &= free - 1;
                self.classify(
                    step(square, direction, place, other),
                    direction,
                    stones,
                    other,
                    &mut accumulators,
                );
            }
        }
        self.accumulators = accumulators;
        self.threats.iter_mut().for_each(ThreatMap::settle);
    }

    fn line(&self, line: usize) -> [u64; 2] {
        self.stones.along(line, &self.geometry.walls)
    }

    #[expect(clippy::inline_always, reason = "most of the search's time is spent here")]
    #[inline(always)]
    fn classify(
        &mut self,
        square: Square,
        direction: usize,
        line: [u64; 2],
        place: u8,
        accumulators: &mut [Accumulator; 2],
    ) {
        let (old, found) =
            (self.shapes[usize::from(square)], self.geometry.classifier.shapes(line, place));
        let shift = 4 * direction;
        let new = [0, 1].map(|side| old[side] & !(15 << shift) | (found[side] as Shapes) << shift);
        self.set_shapes(square, new, accumulators);
    }

    #[expect(clippy::inline_always, reason = "most of the search's time is spent here")]
    #[inline(always)]
    fn set_shapes(
        &mut self,
        square: Square,
        shapes: [Shapes; 2],
        accumulators: &mut [Accumulator; 2],
    ) {
        self.shapes[usize::from(square)] = shapes;
        for side in 0..2 {
            let new = self.geometry.patterns[side][usize::from(shapes[side])];
            let old = std::mem::replace(&mut self.patterns[usize::from(square)][side], new);
            let (lost, gained) =
                (&self.network.inputs[old.class()], &self.network.inputs[new.class()]);
            for (index, sum) in accumulators[side].iter_mut().enumerate() {
                *sum = sum.wrapping_sub(lost[index]).wrapping_add(gained[index]);
            }
            self.threats[side].update(square, old, new);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::engine::analysis::explanation::OfLines;
    use crate::engine::board::{Cell, CellSet, Rules};

    /// The shapes that `mark` would make on `cell`, read off the plain board.
    fn shapes_at(grid: &Grid, geometry: &Geometry, cell: Cell, mark: Mark) -> Shapes {
        let (row, col) = grid.variant.row_and_col(cell);
        let shape = |(down, right): (i8, i8)| {
            let line = Mark::BOTH.map(|side| {
                let is_held = |&step: &i8| {
                    let other = (
                        row.wrapping_add_signed(step * down),
                        col.wrapping_add_signed(step * right),
                    );
                    grid.variant
                        .cell(other.0, other.1)
                        .is_none_or(|it| grid.marks.of(side).contains(it))
                };
                (-16..=16).filter(is_held).map(|step| 1 << (step + 16)).sum()
            });
            geometry.classifier.shapes(line, 16)[grid.side(mark)] as Shapes
        };
        [(1, -1), (1, 1), (1, 0), (0, 1)]
            .into_iter()
            .fold(0, |shapes, way| shapes << 4 | shape(way))
    }

    fn assert_mirrors(board: &Board<'_>, grid: &Grid) {
        let (geometry, variant) = (board.geometry, grid.variant);
        let cells =
            |squares: Squares| squares.map(|square| geometry.cell(square)).collect::<CellSet>();
        let empty = Grid::empty(variant, Mark::X);
        assert_eq!(cells(board.free), grid.free_cells());
        assert_eq!(cells(board.legal(board.free)), grid.legal_moves());
        for (side, mark) in [grid.mover, grid.mover.opponent()].into_iter().enumerate() {
            let threats = [board.own(), board.theirs()][side];
            let mut accumulator: Accumulator = [0; _];
            for cell in variant.cells() {
                let (square, is_free) =
                    (square_of(variant, cell), grid.free_cells().contains(cell));
                let shapes = if is_free { shapes_at(grid, geometry, cell, mark) } else { 0 };
                assert_eq!(board.shapes(square)[side], shapes, "{cell} in {grid:?}");
                let [now, at_first] = [shapes, shapes_at(&empty, geometry, cell, mark)]
                    .map(|shapes| geometry.patterns[grid.side(mark)][usize::from(shapes)]);
                assert_eq!(board.patterns(square)[side].class(), now.class());
                for threat in [Threat::Five, Threat::OpenFour, Threat::Four, Threat::Double] {
                    assert_eq!(threats.squares(threat).contains(square), now.makes(threat));
                }
                let [gained, lost] = [now, at_first].map(|it| board.network.inputs[it.class()]);
                accumulator = std::array::from_fn(|i| {
                    accumulator[i].wrapping_add(gained[i]).wrapping_sub(lost[i])
                });
            }
            assert_eq!(board.accumulators[board.mover ^ side], accumulator);
            assert_eq!(cells(threats.squares(Threat::Five)), grid.winning_cells(mark));
        }
        let fresh = Board::new(grid, geometry, board.network);
        assert_eq!((board.near, board.evaluation()), (fresh.near, fresh.evaluation()));
        if board.mover == 0 {
            assert_eq!(board.hash, fresh.hash);
        }
    }

    #[test]
    fn after_any_moves_and_undos_it_equals_one_built_from_scratch() {
        let mut random = StdRng::seed_from_u64(1);
        for name in
            ["gomoku", "5x5x4", "3x8x3", "15x4x4", "9x12x6", "12x12x9", "gomoku-exact", "renju"]
        {
            let variant = name.parse().unwrap();
            let (geometry, start) = (Geometry::new(variant, 0), Grid::empty(variant, Mark::X));
            let network = Network::of(variant);
            // The search takes a move back by returning to its copy from before.
            let mut path = vec![(Board::new(&start, &geometry, network), start)];
            for _ in 0..250 {
                let (mut board, grid) = path.last().cloned().unwrap();
                if grid.ending().is_some() || path.len() > 1 && random.random_bool(0.2) {
                    path.pop();
                } else {
                    let cell = grid.legal_moves().choose(&mut random).unwrap();
                    board.play(square_of(variant, cell));
                    path.push((board, grid.after(cell)));
                }
                let (board, grid) = path.last().unwrap();
                assert_mirrors(board, grid);
            }
        }
    }
}
