//! How true the values of an analysis's other moves are, and what they cost.
#![expect(clippy::cast_precision_loss, reason = "counts are far below 2^52")]

use std::time::Duration;

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::{Ai, Cell, Level, Limits, Position, Searcher, Strength, Variant};

use crate::referee::{after, limits, timed};

/// An estimate is far off if it differs by more than this.
const FAR_OFF: f64 = 0.2;
/// The games are played quickly, and by a strength that errs now and then.
const STRENGTH: u8 = 7;

struct Sample {
    /// For each move but the first, how far its estimate lies from that of a separate analysis.
    errors: Vec<f64>,
    for_analysis: Duration,
    for_move: Duration,
}

/// Takes one position from the game after each opening, early in some games and late in others.
pub fn measure(variant: Variant, budget: Option<u32>, openings: Vec<Vec<Cell>>) {
    let sample = |searcher: &mut Searcher, (opening, seed): (Vec<Cell>, u32)| {
        let ai = Ai::expert(Strength::new(STRENGTH).unwrap(), seed);
        let next =
            |at: &Position| at.play(searcher.search(at, ai, Limits::default()).ok()?.cell).ok();
        let game: Vec<_> = std::iter::successors(Some(after(variant, &opening)), next).collect();
        let position = game[(game.len() - 1) * (seed as usize * 37 % 100) / 100];
        compare(searcher, &position, limits(budget))
    };
    let games: Vec<_> = openings.into_iter().zip(0..).collect();
    let samples: Vec<_> = games.into_par_iter().map_init(Searcher::new, sample).collect();

    let errors: Vec<f64> = samples.iter().flat_map(|it| it.errors.iter().copied()).collect();
    let (count, far_off) = (errors.len(), errors.iter().filter(|&&it| it > FAR_OFF).count());
    let mean = errors.iter().sum::<f64>() / count as f64;
    println!(
        "{count} alternatives are off by {mean:.3} on average, and {far_off} by over {FAR_OFF}"
    );
    let total = |time: fn(&Sample) -> Duration| samples.iter().map(time).sum::<Duration>();
    let ratio = total(|it| it.for_analysis).div_duration_f64(total(|it| it.for_move));
    println!("the analyses took {ratio:.2} times as long as expert's moves");
}

fn compare(searcher: &mut Searcher, position: &Position, limits: Limits<'_>) -> Sample {
    let (_, for_move) = timed(|| searcher.search(position, Ai::new(Level::Expert, 0), limits));
    let (analysis, for_analysis) = timed(|| searcher.analyse(position, limits));
    let errors = analysis.moves[1..].iter().filter_map(|rated| {
        let reply = *searcher.analyse(&position.play(rated.cell).unwrap(), limits).best_move()?;
        Some((f64::from(rated.estimate?) - f64::from(reply.estimate?.opposite())).abs())
    });
    Sample { errors: errors.collect(), for_analysis, for_move }
}
