//! What the rest of the engine may ask of a kind of board.

use super::analysis::Analysis;
use super::bits::Bits;
use super::effort::Effort;
use super::level::{Ai, Level};
use super::mark::Mark;
use super::review::{self, ReviewedMove};
use super::rules::{Ending, IllegalMove, Marks, State};
use super::search::{Budget, TranspositionTable};
use super::variant::Variant;

/// A position on one kind of board, which owns its rules and its opponents.
pub(super) trait Kind: Copy {
    fn variant(&self) -> Variant;

    fn marks(&self) -> Marks;

    /// The side that did not move last, also on a finished board.
    fn next(&self) -> Mark;

    fn ending(&self) -> Option<Ending>;

    /// Why a finished game ended so, in English.
    fn explain_ending(&self) -> String;

    /// The runs that ended the game, sorted by their first cell and then their second.
    fn winning_lines(&self) -> Vec<Vec<u8>>;

    /// Those of an unfinished position.
    fn legal_moves(&self) -> Bits;

    /// The position after a move that is known to be legal.
    fn after(&self, cell: u8) -> Self;

    /// From weakest to strongest, then any script.
    fn levels(&self) -> &'static [Level];

    /// How `level` plays here, in English.
    fn describe(&self, level: Level) -> &'static str;

    fn cost(&self, task: Task) -> Cost;

    /// The move of one of its [`levels`](Self::levels), in an unfinished position.
    fn choose(&self, ai: Ai, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<u8>;

    /// The first move of an analysis, without the work on the others.
    fn best_move(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<u8> {
        self.analyse(budget, table).best_line.first().copied()
    }

    /// Rates the moves of an unfinished position.
    fn analyse(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Analysis;

    /// Grades the legal moves `cells`, played from here. `budget` is that of one analysis.
    fn review(
        &self,
        cells: &[u8],
        budget: Budget<'_>,
        table: &mut TranspositionTable,
    ) -> Vec<ReviewedMove> {
        review::solved(self, cells, budget, table)
    }

    /// Why `cell`, which is not among the [legal moves](Self::legal_moves), is refused. A kind that
    /// forbids some free cells names its rule here.
    fn refusal(&self, cell: u8) -> IllegalMove {
        IllegalMove::Occupied(cell)
    }

    fn state(&self) -> State {
        State { turn: self.ending().is_none().then(|| self.next()), next_board: None }
    }

    /// This position, and then the one after each of the legal moves `cells`.
    fn along(&self, cells: &[u8]) -> impl Iterator<Item = Self> {
        let mut cells = cells.iter();
        std::iter::successors(Some(*self), move |position| Some(position.after(*cells.next()?)))
    }

    fn free_cells(&self) -> Bits {
        let Marks { x, o } = self.marks();
        Bits::up_to(self.variant().cells()) - x - o
    }
}

/// What the engine can be asked about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move(Level),
    Analysis(Effort),
    Review,
}

impl Task {
    pub(super) const fn cost_of_search(self) -> Cost {
        match self {
            Self::Move(Level::Random) => Cost::Lookup,
            Self::Analysis(Effort::Deep) | Self::Review => Cost::DeepSearch,
            Self::Move(_) | Self::Analysis(_) => Cost::Search,
        }
    }
}

/// How long a [`Task`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cost {
    /// Microseconds, so it needs no thread of its own.
    Lookup,
    /// Up to some milliseconds, to solve a small board.
    Solve,
    /// As long as its budget lasts.
    Search,
    /// As long as a [`Deep`](Effort::Deep) budget lasts.
    DeepSearch,
}
