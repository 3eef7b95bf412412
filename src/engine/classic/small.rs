//! A 3×3 position with its goal, as the other variants are seen.

use super::cell::Cell;
use super::evaluation::{Evaluation, ranked};
use super::goal::Goal;
use super::line::Line;
use super::position::Position;
use super::solved::best_line;
use crate::engine::bits::Bits;
use crate::engine::explanation;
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

    pub fn choose(self, level: Level, seed: u32) -> Option<u8> {
        level.choose_for(self.goal, self.position, seed).map(Cell::number)
    }

    pub fn analyse(self) -> Analysis {
        let rating = |rated: &Evaluation| Rating {
            mark: rated.mark,
            cell: rated.cell.number(),
            outcome: Some(rated.outcome),
            plies: Some(rated.plies),
            score: Some(rated.score),
            win_rate_vs_random: Some(rated.win_rate_vs_random),
            reason: rated.reason,
        };
        let moves: Vec<_> = ranked(self.goal, self.position).iter().map(rating).collect();
        let best_line: Vec<_> = best_line(self.goal, self.position).map(Cell::number).collect();
        let explanation = match moves.first() {
            Some(best) => explanation::of_best_move(&self, best, &best_line, true),
            None => explanation::of_result(&self),
        };
        Analysis { moves, best_line, explanation }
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

    pub fn trace(self, depth: u8) -> super::trace::Traced {
        super::trace::Traced::of(self.goal, self.position, depth)
    }

    /// The cells that `level` may play, ascending, each with its chance.
    pub fn policy(self, level: Level) -> Vec<(u8, f64)> {
        let chances = level.distribution(self.goal, self.position).into_iter().flat_map(|moves| {
            self.position
                .legal_moves()
                .iter()
                .map(move |cell| (cell.number(), moves.probability(cell)))
        });
        chances.filter(|&(_, chance)| chance > 0.0).collect()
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

    fn winning_cells(&self, mark: Mark) -> Bits {
        let view = self.position.view();
        let cells = if mark == self.next() { view.wins() } else { view.blocks() };
        cells.iter().map(Cell::number).collect()
    }

    fn after(&self, cell: u8) -> Self {
        Cell::new(cell).map_or(*self, |cell| Self { position: self.position.after(cell), ..*self })
    }
}
