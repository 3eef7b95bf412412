//! The 3×3 board as a [`Kind`].

use super::board::Board;
use super::cell::Cell;
use super::evaluation::ranked;
use super::line::Line;
use super::odds::Odds;
use super::position::Position;
use super::solved::best_line;
use super::trace::TraceNode;
use super::tree::GameTree;
use crate::engine::analysis::{Analysis, Rating};
use crate::engine::bits::Bits;
use crate::engine::explanation::{self, OfLines};
use crate::engine::kind::{Cost, Kind, Task};
use crate::engine::level::{Ai, Level};
use crate::engine::mark::Mark;
use crate::engine::rules::{Ending, ImpossiblePosition, Marks};
use crate::engine::search::{Budget, TranspositionTable};
use crate::engine::variant::{Goal, Rules, Variant};

/// A position of the classic game or of misère.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::engine) struct Classic {
    position: Position,
    goal: Goal,
}

impl Classic {
    pub const fn empty(goal: Goal, first: Mark) -> Self {
        Self { position: Position::empty(first), goal }
    }

    pub fn new(goal: Goal, marks: Marks, turn: Option<Mark>) -> Result<Self, ImpossiblePosition> {
        Ok(Self { position: Position::new(Board::from_marks(marks), turn)?, goal })
    }

    pub const fn position(self) -> Position {
        self.position
    }

    pub fn index(self) -> usize {
        4 * self.position.view().index() + 2 * self.goal as usize + self.next() as usize
    }

    pub fn ratings(self) -> Vec<Rating> {
        ranked(self.goal, self.position).into_iter().map(Rating::from).collect()
    }

    /// It needs no budget, and a finished position has one too.
    pub fn analysis(self) -> Analysis {
        let moves = self.ratings();
        let best_line: Vec<_> = best_line(self.goal, self.position).map(Cell::number).collect();
        let explanation = match moves.first() {
            Some(best) => explanation::of_best_move(&self, best, &best_line, true),
            None => explanation::of_result(&self),
        };
        Analysis::new(moves, best_line, explanation)
    }

    pub fn game_tree(self) -> GameTree {
        GameTree::for_goal(self.goal, self.position)
    }

    pub fn trace(self, depth: u8) -> TraceNode {
        TraceNode::of(self.goal, self.position, depth)
    }

    pub fn policy(self, level: Level) -> Vec<(u8, f64)> {
        let Some(moves) = level.distribution(self.goal, self.position) else { return Vec::new() };
        let cells = self.position.legal_moves().iter().filter(|&cell| moves.weight(cell) > 0);
        cells.map(|cell| (cell.number(), moves.probability(cell))).collect()
    }

    pub fn odds(self, first: Level, second: Level) -> Option<Odds> {
        Odds::from_position(self.goal, self.position, [first, second])
    }
}

impl From<Position> for Classic {
    fn from(position: Position) -> Self {
        Self { position, goal: Goal::MakeLine }
    }
}

impl OfLines for Classic {
    fn winning_cells(&self, mark: Mark) -> Bits {
        let view = self.position.view();
        let cells = if mark == self.next() { view.wins() } else { view.blocks() };
        cells.iter().map(Cell::number).collect()
    }
}

impl Kind for Classic {
    fn variant(&self) -> Variant {
        Variant(Rules::Classic(self.goal))
    }

    fn marks(&self) -> Marks {
        self.position.board().marks()
    }

    fn next(&self) -> Mark {
        self.position.next()
    }

    fn ending(&self) -> Option<Ending> {
        self.position.ending_for(self.goal)
    }

    fn explain_ending(&self) -> String {
        explanation::of_result(self)
    }

    fn winning_lines(&self) -> Vec<Vec<u8>> {
        let numbers = |line: Line| line.cells().iter().map(Cell::number).collect();
        self.position.winning_lines().map(numbers).collect()
    }

    fn legal_moves(&self) -> Bits {
        self.free_cells()
    }

    fn after(&self, cell: u8) -> Self {
        Cell::new(cell).map_or(*self, |cell| Self { position: self.position.after(cell), ..*self })
    }

    fn levels(&self) -> &'static [Level] {
        use Level::{Easy, Hard, Medium, Perfect, Random};

        match self.goal {
            Goal::MakeLine => Level::ALL,
            Goal::AvoidLine => &[Random, Easy, Medium, Hard, Perfect],
        }
    }

    fn describe(&self, level: Level) -> &'static str {
        level.description_for(self.goal)
    }

    fn cost(&self, _: Task) -> Cost {
        Cost::Lookup
    }

    fn choose(&self, ai: Ai, _: Budget<'_>, _: &mut TranspositionTable) -> Option<u8> {
        ai.level.choose_for(self.goal, self.position, ai.seed).map(Cell::number)
    }

    fn analyse(&self, _: Budget<'_>, _: &mut TranspositionTable) -> Analysis {
        self.analysis()
    }
}
