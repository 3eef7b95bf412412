//! How far the coach can be trusted: its estimates, its proofs and its reviews, in `expert`'s own games.
#![expect(clippy::cast_precision_loss, reason = "counts are far below 2^52")]

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use tictactoe::engine::{
    Analysis, Cell, Ending, History, Limits, Mark, Outcome, Position, Searcher, Variant,
};

use crate::referee::{limits, timed};

const REVIEWS: usize = 5;
const REVIEWED_MOVES: usize = 60;

struct Game {
    history: History,
    /// Each estimate that proved nothing, with the result that its side got.
    forecasts: Vec<(f64, f64)>,
    /// For each later position on the line of its first proved win, whether that was proved again.
    proofs_kept: Vec<bool>,
}

pub fn measure(variant: Variant, budget: Option<u32>, openings: Vec<Vec<Cell>>) {
    let games: Vec<Game> = (openings.into_par_iter())
        .map_init(Searcher::new, |searcher, opening| {
            play(searcher, limits(budget), variant, &opening)
        })
        .collect();

    println!("estimate  positions  games  mean estimate  real score");
    for tenth in 0..10 {
        let is_in =
            |it: &&(f64, f64)| (f64::from(tenth)..f64::from(tenth + 1)).contains(&(10.0 * it.0));
        let all: Vec<_> = games.iter().flat_map(|game| &game.forecasts).filter(is_in).collect();
        let among = games.iter().filter(|game| game.forecasts.iter().any(|it| is_in(&it))).count();
        let mean =
            |part: fn(&&(f64, f64)) -> f64| all.iter().map(part).sum::<f64>() / all.len() as f64;
        let (estimate, score) = (mean(|it| it.0), mean(|it| it.1));
        println!("from 0.{tenth}  {:9}  {among:5}  {estimate:13.3}  {score:10.3}", all.len());
    }

    let proofs: Vec<_> = games.iter().flat_map(|game| &game.proofs_kept).collect();
    let lost = proofs.iter().filter(|&&&is_kept| !is_kept).count();
    let lines = games.iter().filter(|game| !game.proofs_kept.is_empty()).count();
    let broken = games.iter().filter(|game| game.proofs_kept.contains(&false)).count();
    println!(
        "a proof was lost in {lost} of {} positions, on {broken} of {lines} best lines",
        proofs.len()
    );

    let mut long: Vec<_> = games.iter().map(|game| &game.history).collect();
    long.sort_by_key(|game| game.cells().len().abs_diff(REVIEWED_MOVES));
    for game in long.into_iter().take(REVIEWS) {
        let (_, took) = timed(|| Searcher::new().review(game, limits(budget)));
        println!("a review of {} moves took {took:.2?}", game.cells().len());
    }
}

fn play(searcher: &mut Searcher, limits: Limits<'_>, variant: Variant, opening: &[Cell]) -> Game {
    let mut history = History::new(Position::empty(variant, Mark::X));
    let (mut estimates, mut proofs_kept) = (Vec::new(), Vec::new());
    let mut line = opening.to_vec();
    loop {
        for cell in line {
            history.play(cell).unwrap();
        }
        let analysis = searcher.analyse(history.position(), limits);
        let Some(&best) = analysis.moves.first() else { break };
        line = vec![best.cell];
        match best.outcome {
            None => estimates.push((best.mark, f64::from(best.estimate.unwrap()))),
            Some(Outcome::Win) if proofs_kept.is_empty() => {
                proofs_kept = follow(searcher, limits, *history.position(), &analysis);
            }
            Some(_) => {}
        }
    }
    let result = |mark| match history.position().ending() {
        Some(Ending::Won(winner)) => f64::from(winner == mark),
        _ => 0.5,
    };
    let forecasts =
        estimates.into_iter().map(|(mark, estimate)| (estimate, result(mark))).collect();
    Game { history, forecasts, proofs_kept }
}

fn follow(
    searcher: &mut Searcher,
    limits: Limits<'_>,
    mut position: Position,
    won: &Analysis,
) -> Vec<bool> {
    let is_proved_after = |&cell: &Cell| {
        position = position.play(cell).unwrap();
        Some(searcher.analyse(&position, limits).moves.first()?.outcome.is_some())
    };
    won.best_line.iter().map_while(is_proved_after).collect()
}
