//! Every other variant, checked against [`brute`] wherever that can see to the end.

mod brute;
mod coaching;
mod levels;
mod misreads;
mod notation;
mod renju;
mod reviews;
mod rules;
mod saved_games;
mod searched;
mod solved;
mod ultimate;

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tictactoe::engine::{
    Ai, Analysis, Cell, History, Level, Limits, Mark, Position, Review, Searcher, Strength, Variant,
};

use crate::{cell, number};

/// A searcher that visits few positions, so that a test can afford many searches.
struct Budgeted {
    searcher: Searcher,
    limits: Limits<'static>,
}

impl Budgeted {
    fn new(positions: u32) -> Self {
        Self { searcher: Searcher::new(), limits: Limits::positions(positions) }
    }

    fn analyse(&mut self, position: &Position) -> Analysis {
        self.searcher.analyse(position, self.limits)
    }

    fn review(&mut self, game: &History) -> Review {
        self.searcher.review(game, self.limits)
    }

    fn choose(&mut self, position: &Position, level: Level, seed: u32) -> Option<Cell> {
        Some(self.searcher.search(position, Ai::new(level, seed), self.limits).ok()?.cell)
    }

    fn choose_at(&mut self, position: &Position, strength: Strength, seed: u32) -> Option<Cell> {
        Some(self.searcher.search(position, Ai::expert(strength, seed), self.limits).ok()?.cell)
    }
}

fn variant(name: &str) -> Variant {
    name.parse().unwrap()
}

fn played(name: &str, cells: &[u8]) -> Position {
    let start = Position::empty(variant(name), Mark::X);
    cells.iter().fold(start, |position, &number| position.play(cell(number)).unwrap())
}

pub fn game(name: &str, moves: &str) -> History {
    let mut game = History::new(played(name, &[]));
    game.play_list(moves).unwrap();
    game
}

/// With these cells taken by X and by O.
fn holding(name: &str, x: &[u8], o: &[u8]) -> Position {
    let symbol =
        |cell| [('X', x), ('O', o)].iter().find(|it| it.1.contains(&cell)).map_or('.', |it| it.0);
    let board: String = variant(name).cells().map(number).map(symbol).collect();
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

fn lines(position: &Position) -> Vec<Vec<u8>> {
    position.winning_lines().into_iter().map(crate::numbers).collect()
}
