//! Renju's forbidden points, against those of a program that knows `YXSHOWFORBID`.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::engine::{Cell, Mark, Position, Variant};

use crate::program::Program;

const RENJU: Variant = Variant::RENJU;

pub fn compare(command: &[String], boards: usize) {
    let (mut program, mut random) = (Program::start(command), StdRng::seed_from_u64(1));
    program.tell("START 15\nINFO rule 4");
    let (mut points, mut differences) = (0, 0);
    for (position, moves) in std::iter::repeat_with(|| crowded(&mut random)).flatten().take(boards)
    {
        program.tell("YXBOARD");
        for (&cell, owner) in moves.iter().zip([1, 2].into_iter().cycle()) {
            let (row, col) = RENJU.row_and_col(cell);
            program.tell(&format!("{},{},{owner}", col - 1, row - 1));
        }
        program.tell("DONE\nYXSHOWFORBID");
        let answer =
            std::iter::repeat_with(|| program.line()).find(|line| line.starts_with("FORBID"));
        let digits: Vec<u8> =
            answer.unwrap().bytes().filter(u8::is_ascii_digit).map(|it| it - b'0').collect();
        let cell = |&[x_tens, x, y_tens, y]: &[u8; 4]| {
            RENJU.cell(10 * y_tens + y + 1, 10 * x_tens + x + 1).unwrap()
        };
        let mut theirs: Vec<Cell> = digits.as_chunks().0.iter().map(cell).collect();
        theirs.sort_unstable();

        let ours: Vec<Cell> = position.forbidden().map(|(cell, _)| cell).collect();
        points += ours.len();
        if ours != theirs {
            differences += 1;
            println!("{}ours are {ours:?}, and the other's {theirs:?}", position.drawing());
        }
    }
    println!("{differences} of {boards} boards differ; they have {points} forbidden points");
}

/// Black is to move, and has played within a patch of nine by nine. White has played anywhere.
fn crowded(random: &mut StdRng) -> Option<(Position, Vec<Cell>)> {
    let [top, left] = [(); 2].map(|()| random.random_range(1..=7));
    let (mut position, mut moves) = (Position::empty(RENJU, Mark::X), Vec::new());
    for _ in 0..2 * random.random_range(12..=32) {
        let is_in_reach = |&cell: &Cell| {
            let (row, col) = RENJU.row_and_col(cell);
            moves.len() % 2 == 1 || (top..top + 9).contains(&row) && (left..left + 9).contains(&col)
        };
        let cell =
            *position.legal_moves().filter(is_in_reach).collect::<Vec<_>>().choose(random)?;
        position = position.play(cell).unwrap();
        moves.push(cell);
    }
    position.turn().map(|_| (position, moves))
}
