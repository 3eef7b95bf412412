//! A 3×3 position with its goal, as the other variants are seen.

use super::cell::Cell;
use super::evaluation::{Evaluation, ranked};
use super::explanation;
use super::goal::Goal;
use super::line::Line;
use super::position::Position;
use super::solved::best_line;
use crate::engine::bits::Bits;
use crate::engine::level::Level;
use crate::engine::mark::Mark;
use crate::engine::rating::{Analysis, Rating};
use crate::engine::rules::{Ending, Marks, Rules};
use crate::engine::variant::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Small {
    position: Position,
    goal: Goal,
}

impl Small {
    pub const fn new(variant: Variant, position: Position) -> Self {
        Self { position, goal: Goal::of(variant) }
    }

    /// The position after a move that is known to be legal.
    pub fn after(self, cell: u8) -> Self {
        Cell::new(cell).map_or(self, |cell| Self { position: self.position.after(cell), ..self })
    }

    pub fn choose(self, level: Level, seed: u32) -> Option<u8> {
        level.choose_for(self.goal, self.position, seed).map(Cell::number)
    }

    /// For an unfinished position.
    pub fn analyse(self) -> Analysis {
        let moves = ranked(self.goal, self.position);
        let rating = |rated: &Evaluation| Rating {
            mark: rated.mark,
            cell: rated.cell.number(),
            outcome: Some(rated.outcome),
            plies: Some(rated.plies),
            score: Some(rated.score),
            win_rate_vs_random: Some(rated.win_rate_vs_random),
            reason: rated.reason,
        };
        let explain = |best| explanation::of_best_move(self.position.view(), best);
        Analysis {
            moves: moves.iter().map(rating).collect(),
            best_line: best_line(self.goal, self.position).map(Cell::number).collect(),
            explanation: moves.first().map(explain).unwrap_or_default(),
        }
    }
}

#[cfg(feature = "server")]
impl Small {
    /// One more than the highest [`index`](Self::index).
    pub const INDEXES: usize = 2 * super::view::View::INDEXES;

    /// A small number that no other position of its variant has, for tables.
    pub fn index(self) -> usize {
        2 * self.position.view().index() + usize::from(self.next() == Mark::O)
    }

    pub const fn position(self) -> Position {
        self.position
    }

    pub fn tree(self) -> super::tree::GameTree {
        super::tree::GameTree::for_goal(self.goal, self.position)
    }

    /// Those of `first` against `second` from this position, which is X's.
    pub fn odds(self, first: Level, second: Level) -> Option<super::odds::Odds> {
        super::odds::Odds::from_position(self.goal, self.position, [first, second])
    }
}

impl Rules for Small {
    fn variant(&self) -> Variant {
        if self.goal == Goal::AvoidLine { Variant::MISERE } else { Variant::CLASSIC }
    }

    fn marks(&self) -> Marks {
        let bits = |mark| Bits([u64::from(self.position.board().cells(mark).bits()) << 1, 0, 0, 0]);
        Marks { x: bits(Mark::X), o: bits(Mark::O) }
    }

    fn next(&self) -> Mark {
        self.position.next()
    }

    fn ending(&self) -> Option<Ending> {
        self.goal.ending(self.position)
    }

    fn lines(&self) -> Vec<Vec<u8>> {
        let numbers = |line: Line| line.cells().iter().map(Cell::number).collect();
        self.position.winning_lines().map(numbers).collect()
    }
}
