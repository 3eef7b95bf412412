//! Starts that leave both sides a chance. From most, the same colour wins whoever plays it.

use std::ops::RangeInclusive;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tictactoe::engine::{Ai, Cell, Limits, Searcher, Variant};

use crate::referee::after;

/// On an m,n,k board of under 15×15 an opening is one mark, from the middle outwards. That loses no drawn game.
pub fn of(variant: Variant, count: usize, seed: u64) -> Vec<Vec<Cell>> {
    let openings: Vec<Vec<Cell>> =
        if variant.has_small_boards() || variant.cell_count() >= Variant::GOMOKU.cell_count() {
            even(variant, count, seed)
        } else {
            let mut cells: Vec<Cell> = variant.cells().collect();
            cells.sort_by_key(|&cell| {
                let (row, col) = variant.row_and_col(cell);
                (2 * row - 1).abs_diff(variant.rows()) + (2 * col - 1).abs_diff(variant.cols())
            });
            cells.into_iter().map(|cell| vec![cell]).collect()
        };
    openings.into_iter().cycle().take(count).collect()
}

/// Openings of a few moves that a short search rates as about even.
pub fn even(variant: Variant, count: usize, seed: u64) -> Vec<Vec<Cell>> {
    within(0.1, variant, drawn(variant, 3..=6, seed)).take(count).collect()
}

/// Openings that are roughly even, without end. They are quicker to find.
pub fn playable(variant: Variant, seed: u64) -> impl Iterator<Item = Vec<Cell>> {
    within(0.2, variant, drawn(variant, 3..=6, seed))
}

/// Starts in which one side is often ahead. In ultimate, a few moves seldom upset the draw.
pub fn uneven(variant: Variant, count: usize, seed: u64) -> Vec<Vec<Cell>> {
    let moves = if variant.has_small_boards() { 22..=36 } else { 3..=6 };
    within(0.3, variant, drawn(variant, moves, seed)).take(count).collect()
}

/// The openings whose estimate lies within `margin` of even.
fn within(
    margin: f64,
    variant: Variant,
    openings: impl Iterator<Item = Vec<Cell>>,
) -> impl Iterator<Item = Vec<Cell>> {
    let mut searcher = Searcher::new();
    let limits = Limits::positions(if variant.has_small_boards() { 15_000 } else { 3000 });
    openings.filter(move |opening| {
        let best = searcher.search(&after(variant, opening), Ai::BEST, limits).unwrap();
        best.estimate.is_none_or(|estimate| (f64::from(estimate) - 0.5).abs() <= margin)
    })
}

/// Random moves, without end. On an m,n,k board they lie in a cluster.
fn drawn(
    variant: Variant,
    moves: RangeInclusive<usize>,
    seed: u64,
) -> impl Iterator<Item = Vec<Cell>> {
    let mut random = StdRng::seed_from_u64(seed);
    let draw = move || {
        if variant.has_small_boards() {
            return (0..random.random_range(moves.clone())).fold(Vec::new(), |mut cells, _| {
                cells.extend(after(variant, &cells).legal_moves().choose(&mut random));
                cells
            });
        }
        let [top, left] = [variant.rows(), variant.cols()]
            .map(|side| random.random_range(1..=side.saturating_sub(6).max(1)));
        let square: Vec<Cell> =
            (0..49).filter_map(|n| variant.cell(top + n / 7, left + n % 7)).collect();
        let marks = random.random_range(moves.clone());
        square.sample(&mut random, marks).copied().collect::<Vec<_>>()
    };
    std::iter::repeat_with(draw).filter(move |cells| {
        let end = cells.iter().try_fold(after(variant, &[]), |position, &cell| position.play(cell));
        end.is_ok_and(|end| end.turn().is_some())
    })
}
