//! A player who only extends its own lines and blocks fours, as people do in their first games.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use tictactoe::engine::{Cell, Mark, Position};

use crate::referee::Player;

pub struct Beginner;

impl Player for Beginner {
    fn choose(&mut self, position: &Position, moves: &[Cell], seed: u32) -> Cell {
        let (own, five) = (position.turn().unwrap(), position.variant().in_a_row());
        let mut cells: Vec<Cell> = position.legal_moves().collect();
        cells.shuffle(&mut StdRng::seed_from_u64(u64::from(seed) << 16 | moves.len() as u64));
        let appeal = |&cell: &Cell| {
            let [ours, theirs] =
                [own, own.opponent()].map(|mark| longest_run(position, cell, mark));
            (ours >= five, theirs >= five, ours)
        };
        cells.into_iter().max_by_key(appeal).unwrap()
    }
}

/// The longest unbroken run that `mark` would make on `cell`, of those that have room to win.
fn longest_run(position: &Position, cell: Cell, mark: Mark) -> u8 {
    let variant = position.variant();
    let (row, col) = variant.row_and_col(cell);
    let run = |(down, right): (i8, i8)| {
        let count = |is_part: &dyn Fn(Option<Mark>) -> bool| {
            let at = |step: i8| {
                variant.cell(
                    row.checked_add_signed(step * down)?,
                    col.checked_add_signed(step * right)?,
                )
            };
            let reach = |way: i8| {
                (1..)
                    .map_while(|step| at(way * step))
                    .take_while(|&it| is_part(position.get(it)))
                    .count()
            };
            u8::try_from(1 + reach(1) + reach(-1)).unwrap()
        };
        let has_room = count(&|held| held != Some(mark.opponent())) >= variant.in_a_row();
        if has_room { count(&|held| held == Some(mark)) } else { 0 }
    };
    [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().map(run).max().unwrap()
}
