//! Renju, and exact five beside it.

mod opponent;
mod plain;
mod rules;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use tictactoe::engine::{Cell, Mark, Position, Variant};

use super::{holding, variant};
use crate::numbers;

fn cells(points: &str) -> Vec<Cell> {
    let cell = |point: &str| Variant::RENJU.cell_at(point.parse().unwrap()).unwrap();
    points.split_whitespace().map(cell).collect()
}

/// With X as Black, and stones along the top and the bottom so that `turn` is to move.
fn with_stones(name: &str, black: &str, white: &str, turn: Mark) -> Position {
    let (mut black, mut white) = (numbers(cells(black)), numbers(cells(white)));
    let mut spare = (1..=15).chain(211..=225).step_by(2);
    let lead = usize::from(turn == Mark::O);
    while black.len() != white.len() + lead {
        let short = if black.len() < white.len() + lead { &mut black } else { &mut white };
        short.push(spare.next().unwrap());
    }
    holding(name, &black, &white)
}

/// An unfinished board with a patch of seven by seven in which `free` cells are free and the rest
/// are at random. Around it the board is empty, or `is_full`.
fn with_patch(name: &str, free: usize, is_full: bool, random: &mut StdRng) -> Position {
    loop {
        let [top, left] = [(); 2].map(|()| random.random_range(0..=8));
        let is_inside = |index: &usize| {
            (top..top + 7).contains(&(index / 15)) && (left..left + 7).contains(&(index % 15))
        };
        let (mut inside, mut outside): (Vec<usize>, Vec<usize>) = (0..225).partition(is_inside);
        inside.shuffle(random);
        outside.shuffle(random);

        let pairs = |index: usize| b"XXOO"[(index % 15 + index / 15 * 2) % 4];
        let mut board: Vec<u8> =
            (0..225).map(|index| if is_full { pairs(index) } else { b'.' }).collect();
        let black_share = random.random_range(0.4..0.75);
        for (rank, &index) in inside.iter().enumerate() {
            let stone = if random.random_bool(black_share) { b'X' } else { b'O' };
            board[index] = if rank < free { b'.' } else { stone };
        }
        for index in outside {
            let [x, o] = [b'X', b'O']
                .map(|mark| board.iter().map(|&it| usize::from(it == mark)).sum::<usize>());
            if x != o && x != o + 1 {
                board[index] = if x > o { b'O' } else { b'X' };
            }
        }
        let position = Position::parse(variant(name), str::from_utf8(&board).unwrap(), None);
        if let Some(position) = position.ok().filter(|position| position.turn().is_some()) {
            return position;
        }
    }
}
