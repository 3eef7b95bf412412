//! One game of the search against itself.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::samples::{Sample, chance_of_winning};
use crate::engine::mark::Mark;
use crate::engine::mnk::grid::Grid;
use crate::engine::mnk::lines::square_of;
use crate::engine::mnk::search::board::Board;
use crate::engine::mnk::search::geometry::Geometry;
use crate::engine::mnk::search::network::Network;
use crate::engine::mnk::search::pattern::Threat;
use crate::engine::mnk::search::state::Search;
use crate::engine::mnk::search::tree::MnkTree;
use crate::engine::search::{Budget, Root, TranspositionTable};
use crate::engine::variant::{Overline, Variant};

/// A game that lasts longer has little left to teach.
const MAX_MOVES: usize = 90;
/// How often a move is any of the first few, since a search meets many that are not the best.
const STRAYING: f64 = 0.12;
const FIRST_FEW: usize = 8;
/// How much of a position's value comes from how the game went on, and not from its own search.
const HINDSIGHT: f32 = 0.7;

pub fn play(
    variant: Variant,
    network: &Network,
    budget: u32,
    table: &mut TranspositionTable,
    seed: u32,
) -> Vec<Sample> {
    let mut random = StdRng::seed_from_u64(seed.into());
    let geometry = Geometry::new(any_like(variant, &mut random), seed.into());
    let empty = Board::new(&Grid::empty(geometry.variant, Mark::X), &geometry, network);
    let mut board = opening(&empty, &mut random);

    // With longer lines sound games are all drawn, and teach nothing. So one side is careless,
    // and the values learn what a lead looks like.
    let is_long = geometry.variant.in_a_row() > 5;
    let carelessness = if is_long { random.random_range(0.0..1.0) } else { 0.0 };

    let mut turns = Vec::new();
    while turns.len() < MAX_MOVES && board.static_result(0).is_none() {
        if let Some(block) = board.theirs().first(Threat::Five) {
            turns.push(None);
            board.play(block);
            continue;
        }
        let search = Search::new(Budget { nodes: budget, stop: None }, table);
        let moves = Root::search(&mut MnkTree { root: &board, search }, None, budget).moves;
        let few = if turns.len() % 2 == 0 && random.random_bool(carelessness) {
            moves.len()
        } else if random.random_bool(STRAYING) {
            FIRST_FEW
        } else {
            1
        };
        let Some(played) = moves[..few.min(moves.len())].choose(&mut random) else { break };
        let counts_for_value = is_long || played.cell == moves[0].cell;
        let best = square_of(geometry.variant, moves[0].cell);
        turns.push(Some((Sample::new(&empty, &board, best, moves[0].score), counts_for_value)));
        board.play(square_of(geometry.variant, played.cell));
    }

    let mut later = chance_of_winning(board.static_result(0).unwrap_or_else(|| board.evaluation()));
    for turn in turns.iter_mut().rev() {
        later = 1.0 - later;
        if let Some((sample, counts_for_value)) = turn {
            if *counts_for_value && !sample.is_proved {
                sample.value += HINDSIGHT * (later - sample.value);
            }
            later = sample.value;
        }
    }
    turns.into_iter().flatten().map(|(sample, _)| sample).collect()
}

/// One that shares its network. That is mostly gomoku for five in a row, while on a large board
/// four in a row is won at once.
fn any_like(variant: Variant, random: &mut StdRng) -> Variant {
    if variant.overline() != Overline::Wins {
        return variant;
    }
    let k = variant.in_a_row().clamp(4, 6);
    // Games of five teach the longer lines how to attack.
    let k = if k < 6 { k } else { *[5, 5, 5, 6, 6, 6, 6, 7].choose(random).unwrap_or(&k) };
    let sides = match k {
        4 => 4..=7,
        5 if random.random_bool(0.85) => 15..=15,
        _ => k + 2..=15,
    };
    let [rows, cols] = [(); 2].map(|()| random.random_range(sides.clone()));
    Variant::new(rows, cols, k).unwrap_or(Variant::GOMOKU)
}

/// The most even of a few clusters of stones.
pub fn opening<'a>(empty: &Board<'a>, random: &mut StdRng) -> Board<'a> {
    let stones = random.random_range(1..=6);
    let cluster = |_| {
        let mut board = empty.clone();
        for _ in 0..stones {
            let squares = (board.near & board.free).or(board.free);
            squares.choose(random).inspect(|&square| board.play(square));
        }
        board
    };
    (0..4)
        .map(cluster)
        .min_by_key(|board| board.evaluation().abs())
        .unwrap_or_else(|| empty.clone())
}
