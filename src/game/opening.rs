//! The moves that every round of a game starts with.

use super::extras::Opening;
use super::state::Game;
use crate::engine::{History, Level, Position, openings};

impl Game {
    /// Starts the round with a new balanced opening, if the game has those and every seat is taken.
    /// In a refereed game the `secret` chooses it, since the seed may be known.
    pub(super) fn draw_opening(&mut self, secret: u32) {
        let (variant, seed) = (self.variant(), if self.is_refereed() { secret } else { self.seed });
        if self.extras().opening == Some(Opening::Balanced)
            && !self.is_waiting()
            && let Some(first) = self.history.start().turn()
            && let Some(history) = openings::balanced(variant, first, seed)
        {
            self.history = history;
        }
    }

    /// The start of the next round, with the opening of this one. The other side starts, unless the
    /// board was set up or a script needs to.
    pub(super) fn replay(&self) -> History {
        let start = *self.history.start();
        let has_script = self.players.include(Level::Corner);
        let mut next = History::new(match start.turn() {
            Some(first) if start == Position::empty(start.variant(), first) && !has_script => {
                Position::empty(start.variant(), first.opponent())
            }
            _ => start,
        });
        // No rule tells X from O, so what was legal for one is legal for the other.
        let mut opening = self.history.cells().iter().take(self.history.opening_moves());
        _ = opening.try_for_each(|&cell| next.play(cell));
        next.end_opening();
        next
    }
}
