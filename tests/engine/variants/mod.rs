//! Every other variant, checked against [`brute`] wherever that can see to the end.

mod brute;
mod coaching;
mod levels;
mod notation;
mod renju;
mod rules;
mod searched;
mod solved;
mod ultimate;

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tictactoe::engine::Mark;
use tictactoe::engine::variants::{History, Position, Variant};

fn variant(name: &str) -> Variant {
    name.parse().unwrap()
}

fn played(name: &str, cells: &[u8]) -> Position {
    let start = Position::empty(variant(name), Mark::X);
    cells.iter().fold(start, |position, &cell| position.play(cell).unwrap())
}

fn game(name: &str, moves: &str) -> History {
    let mut game = History::new(played(name, &[]));
    game.play_list(moves).unwrap();
    game
}

/// With these cells taken by X and by O.
fn holding(name: &str, x: &[u8], o: &[u8]) -> Position {
    let symbol =
        |cell| [('X', x), ('O', o)].iter().find(|it| it.1.contains(&cell)).map_or('.', |it| it.0);
    let board: String = (1..=variant(name).cells()).map(symbol).collect();
    Position::parse(variant(name), &board, None).unwrap()
}

/// An unfinished position with so many free cells, in which neither side can win at once.
fn undecided(name: &str, free: usize, random: &mut StdRng) -> Position {
    let goes_on = |position: &Position| {
        position.legal_moves().all(|cell| position.play(cell).unwrap().winning_lines().is_empty())
    };
    let mut attempt = || {
        let mut position = played(name, &[]);
        while position.legal_moves().count() > free {
            let mut tries =
                std::iter::repeat_with(|| position.legal_moves().choose(random)).take(40);
            position = tries.find_map(|cell| position.play(cell?).ok().filter(goes_on))?;
        }
        Some(position)
    };
    (0..10_000).find_map(|_| attempt()).unwrap_or_else(|| panic!("{name} ends sooner"))
}
