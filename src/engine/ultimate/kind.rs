//! The ultimate board as a [`Kind`], and as one that is [`Searched`].

use super::board::Ultimate;
use super::network::{SCORE_SCALE, SHIPPED};
use super::places::{self, Square, contains};
use super::search::Search;
use super::{explanation, levels, solver};
use crate::engine::analysis::{Analysis, Rating, Reason};
use crate::engine::bits::Bits;
use crate::engine::estimate::Estimate;
use crate::engine::kind::{Cost, Kind, Task};
use crate::engine::level::{Ai, Level};
use crate::engine::mark::Mark;
use crate::engine::review::ReviewedMove;
use crate::engine::rules::{Ending, IllegalMove, Marks, State};
use crate::engine::search::{Budget, Score, TranspositionTable, Tree};
use crate::engine::searched::{self, Searched, Solution};
use crate::engine::variant::{Rules, Tiebreak, Variant};

/// It visits so many positions in the time that gomoku's search takes for one.
const SWIFTNESS: u32 = 5;
const CENTRE: u8 = 4;

impl Kind for Ultimate {
    fn variant(&self) -> Variant {
        Variant(Rules::Ultimate(self.tiebreak))
    }

    fn marks(&self) -> Marks {
        self.marks()
    }

    fn next(&self) -> Mark {
        self.next
    }

    fn state(&self) -> State {
        let goes_on = self.ending().is_none();
        State {
            turn: goes_on.then_some(self.next),
            next_board: goes_on.then(|| self.target.map_or(0, |target| target + 1)),
        }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending()
    }

    fn explain_ending(&self) -> String {
        explanation::of_result(self)
    }

    fn winning_lines(&self) -> Vec<Vec<u8>> {
        let centres = |line| {
            places::each(line).map(|small_board| Square::new(small_board, CENTRE).cell()).collect()
        };
        self.lines().map(centres).collect()
    }

    fn legal_moves(&self) -> Bits {
        self.moves().map(Square::cell).collect()
    }

    fn refusal(&self, cell: u8) -> IllegalMove {
        match self.target {
            _ if !self.free_cells().contains(cell) => IllegalMove::Occupied(cell),
            Some(target) => IllegalMove::WrongSmallBoard { cell, required: target + 1 },
            None => IllegalMove::ClosedSmallBoard(cell),
        }
    }

    fn after(&self, cell: u8) -> Self {
        self.play(Square::of_cell(cell))
    }

    fn levels(&self) -> &'static [Level] {
        levels::LEVELS
    }

    fn describe(&self, level: Level) -> &'static str {
        levels::description(level)
    }

    fn cost(&self, task: Task) -> Cost {
        task.cost_of_search()
    }

    fn choose(&self, ai: Ai, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<u8> {
        levels::choose(self, ai, share_of(budget), table)
    }

    fn best_move(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Option<u8> {
        searched::best_move(self, 0, share_of(budget), table)
    }

    fn analyse(&self, budget: Budget<'_>, table: &mut TranspositionTable) -> Analysis {
        searched::analyse(self, share_of(budget), table)
    }

    fn review(
        &self,
        cells: &[u8],
        budget: Budget<'_>,
        table: &mut TranspositionTable,
    ) -> Vec<ReviewedMove> {
        searched::review(self, cells, share_of(budget), table)
    }
}

impl Searched for Ultimate {
    fn with_tree<T>(
        &self,
        seed: u64,
        budget: Budget<'_>,
        table: &mut TranspositionTable,
        work: impl FnOnce(&mut dyn Tree) -> T,
    ) -> T {
        work(&mut Search::new(self, &SHIPPED, seed, budget, table))
    }

    fn solve(&self) -> Option<Solution> {
        solver::solve(self)
    }

    fn estimate(&self, score: Score) -> Estimate {
        // The odds are raised to this power, so that they fit the expert's games and not the quick
        // ones that the network learned from.
        let confidence = match self.tiebreak {
            Tiebreak::Draw => 1.3,
            Tiebreak::Majority => 1.9,
        };
        Estimate::from_log_odds(confidence * f64::from(score) / f64::from(SCORE_SCALE))
    }

    fn safe_moves(&self) -> Bits {
        let is_safe = |&square: &Square| match self.play(square) {
            next if next.ending().is_none() => !next.can_win(),
            end => end.ending() != Some(Ending::Won(end.next)),
        };
        self.moves().filter(is_safe).map(Square::cell).collect()
    }

    fn reason(&self, cell: u8) -> Reason {
        if self.winning_moves().contains(cell) {
            Reason::Win
        } else if self.takes(Square::of_cell(cell)) {
            Reason::SmallBoard
        } else {
            Reason::Quiet
        }
    }

    fn explain(&self, best: &Rating, _: &[u8], is_complete: bool) -> String {
        explanation::of_best_move(self, best, is_complete)
    }
}

impl Ultimate {
    /// A character for each: the mark that has taken it, `-` if it is full, or `.` if it is open.
    pub fn small_boards(&self) -> String {
        let symbol = |small_board| match self.taken.map(|taken| contains(taken, small_board)) {
            [true, _] => 'X',
            [_, true] => 'O',
            _ if contains(self.open, small_board) => '.',
            _ => '-',
        };
        (0..9).map(symbol).collect()
    }
}

/// What takes as long as the whole budget does in gomoku.
const fn share_of(budget: Budget<'_>) -> Budget<'_> {
    budget.with_nodes(budget.nodes.saturating_mul(SWIFTNESS))
}
