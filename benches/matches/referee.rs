//! Playing games.

use std::time::{Duration, Instant};

use rayon::iter::{ParallelBridge, ParallelIterator};
use tictactoe::engine::{
    Ai, Cell, Ending, Level, Limits, Mark, Position, Searcher, Strength, Variant,
};

use crate::tally::Tally;

pub trait Player {
    /// `moves` made `position`. `seed` is the game's.
    fn choose(&mut self, position: &Position, moves: &[Cell], seed: u32) -> Cell;

    fn new_game(&mut self) {}
}

/// The limits that `--budget` asks for.
pub fn limits(budget: Option<u32>) -> Limits<'static> {
    Limits { positions: budget, ..Limits::default() }
}

/// One of the engine's own AIs.
pub struct BuiltIn {
    ai: Ai,
    limits: Limits<'static>,
    searcher: Searcher,
}

impl BuiltIn {
    pub fn new(level: Level, budget: Option<u32>) -> Self {
        Self { ai: Ai::new(level, 0), limits: limits(budget), searcher: Searcher::new() }
    }

    /// Below strength 1 comes `easy`.
    pub fn at(strength: u8, budget: Option<u32>) -> Self {
        let easy = Self::new(Level::Easy, budget);
        Self { ai: Strength::new(strength).map_or(easy.ai, |it| Ai::expert(it, 0)), ..easy }
    }
}

impl Player for BuiltIn {
    fn choose(&mut self, position: &Position, _: &[Cell], seed: u32) -> Cell {
        let ai = Ai { seed: Some(seed), ..self.ai };
        self.searcher.search(position, ai, self.limits).unwrap().cell
    }
}

/// Plays the best move of an analysis of so many positions.
pub struct Analyst(Searcher, u32);

impl Analyst {
    pub const fn new(positions: u32) -> Self {
        Self(Searcher::new(), positions)
    }
}

impl Player for Analyst {
    fn choose(&mut self, position: &Position, _: &[Cell], _: u32) -> Cell {
        self.0.analyse(position, Limits::positions(self.1)).moves[0].cell
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

pub fn after(variant: Variant, moves: &[Cell]) -> Position {
    moves
        .iter()
        .fold(Position::empty(variant, Mark::X), |position, &cell| position.play(cell).unwrap())
}

/// As [`play_match`], on all cores, each of which gets its own `players`.
pub fn play_in_parallel<A: Player, B: Player>(
    variant: Variant,
    openings: Vec<Vec<Cell>>,
    players: impl Fn() -> (A, B) + Sync + Send,
) -> Tally {
    let play = |(first, second): &mut (A, B), (opening, pair): (Vec<Cell>, u32)| {
        play_match(variant, &[opening], 2 * pair, [first, second])
    };
    let pairs = openings.into_iter().zip(0..).par_bridge().map_init(players, play);
    pairs.reduce(Tally::default, Tally::plus)
}

/// Plays each opening with both colours. Each game takes the next seed.
pub fn play_match(
    variant: Variant,
    openings: &[Vec<Cell>],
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
