//! The bans once more, word for word as the rules have them, with no code shared with the engine.

use tictactoe::engine::board::Ban;
use tictactoe::engine::{Cell, Position};

type Point = (i32, i32);

const DIRECTIONS: [Point; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A board on which X is Black.
#[derive(Clone)]
pub struct Plain(Vec<u8>);

fn along((row, col): Point, (down, right): Point, steps: i32) -> Point {
    (row + steps * down, col + steps * right)
}

fn index((row, col): Point) -> Option<usize> {
    ((0..15).contains(&row) && (0..15).contains(&col))
        .then(|| usize::try_from(15 * row + col).unwrap())
}

impl Plain {
    pub fn bans_in(position: &Position) -> Vec<(Cell, Ban)> {
        let plain = Self(position.to_string().into_bytes());
        let points = position.variant().cells().zip((0..225).map(|index| (index / 15, index % 15)));
        let free = points.filter(|&(_, point)| plain.has(b'.', point));
        free.filter_map(|(cell, point)| Some((cell, plain.ban(point)?))).collect()
    }

    fn has(&self, symbol: u8, point: Point) -> bool {
        index(point).is_some_and(|index| self.0[index] == symbol)
    }

    fn with(&self, point: Point) -> Self {
        let mut next = self.clone();
        next.0[index(point).unwrap()] = b'X';
        next
    }

    /// The unbroken black stones through `point`.
    fn run(&self, point: Point, way: Point) -> Vec<Point> {
        let is_black = |&steps: &i32| self.has(b'X', along(point, way, steps));
        let first = (1..15).map(|steps| -steps).take_while(is_black).last().unwrap_or(0);
        (first..15).take_while(is_black).map(|steps| along(point, way, steps)).collect()
    }

    fn has_five(&self, point: Point) -> bool {
        DIRECTIONS.iter().any(|&way| self.run(point, way).len() == 5)
    }

    fn free_near(&self, point: Point, way: Point) -> impl Iterator<Item = Point> {
        (-4..=4).map(move |steps| along(point, way, steps)).filter(|&other| self.has(b'.', other))
    }

    /// Four stones through `point`, once for each way in which one more makes them a five.
    fn fours(&self, point: Point, way: Point) -> Vec<Vec<Point>> {
        let four = |fifth: Point| {
            let run = self.with(fifth).run(point, way);
            (run.len() == 5 && run.contains(&fifth))
                .then(|| run.into_iter().filter(|&it| it != fifth).collect())
        };
        self.free_near(point, way).filter_map(four).collect()
    }

    fn has_three(&self, point: Point, way: Point) -> bool {
        self.free_near(point, way).any(|fourth| {
            let next = self.with(fourth);
            let is_straight = next.run(point, way).len() == 4
                && matches!(&*next.fours(point, way), [one, other] if one == other && one.contains(&fourth));
            is_straight && !next.has_five(fourth) && self.ban(fourth).is_none()
        })
    }

    fn ban(&self, point: Point) -> Option<Ban> {
        let next = self.with(point);
        let mut fours: Vec<_> = DIRECTIONS.iter().flat_map(|&way| next.fours(point, way)).collect();
        fours.dedup();
        if next.has_five(point) {
            None
        } else if DIRECTIONS.iter().any(|&way| next.run(point, way).len() > 5) {
            Some(Ban::Overline)
        } else if fours.len() >= 2 {
            Some(Ban::TwoFours)
        } else {
            let threes = DIRECTIONS.iter().filter(|&&way| next.has_three(point, way));
            (threes.count() >= 2).then_some(Ban::TwoThrees)
        }
    }
}
