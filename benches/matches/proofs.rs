//! Whether the wins that the search proves are real, and how many of the real ones it proves.

use std::path::Path;

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use rayon::str::ParallelString;
use tictactoe::engine::{Cell, Ending, History, Mark, Outcome, Position, Searcher, Variant};

use crate::referee::{after, limits};

/// The winner may visit so many times the positions, so that what is tested is the proof.
const WINNERS_MARGIN: u32 = 4;

/// The loser defends as `expert` does, with the budget that the proof had.
pub fn play_out(variant: Variant, budget: Option<u32>, openings: Vec<Vec<Cell>>) {
    let play = |searcher: &mut Searcher, opening: Vec<Cell>| {
        let mut position = after(variant, &opening);
        let proof = loop {
            let best = *searcher.analyse(&position, limits(budget)).moves.first()?;
            position = position.play(best.cell).unwrap();
            if best.outcome == Some(Outcome::Win) {
                break best;
            }
        };
        let start = position;
        while let Some(turn) = position.turn() {
            let margin = if turn == proof.mark { WINNERS_MARGIN } else { 1 };
            let limits = limits(budget.map(|positions| positions * margin));
            position = position.play(searcher.analyse(&position, limits).moves[0].cell).unwrap();
        }
        let is_won = position.ending() == Some(Ending::Won(proof.mark));
        if !is_won {
            println!("{} did not win from {start}", proof.mark);
        }
        Some((is_won, proof.plies?))
    };
    let mut results: Vec<_> =
        openings.into_par_iter().map_init(Searcher::new, play).flatten_iter().collect();
    results.sort_by_key(|&(_, plies)| plies);
    let (won, median) = (results.iter().filter(|it| it.0).count(), results[results.len() / 2].1);
    println!(
        "{won} of {} proved wins in {variant} were won; the median proof had {median} plies",
        results.len()
    );
}

pub fn solve_puzzles(variant: Variant, budget: Option<u32>, file: &Path) {
    let is_proved = |searcher: &mut Searcher, moves: &str| {
        let mut game = History::new(Position::empty(variant, Mark::X));
        game.play_list(moves).ok()?;
        Some(
            searcher.analyse(game.position(), limits(budget)).moves.first()?.outcome
                == Some(Outcome::Win),
        )
    };
    let puzzles = std::fs::read_to_string(file).unwrap();
    let results: Vec<_> = puzzles.par_lines().map_init(Searcher::new, is_proved).collect();
    let [proved, unproved, skipped] = [Some(true), Some(false), None]
        .map(|kind| results.iter().filter(|&&it| it == kind).count());
    println!(
        "{proved} of {} wins were proved; {skipped} more lines were no legal game",
        proved + unproved
    );
}
