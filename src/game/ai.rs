//! The AIs' moves. Those that take a search are asked for, so that no store waits for one.

use super::players::{Player, Players};
use super::state::Game;
use crate::engine::Level;
use crate::engine::variants::{Position, Searcher};

/// All that the AIs' moves depend on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    position: Position,
    players: Players,
    seed: u32,
}

/// The cells that the AIs play in turn. It holds for any game that asks the same question.
pub struct Answer {
    question: Question,
    cells: Vec<u8>,
}

impl Question {
    pub fn answer(self, searcher: &mut Searcher) -> Answer {
        let (mut position, mut cells) = (self.position, Vec::new());
        while let Some(level) = level_to_move(&position, self.players)
            && let Some(cell) = searcher.choose(&position, level, self.seed)
            && let Ok(next) = position.play(cell)
        {
            cells.push(cell);
            position = next;
        }
        Answer { question: self, cells }
    }
}

impl Game {
    /// Lets the AIs move until a human's turn or the end, once every seat is taken.
    /// If that takes a search, and `answer` is not to that question, it stops and asks.
    pub(super) fn let_ais_move(&mut self, answer: Option<&Answer>) -> Result<(), Box<Question>> {
        let mut position = self.position();
        while let Some(level) = level_to_move(&position, self.players) {
            if !position.variant().is_3x3() && level != Level::Random {
                let question = Question { position, players: self.players, seed: self.seed };
                let Some(answer) = answer.filter(|answer| answer.question == question) else {
                    return Err(Box::new(question));
                };
                // They were played on this very position, so none is refused.
                answer.cells.iter().for_each(|&cell| _ = self.history.push(cell));
                break;
            }
            let cell = Searcher::new().choose(&position, level, self.seed);
            let Some(Ok(next)) = cell.map(|cell| self.history.push(cell)) else { break };
            position = next;
        }
        Ok(())
    }
}

pub(super) fn level_to_move(position: &Position, players: Players) -> Option<Level> {
    match players[position.turn()?] {
        Player::Ai(level) if players.first_open().is_none() => Some(level),
        _ => None,
    }
}
