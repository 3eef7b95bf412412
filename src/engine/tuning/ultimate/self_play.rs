//! One game of the search against itself.

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::board::{Ending, Mark, Rules, Tiebreak, Variant};
use crate::engine::search::{Budget, Root, TranspositionTable, proof};
use crate::engine::tuning::chance_of_winning;
use crate::engine::tuning::record::{Game, Turn};
use crate::engine::variants::ultimate::Ultimate;
use crate::engine::variants::ultimate::network::Network;
use crate::engine::variants::ultimate::rules::Square;
use crate::engine::variants::ultimate::search::Search;

/// How often a move is any at all, since a search meets many that are not the best.
const STRAYING: f64 = 0.06;
/// How much of a position's value comes from how the game went on, and not from its own search.
const HINDSIGHT: f32 = 0.88;
/// The share of games under the majority rule, which is the harder to judge.
const MAJORITY_GAMES: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Ultimate,
    /// The result that the mover can expect, from 0 to 1.
    pub value: f32,
}

pub fn play(network: &Network, nodes: u32, table: &mut TranspositionTable, seed: u32) -> Game {
    let mut random = StdRng::seed_from_u64(seed.into());
    let tiebreak =
        if random.random_bool(MAJORITY_GAMES) { Tiebreak::Majority } else { Tiebreak::Draw };
    let (mut board, opening) = (Ultimate::empty(tiebreak, Mark::X), random.random_range(0..=6));

    // Each move and value, with whether the game went on as its search expected.
    let mut turns = Vec::new();
    while board.ending().is_none() && !board.can_win() {
        let mut search = Search::new(&board, network, seed.into(), Budget::default(), table);
        let Some(&best) = Root::search(&mut search, None, nodes).moves.first() else { break };
        let strays = turns.len() < opening || random.random_bool(STRAYING);
        let stray = board.moves().choose(&mut random).filter(|_| strays);
        let played = stray.unwrap_or(Square::of_cell(best.cell));
        let value = chance_of_winning(best.score);
        turns.push((
            played.cell(),
            value,
            played.cell() == best.cell && proof(best.score).is_none(),
        ));
        board = board.play(played);
    }

    let mut later = match board.ending() {
        Some(Ending::Won(winner)) => f32::from(winner == board.mover),
        Some(Ending::Draw) => 0.5,
        None => 1.0,
    };
    for (_, value, learns_from_later) in turns.iter_mut().rev() {
        if *learns_from_later {
            *value += HINDSIGHT * (1.0 - later - *value);
        }
        later = *value;
    }
    let turns = turns.into_iter().map(|(played, value, _)| Turn::new(played, None, Some(value)));
    Game::new(board.variant(), turns.collect())
}

pub fn samples(game: &Game) -> impl Iterator<Item = Sample> {
    let is_majority = game.variant() == Variant::ULTIMATE_MAJORITY;
    let tiebreak = if is_majority { Tiebreak::Majority } else { Tiebreak::Draw };
    let mut next = Ultimate::empty(tiebreak, Mark::X);
    game.turns.iter().filter_map(move |turn| {
        let board = next;
        next = board.play(Square::of_cell(turn.played()));
        Some(Sample { board, value: turn.value? })
    })
}
