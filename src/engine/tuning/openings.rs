//! Finding the balanced openings: random ones that ever longer searches all rate as about even.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use crate::engine::{Ai, Cell, Effort, History, Mark, Position, Searcher, Variant};

/// So many are rated at once, on all cores.
const BATCH: usize = 32;
/// In gomoku, the stones lie in a square with sides of so many points.
const CLUSTER: u8 = 6;

/// Openings that differ beyond symmetry, without end. Three moves, four, five and six take turns.
pub fn balanced(variant: Variant) -> impl Iterator<Item = History> {
    let mut lengths = [3, 4, 5, 6].map(|moves| balanced_of(variant, moves));
    (0..).map_while(move |count: usize| lengths[count % 4].next())
}

fn balanced_of(variant: Variant, moves: u8) -> impl Iterator<Item = History> {
    let (mut random, mut seen) = (StdRng::seed_from_u64(moves.into()), BTreeSet::new());
    let mut fresh = std::iter::repeat_with(move || at_random(variant, moves, &mut random))
        .flatten()
        .filter(move |game| seen.insert(least_image(game.position())));
    let batches =
        std::iter::repeat_with(move || sift(fresh.by_ref().take(BATCH).collect(), &SIEVES[..2]));
    let mut likely = batches.flatten();
    // A deep search is dear, so only as many get one as there are cores to do it.
    let few = move || likely.by_ref().take(rayon::current_num_threads()).collect();
    std::iter::repeat_with(few).flat_map(|games| sift(games, &SIEVES[2..]))
}

/// Each effort, with the thousandths by which the estimate may stray from even. Only the last is
/// promised, and the others save it work.
const SIEVES: [(Effort, u16); 3] = [(Effort::Quick, 70), (Effort::Normal, 70), (Effort::Deep, 140)];

fn sift(games: Vec<History>, sieves: &[(Effort, u16)]) -> Vec<History> {
    let if_even = |searcher: &mut Searcher, game: History| {
        let passes = |&(effort, margin): &(Effort, u16)| {
            let estimate = if effort == Effort::Deep {
                searcher.analyse(game.position(), effort.into()).best_move().map(|it| it.estimate)
            } else {
                searcher.search(game.position(), Ai::BEST, effort.into()).ok().map(|it| it.estimate)
            };
            estimate.flatten().is_some_and(|it| it.thousandths().abs_diff(500) <= margin)
        };
        sieves.iter().all(passes).then_some(game)
    };
    games.into_par_iter().map_init(Searcher::new, if_even).flatten_iter().collect()
}

fn at_random(variant: Variant, moves: u8, random: &mut StdRng) -> Option<History> {
    let side = if variant.has_small_boards() { variant.rows() } else { CLUSTER };
    let mut span = |length: u8| {
        let first = random.random_range(1..=length.saturating_sub(side) + 1);
        first..first + side
    };
    let (rows, cols) = (span(variant.rows()), span(variant.cols()));
    let is_inside = |&cell: &Cell| {
        let (row, col) = variant.row_and_col(cell);
        rows.contains(&row) && cols.contains(&col)
    };
    let mut game = History::new(Position::empty(variant, Mark::X));
    for _ in 0..moves {
        game.play(game.position().legal_moves().filter(is_inside).choose(random)?).ok()?;
    }
    Some(game)
}

/// The marks of a square board, the same for all its rotations and reflections.
fn least_image(position: &Position) -> Option<Vec<(u8, u8, &'static str)>> {
    let variant = position.variant();
    let image = |symmetry: u8| {
        let flip = |at: u8, bit: u8| if symmetry & bit == 0 { at } else { variant.rows() + 1 - at };
        let moved = |cell| {
            let (row, col) = variant.row_and_col(cell);
            let (row, col) = if symmetry & 1 == 0 { (row, col) } else { (col, row) };
            Some((flip(row, 2), flip(col, 4), position.get(cell)?.name()))
        };
        let mut marks: Vec<_> = variant.cells().filter_map(moved).collect();
        marks.sort_unstable();
        marks
    };
    (0..8).map(image).min()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::openings;

    #[test]
    fn the_seeds_choose_among_200_openings_that_differ_beyond_symmetry() {
        for name in ["gomoku", "gomoku-exact", "renju", "ultimate", "ultimate-majority"] {
            let opening = |seed| openings::balanced(name.parse().unwrap(), Mark::X, seed).unwrap();
            let games: Vec<_> = (0..3000).map(opening).collect();
            assert!(games.iter().all(|game| (3..=6).contains(&game.opening_moves())));
            let images: BTreeSet<_> = games.iter().map(|it| least_image(it.position())).collect();
            assert_eq!(images.len(), 200, "{name}");
        }
    }

    #[test]
    fn a_reflection_is_the_same_opening_and_a_swap_of_colours_is_not() {
        let [first, reflected, swapped] = ["a1b1c2", "o15o14n13", "b1a1c2"].map(|moves| {
            let mut game = History::new(Position::empty(Variant::GOMOKU, Mark::X));
            game.play_list(moves).unwrap();
            least_image(game.position())
        });
        assert!(first == reflected && first != swapped);
    }

    #[test]
    fn a_lopsided_opening_is_sifted_out() {
        let mut lopsided = History::new(Position::empty(Variant::GOMOKU, Mark::X));
        lopsided.play_list("h8a1i8o1").unwrap();
        let even = openings::balanced(Variant::GOMOKU, Mark::X, 0).unwrap();
        assert_eq!(sift(vec![lopsided, even.clone()], &SIEVES[..1]), [even]);
    }
}
