//! Adding up the points and the time of a match, and saying how sure the result is.
#![expect(clippy::cast_precision_loss, reason = "counts are far below 2^52")]

use std::fmt;
use std::time::Duration;

use tictactoe::engine::Cell;

/// With fewer pairs of games, their variance is too rough to decide by.
const FEWEST_PAIRS: usize = 50;

/// For the first of two players.
#[derive(Default)]
pub struct Tally {
    /// Half points: 2 for a win. Each opening has two in a row.
    pub results: Vec<u8>,
    /// Of each player's moves.
    pub times: [Vec<Duration>; 2],
    /// The moves of each game that it won.
    pub wins: Vec<Vec<Cell>>,
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.results.extend(other.results);
        self.wins.extend(other.wins);
        self.times.iter_mut().zip(other.times).for_each(|(all, more)| all.extend(more));
    }

    pub fn plus(mut self, other: Self) -> Self {
        self.add(other);
        self
    }

    /// The logarithm of how much likelier the results are for a lead of `gain` Elo than for none.
    pub fn likelihood_ratio(&self, gain: f64) -> f64 {
        let ((score, variance), expected) =
            (self.score(), 1.0 / (1.0 + 10_f64.powf(-gain / 400.0)));
        if self.results.len() < 2 * FEWEST_PAIRS || variance == 0.0 {
            return 0.0;
        }
        (expected - 0.5) * (2.0 * score - 0.5 - expected) / (2.0 * variance)
    }

    /// Its share of the points, and the variance of that. An opening's two games are not
    /// independent, so the pairs are the samples.
    fn score(&self) -> (f64, f64) {
        let pairs = self.results.chunks(2).map(|pair| f64::from(pair[0] + pair[1]) / 4.0);
        let count = pairs.len() as f64;
        let mean = pairs.clone().sum::<f64>() / count;
        (mean, pairs.map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = [0, 1, 2]
            .map(|result| self.results.iter().map(|&it| usize::from(it == result)).sum::<usize>());
        let (score, variance) = self.score();
        let (margin, elo) = (1.96 * variance.sqrt(), 400.0 * (score / (1.0 - score)).log10());
        write!(f, "{:.1}% ± {:.1}, {elo:+.0} Elo", 100.0 * score, 100.0 * margin)?;
        write!(f, " (+{wins} ={draws} −{losses})")?;
        for (side, mut times) in ["its", "the other's"].into_iter().zip(self.times.clone()) {
            times.sort();
            let mean = times.iter().sum::<Duration>().div_f64(times.len() as f64);
            write!(f, "; {side} moves take {mean:.1?}, p90 {:.1?}", times[times.len() * 9 / 10])?;
        }
        Ok(())
    }
}
