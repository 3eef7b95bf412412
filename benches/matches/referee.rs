//! Playing games, and adding up the points and the time.
#![expect(clippy::cast_precision_loss, reason = "counts are far below 2^52")]

use std::fmt;
use std::time::{Duration, Instant};

use tictactoe::engine::variants::{Position, Searcher, Variant};
use tictactoe::engine::{Ending, Level, Mark, Outcome};

/// A win counts as foreseen if it is proved so many plies before the end.
const FORESIGHT: usize = 11;

pub trait Player {
    /// `moves` made `position`. `seed` is the game's.
    fn choose(&mut self, position: &Position, moves: &[u8], seed: u32) -> u8;

    fn new_game(&mut self) {}

    /// Whether it can prove that the side to move wins.
    fn proves_win(&mut self, _: &Position) -> bool {
        false
    }
}

pub struct Ai {
    pub level: Level,
    pub searcher: Searcher,
}

impl Player for Ai {
    fn choose(&mut self, position: &Position, _: &[u8], seed: u32) -> u8 {
        self.searcher.choose(position, self.level, seed).unwrap()
    }

    fn proves_win(&mut self, position: &Position) -> bool {
        self.level == Level::Expert
            && self.searcher.analyse(position).moves[0].outcome == Some(Outcome::Win)
    }
}

/// For the first of two players.
#[derive(Default)]
pub struct Tally {
    /// Half points: 2 for a win.
    pub results: Vec<u8>,
    foreseen: usize,
    times: [Vec<Duration>; 2],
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

/// Plays each opening with both colours.
pub fn play_match(
    variant: Variant,
    openings: &[Vec<u8>],
    mut players: [&mut dyn Player; 2],
) -> Tally {
    let mut tally = Tally::default();
    let games = openings.iter().flat_map(|opening| Mark::BOTH.map(|first| (opening, first)));
    for ((opening, first), seed) in games.zip(0..) {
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
            let earlier = &moves[..moves.len().saturating_sub(FORESIGHT)];
            let is_played = earlier.len() >= opening.len();
            tally.foreseen +=
                usize::from(is_played && players[0].proves_win(&after(variant, earlier)));
        }
        tally.results.push(match position.ending() {
            Some(Ending::Won(winner)) => 2 * u8::from(winner == first),
            _ => 1,
        });
    }
    tally
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = [0, 1, 2]
            .map(|result| self.results.iter().map(|&it| usize::from(it == result)).sum::<usize>());
        // An opening's two games are not independent, so the pairs are the samples.
        let pairs: Vec<f64> =
            self.results.chunks(2).map(|pair| 25.0 * f64::from(pair[0] + pair[1])).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = 1.96 * (variance / count).sqrt();
        write!(f, "{mean:.0}% ± {margin:.0} (+{wins} ={draws} −{losses})")?;
        write!(f, "; {} wins proved {FORESIGHT} plies before the end", self.foreseen)?;
        for (side, mut times) in ["its", "the other's"].into_iter().zip(self.times.clone()) {
            times.sort();
            let mean = times.iter().sum::<Duration>().div_f64(times.len() as f64);
            write!(f, "; {side} moves take {mean:.1?}, p90 {:.1?}", times[times.len() * 9 / 10])?;
        }
        Ok(())
    }
}
