//! One game of the search against itself, and what its positions teach.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::engine::board::{Cell, Mark, Variant};
use crate::engine::search::{Budget, Root, TranspositionTable, is_loss, proof};
use crate::engine::tuning::chance_of_winning;
use crate::engine::tuning::record::{Game, Turn};
use crate::engine::variants::mnk::Grid;
use crate::engine::variants::mnk::search::alpha_beta::Search;
use crate::engine::variants::mnk::search::board::Board;
use crate::engine::variants::mnk::search::geometry::Geometry;
use crate::engine::variants::mnk::search::network::Network;
use crate::engine::variants::mnk::search::pattern::Threat;
use crate::engine::variants::mnk::search::pruning::Margins;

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
) -> Game {
    let mut random = StdRng::seed_from_u64(seed.into());
    let variant = any_like(variant, &mut random);
    let geometry = Geometry::new(variant, seed.into());
    let board = Board::new(&Grid::empty(variant, Mark::X), &geometry);
    // One search plays the whole game, and so each move builds on the last.
    table.start(budget, None);
    let mut search = Search::new(board, network, Margins::SHIPPED, Budget::default(), table);

    // With longer lines sound games are all drawn, and teach nothing. So one side is careless,
    // and the values learn what a lead looks like.
    let is_long = variant.in_a_row() > 5;
    let carelessness = if is_long { random.random_range(0.0..1.0) } else { 0.0 };

    // Each turn, with whether the rest of the game says more about its value.
    let unsearched = |cell| (Turn::new(cell, None, None), false);
    let mut turns: Vec<_> = open(&mut search, &mut random).into_iter().map(unsearched).collect();
    while turns.len() < MAX_MOVES && search.board.static_result(0).is_none() {
        if let Some(block) = search.board.theirs().first(Threat::Five) {
            turns.push(unsearched(block));
            search.board.play(block);
            continue;
        }
        let moves = Root::search(&mut search, None, budget).moves;
        let few = if turns.len() % 2 == 0 && random.random_bool(carelessness) {
            moves.len()
        } else if random.random_bool(STRAYING) {
            FIRST_FEW
        } else {
            1
        };
        let Some(played) = moves[..few.min(moves.len())].choose(&mut random) else { break };
        let (best, score) = (moves[0].cell, moves[0].score);
        let lesson = Some(best).filter(|_| !is_loss(score));
        let learns_from_later = (is_long || played.cell == best) && proof(score).is_none();
        turns.push((
            Turn::new(played.cell, lesson, Some(chance_of_winning(score))),
            learns_from_later,
        ));
        search.board.play(played.cell);
    }

    let result = search.board.static_result(0);
    let mut later =
        chance_of_winning(result.unwrap_or_else(|| search.evaluator.evaluate(&search.board)));
    for (turn, learns_from_later) in turns.iter_mut().rev() {
        later = 1.0 - later;
        if let Some(value) = &mut turn.value {
            if *learns_from_later {
                *value += HINDSIGHT * (later - *value);
            }
            later = *value;
        }
    }
    Game::new(variant, turns.into_iter().map(|(turn, _)| turn).collect())
}

/// A variant that shares the network of `variant`. For five in a row that is mostly a large board, while
/// there four in a row is won at once.
fn any_like(variant: Variant, random: &mut StdRng) -> Variant {
    if variant.has_bans() {
        return variant;
    }
    let k = variant.in_a_row().clamp(4, 6);
    // Games of five teach the longer lines how to attack.
    let k = if k < 6 { k } else { *[5, 5, 5, 6, 6, 6, 6, 7].choose(random).unwrap_or(&k) };
    let sides = match k {
        4 => 4..=7,
        5 if random.random_bool(0.2) => return Variant::GOMOKU_EXACT,
        5 if random.random_bool(0.65) => 15..=15,
        5 if random.random_bool(0.65) => 19..=Variant::MAX_SIDE,
        _ => k + 2..=Variant::MAX_SIDE,
    };
    let [rows, cols] = [(); 2].map(|()| random.random_range(sides.clone()));
    Variant::new(rows, cols, k).unwrap_or(Variant::GOMOKU)
}

/// Plays the most even of a few clusters of stones on the empty board, and gives its moves.
pub fn open(search: &mut Search<'_>, random: &mut StdRng) -> Vec<Cell> {
    let (board, stones) = (&mut search.board, random.random_range(1..=6));
    let cluster = |_| {
        let stone = |_| {
            let cells = board.legal(board.near().or(board.free()));
            cells.choose(random).inspect(|&cell| board.play(cell))
        };
        let cells: Vec<Cell> = (0..stones).filter_map(stone).collect();
        let lead = search.evaluator.evaluate(board).abs();
        for _ in &cells {
            board.undo();
        }
        (lead, cells)
    };
    let (_, cells) = (0..4).map(cluster).min().unwrap_or_default();
    for &cell in &cells {
        board.play(cell);
    }
    cells
}
