//! One game of the search against itself, and what its positions teach.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::engine::board::Mark;
use crate::engine::board::{Overline, Variant};
use crate::engine::search::{Budget, Root, Score, TranspositionTable, is_loss, proof};
use crate::engine::tuning::chance_of_winning;
use crate::engine::variants::mnk::Grid;
use crate::engine::variants::mnk::lines::{Square, square_of};
use crate::engine::variants::mnk::search::alpha_beta::Search;
use crate::engine::variants::mnk::search::board::Board;
use crate::engine::variants::mnk::search::geometry::Geometry;
use crate::engine::variants::mnk::search::network::{Features, Network};
use crate::engine::variants::mnk::search::pattern::{CLASSES, Threat};
use crate::engine::variants::mnk::search::tree::MnkTree;

/// A game that lasts longer has little left to teach.
const MAX_MOVES: usize = 90;
/// How often a move is any of the first few, since a search meets many that are not the best.
const STRAYING: f64 = 0.12;
const FIRST_FEW: usize = 8;
/// How much of a position's value comes from how the game went on, and not from its own search.
const HINDSIGHT: f32 = 0.7;

/// One searched position, in the terms that the network sees.
pub struct Sample {
    /// For the mover and the opponent: classes, each with how many more squares it has than on the
    /// empty board.
    pub counts: [Box<[(u16, i16)]>; 2],
    /// The result that the mover can expect, from 0 to 1.
    pub value: f32,
    pub is_proved: bool,
    pub threat_level: usize,
    /// The features of each move, with the best first. There are none if all lose.
    moves: Box<[([u16; 2], [u8; 2])]>,
}

impl Sample {
    pub fn new(empty: &Board<'_>, board: &Board<'_>, best_square: Square, score: Score) -> Self {
        let counts = [0, 1].map(|side| {
            let at_first = side ^ board.mover ^ empty.mover;
            let mut counts = [0; 2 * CLASSES];
            for square in board.geometry.all {
                counts[board.patterns(square)[side].class()] += 1;
                counts[empty.patterns(square)[at_first].class()] -= 1;
            }
            (0..).zip(counts).filter(|&(_, count)| count != 0).collect()
        });
        let others = board.candidates().0.filter(|&square| square != best_square);
        let squares = std::iter::once(best_square).chain(others).filter(|_| !is_loss(score));
        let pack = |it: Features| (it.classes.map(|it| it as u16), it.offsets.map(|it| it as u8));
        Self {
            counts,
            value: chance_of_winning(score),
            is_proved: proof(score).is_some(),
            threat_level: board.threat_level(),
            moves: squares.map(board.features()).map(pack).collect(),
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Features> {
        self.moves.iter().map(|(classes, offsets)| Features {
            classes: classes.map(usize::from),
            offsets: offsets.map(usize::from),
        })
    }
}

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
        let search = Search::new(Budget::default(), table);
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

/// A variant that shares the network of `variant`. That is mostly gomoku for five in a row, while on a large board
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
