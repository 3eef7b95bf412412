//! The usual first opponent for ultimate: Monte Carlo tree search by UCT, with random playouts.
//!
//! It has bitboards of its own, since playouts through the library would be unfairly slow.

use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use tictactoe::engine::{Cell, Position, Variant};

use crate::referee::Player;
use crate::small_boards::{cell_at, place_of};

const EXPLORATION: f32 = 1.0;
const FULL: u16 = 0o777;

#[derive(Clone, Copy, Default)]
struct Board {
    held: [[u16; 9]; 2],
    taken: [u16; 2],
    closed: u16,
    target: Option<u8>,
    mover: usize,
}

struct Node {
    played: (u8, u8),
    children: std::ops::Range<usize>,
    visits: f32,
    /// For the side that made the move.
    points: f32,
}

pub struct Mcts {
    allowance: Duration,
    is_majority: bool,
    has_line: [bool; 512],
    /// Room for the moves of one position.
    moves: Vec<(u8, u8)>,
}

impl Mcts {
    pub fn new(variant: Variant, allowance: Duration) -> Self {
        let lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
        let has_line = std::array::from_fn(|set| lines.iter().any(|line| line & !set == 0));
        Self {
            allowance,
            is_majority: variant == Variant::ULTIMATE_MAJORITY,
            has_line,
            moves: Vec::new(),
        }
    }

    fn play(&self, board: &mut Board, (small, place): (u8, u8)) {
        let index = usize::from(small);
        board.held[board.mover][index] |= 1 << place;
        if self.has_line[usize::from(board.held[board.mover][index])] {
            board.taken[board.mover] |= 1 << small;
            board.closed |= 1 << small;
        } else if board.held[0][index] | board.held[1][index] == FULL {
            board.closed |= 1 << small;
        }
        board.target = (board.closed >> place & 1 == 0).then_some(place);
        board.mover ^= 1;
    }

    /// The points of the side that moved last, once the game is over.
    fn result(&self, board: &Board) -> Option<f32> {
        let [last, next] = [board.mover ^ 1, board.mover].map(|side| board.taken[side]);
        let by_count = || 0.5 + 0.5 * f32::from(last.count_ones().cmp(&next.count_ones()) as i8);
        match (self.has_line[usize::from(last)], board.closed) {
            (true, _) => Some(1.0),
            (_, FULL) => Some(if self.is_majority { by_count() } else { 0.5 }),
            _ => None,
        }
    }

    fn list_moves(&mut self, board: &Board) {
        self.moves.clear();
        for small in bits(board.target.map_or(FULL ^ board.closed, |target| 1 << target)) {
            let free = FULL ^ board.held[0][usize::from(small)] ^ board.held[1][usize::from(small)];
            self.moves.extend(bits(free).map(|place| (small, place)));
        }
    }

    /// The points of the side that moved last.
    fn play_out(&mut self, mut board: Board, random: &mut SmallRng) -> f32 {
        let mover = board.mover;
        loop {
            if let Some(points) = self.result(&board) {
                return if board.mover == mover { points } else { 1.0 - points };
            }
            self.list_moves(&board);
            self.play(&mut board, self.moves[random.random_range(0..self.moves.len())]);
        }
    }

    /// One simulation through the node `at`. It gives the points of the side that moved there.
    fn simulate(
        &mut self,
        tree: &mut Vec<Node>,
        at: usize,
        mut board: Board,
        random: &mut SmallRng,
    ) -> f32 {
        let points = if tree[at].visits == 0.0 || self.result(&board).is_some() {
            self.play_out(board, random)
        } else {
            if tree[at].children.is_empty() {
                self.list_moves(&board);
                tree[at].children = tree.len()..tree.len() + self.moves.len();
                tree.extend(self.moves.iter().map(|&played| Node {
                    played,
                    children: 0..0,
                    visits: 0.0,
                    points: 0.0,
                }));
            }
            let log = tree[at].visits.ln();
            let appeal = |Node { visits, points, .. }: &Node| match visits {
                0.0 => f32::MAX,
                _ => points / visits + EXPLORATION * (log / visits).sqrt(),
            };
            let children = tree[at].children.clone().map(|child| (appeal(&tree[child]), child));
            let (_, child) = children.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            self.play(&mut board, tree[child].played);
            1.0 - self.simulate(tree, child, board, random)
        };
        tree[at].visits += 1.0;
        tree[at].points += points;
        points
    }
}

impl Player for Mcts {
    fn choose(&mut self, _: &Position, moves: &[Cell], seed: u32) -> Cell {
        let (started, mut random, mut board) =
            (Instant::now(), SmallRng::seed_from_u64(seed.into()), Board::default());
        for &cell in moves {
            self.play(&mut board, place_of(cell));
        }
        let mut tree = vec![Node { played: (0, 0), children: 0..0, visits: 1.0, points: 0.0 }];
        while tree.len() == 1 || started.elapsed() < self.allowance {
            for _ in 0..100 {
                self.simulate(&mut tree, 0, board, &mut random);
            }
        }
        cell_at(
            tree[tree[0].children.clone()]
                .iter()
                .max_by(|a, b| a.visits.total_cmp(&b.visits))
                .unwrap()
                .played,
        )
    }
}

fn bits(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = u8::try_from(set.trailing_zeros()).ok().filter(|_| set != 0)?;
        set &= set - 1;
        Some(lowest)
    })
}
