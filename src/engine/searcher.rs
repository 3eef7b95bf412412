//! Thinking about a position of any variant.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::analysis::Analysis;
use super::history::History;
use super::kind::Kind;
use super::level::Level;
use super::position::{Position, with_kind};
use super::review::ReviewedMove;
use super::search::{Budget, TranspositionTable};

/// The positions that a search visits by default. `docs/performance.md` has the time that it takes.
const DEFAULT_BUDGET: u32 = 350_000;

/// Analyses positions and plays the AIs' moves.
///
/// Its answers depend on their arguments and its budget alone, never on the clock or on an earlier
/// call. It is worth keeping only for its table, which takes 4 MB from the first large board on.
pub struct Searcher {
    budget: u32,
    stop: Option<Arc<AtomicBool>>,
    table: TranspositionTable,
}

impl Searcher {
    /// One that is as strong as the service's.
    #[must_use]
    pub const fn new() -> Self {
        Self::with_budget(DEFAULT_BUDGET)
    }

    /// One whose analyses and [`Expert`](Level::Expert) moves visit at most so many positions.
    /// Solved boards are exact whatever the budget.
    #[must_use]
    pub const fn with_budget(positions: u32) -> Self {
        Self { budget: positions, stop: None, table: TranspositionTable::new() }
    }

    /// Rates the moves of `position`. It claims no outcome that it has not proved.
    pub fn analyse(&mut self, position: &Position) -> Analysis {
        self.analyse_with_seed(position, 0)
    }

    /// The move of `level`, which depends on the level, the position and `seed` alone. On 3×3, and
    /// for [`Random`](Level::Random) everywhere, it is the same in every release.
    ///
    /// There is none once the game is over, if the variant has no such
    /// [level](super::variants::Variant::level), or where [`Corner`](Level::Corner) is off its script.
    pub fn choose(&mut self, position: &Position, level: Level, seed: u32) -> Option<u8> {
        let level = position.turn().and(position.variant().level(level))?;
        let budget = Budget { nodes: self.budget, stop: self.stop.as_deref() };
        with_kind!(position, kind => kind.choose(level, seed, budget, &mut self.table))
    }

    /// Grades the move `cell` in `position`, if it is legal and the variant is solved.
    pub fn review(&mut self, position: &Position, cell: u8) -> Option<ReviewedMove> {
        let analysis = position.variant().is_solved().then(|| self.analyse(position))?;
        ReviewedMove::among(&analysis.moves, cell)
    }

    /// Grades every move, if the variant is solved.
    pub(crate) fn review_game(&mut self, game: &History) -> Option<Vec<ReviewedMove>> {
        let moves = game.positions().zip(game.cells());
        moves.map(|(position, &cell)| self.review(&position, cell)).collect()
    }

    /// [`analyse`](Self::analyse) and [`choose`](Self::choose), which for the expert are one search.
    pub(crate) fn analyse_and_choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u32,
    ) -> (Analysis, Option<u8>) {
        if position.variant().level(level) != Some(Level::Expert) {
            return (self.analyse(position), self.choose(position, level, seed));
        }
        let analysis = self.analyse_with_seed(position, seed);
        let best = analysis.moves.first().map(|best| best.cell);
        (analysis, best)
    }

    /// Searches end as soon as `flag` is set, with answers that must be thrown away.
    pub(crate) fn stop_when(&mut self, flag: Arc<AtomicBool>) {
        self.stop = Some(flag);
    }

    fn analyse_with_seed(&mut self, position: &Position, seed: u32) -> Analysis {
        if position.turn().is_none() {
            let explanation = with_kind!(position, kind => kind.explain_ending());
            return Analysis { moves: Vec::new(), best_line: Vec::new(), explanation };
        }
        let budget = Budget { nodes: self.budget, stop: self.stop.as_deref() };
        with_kind!(position, kind => kind.analyse(seed, budget, &mut self.table))
    }
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("budget", &self.budget).finish_non_exhaustive()
    }
}
