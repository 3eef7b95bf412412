//! Playing games.

use std::time::{Duration, Instant};

use rayon::iter::{ParallelBridge, ParallelIterator};
use tictactoe::engine::variants::{Position, Searcher, Strength, Variant};
use tictactoe::engine::{Ending, Level, Mark};

use crate::tally::Tally;

pub trait Player {
    /// `moves` made `position`. `seed` is the game's.
    fn choose(&mut self, position: &Position, moves: &[u8], seed: u32) -> u8;

    fn new_game(&mut self) {}
}

pub struct Ai {
    level: Level,
    strength: Option<Strength>,
    searcher: Searcher,
}

pub fn searcher(budget: Option<u32>) -> Searcher {
    budget.map_or_else(Searcher::new, Searcher::with_budget)
}

impl Ai {
    pub fn new(level: Level, budget: Option<u32>) -> Self {
        Self { level, strength: None, searcher: searcher(budget) }
    }

    /// Below strength 1 comes `easy`.
    pub fn at(strength: u8, budget: Option<u32>) -> Self {
        Self { strength: Strength::new(strength), ..Self::new(Level::Easy, budget) }
    }
}

impl Player for Ai {
    fn choose(&mut self, position: &Position, _: &[u8], seed: u32) -> u8 {
        match self.strength {
            Some(strength) => self.searcher.choose_at(position, strength, seed).unwrap(),
            None => self.searcher.choose(position, self.level, seed).unwrap(),
        }
    }
}

pub fn is_ultimate(variant: Variant) -> bool {
    after(variant, &[]).small_boards().is_some()
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

pub fn after(variant: Variant, moves: &[u8]) -> Position {
    moves
        .iter()
        .fold(Position::empty(variant, Mark::X), |position, &cell| position.play(cell).unwrap())
}

/// As [`play_match`], on all cores, each of which gets its own `players`.
pub fn play_in_parallel<A: Player, B: Player>(
    variant: Variant,
    openings: Vec<Vec<u8>>,
    players: impl Fn() -> (A, B) + Sync + Send,
) -> Tally {
    let play = |(first, second): &mut (A, B), (opening, pair): (Vec<u8>, u32)| {
        play_match(variant, &[opening], 2 * pair, [first, second])
    };
    let pairs = openings.into_iter().zip(0..).par_bridge().map_init(players, play);
    pairs.reduce(Tally::default, Tally::plus)
}

/// Plays each opening with both colours. Each game takes the next seed.
pub fn play_match(
    variant: Variant,
    openings: &[Vec<u8>],
    first_seed: u32,
    mut players: [&mut dyn Player; 2],
) -> Tally {
    let mut tally = Tally::default();
    let games = openings.iter().flat_map(|opening| Mark::BOTH.map(|first| (opening, first)));
    for ((opening, first), seed) in games.zip(first_seed..) {
        let (mut position, mut moves) = (after(variant, opening), opening.clone());
        for player in &mut players {
            player.new_game();
        }
        while let Some(turn) = position.turn() {
            let side = usize::from(turn != first);
            let (cell, took) = timed(|| players[side].choose(&position, &moves, seed));
            tally.times[side].push(took);
            position = position.play(cell).expect("an illegal move");
            moves.push(cell);
        }
        if position.ending() == Some(Ending::Won(first)) {
            tally.wins.push(moves);
        }
        tally.results.push(match position.ending() {
            Some(Ending::Won(winner)) => 2 * u8::from(winner == first),
            _ => 1,
        });
    }
    tally
}
