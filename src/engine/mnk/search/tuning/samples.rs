//! What one searched position teaches, in the terms that the network sees.

use crate::engine::mnk::lines::Square;
use crate::engine::mnk::search::board::Board;
use crate::engine::mnk::search::network::{Features, SCORE_SCALE};
use crate::engine::mnk::search::pattern::CLASSES;
use crate::engine::search::{Score, is_loss, proof};
use crate::engine::tuning::logistic;

pub struct Sample {
    /// For the mover and the opponent: classes, each with how many more squares it has than on the
    /// empty board.
    pub counts: [Box<[(u16, i16)]>; 2],
    /// The result that the mover can expect, from 0 to 1.
    pub value: f32,
    pub is_proved: bool,
    pub threat_level: usize,
    /// The best is first. There are none if all lose.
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

pub fn chance_of_winning(score: Score) -> f32 {
    logistic(score as f32 / SCORE_SCALE as f32)
}
