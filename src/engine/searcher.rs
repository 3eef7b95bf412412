//! Thinking about a position of any variant.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fmt, thread};

use super::analysis::Analysis;
use super::effort::Effort;
use super::history::History;
use super::kind::Kind;
use super::level::{Ai, Level, Strength};
use super::luck::{any, luck};
use super::position::{Position, with_kind};
use super::review::{Review, ReviewedMove};
use super::search::{Budget, TranspositionTable};

/// The positions that a search visits by default. `docs/performance.md` has the time that it takes.
const DEFAULT_BUDGET: u32 = 350_000;

/// Analyses positions and plays the AIs' moves.
///
/// Its answers depend on their arguments and its budget alone, and never on an earlier call.
/// It is worth keeping only for its table, which takes 4 MB from the first large board on.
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

    /// One whose analyses and [`Expert`](Level::Expert) moves visit so many positions for the
    /// best move, and up to half as many again for the others. The figure is for gomoku. Other
    /// searched boards visit as many as take the same time, and solved boards are exact whatever the budget.
    #[must_use]
    pub const fn with_budget(positions: u32) -> Self {
        Self { budget: positions, stop: None, table: TranspositionTable::new() }
    }

    /// Rates the moves of `position`. It claims no outcome that it has not proved.
    pub fn analyse(&mut self, position: &Position) -> Analysis {
        self.analyse_with(position, Effort::Normal)
    }

    /// As [`analyse`](Self::analyse), with more or less of a search.
    pub fn analyse_with(&mut self, position: &Position, effort: Effort) -> Analysis {
        if position.turn().is_none() {
            let explanation = with_kind!(position, kind => kind.explain_ending());
            return Analysis::new(Vec::new(), Vec::new(), explanation);
        }
        let budget = Budget { nodes: effort.scale(self.budget), stop: self.stop.as_deref() };
        with_kind!(position, kind => kind.analyse(budget, &mut self.table))
    }

    /// The move of `level`, which depends on the level, the position and `seed` alone. On 3×3, and
    /// for [`Random`](Level::Random) everywhere, it is the same in every release.
    ///
    /// There is none once the game is over, if the variant has no such
    /// [level](super::variants::Variant::level), or where [`Corner`](Level::Corner) is off its script.
    pub fn choose(&mut self, position: &Position, level: Level, seed: u32) -> Option<u8> {
        self.play(position, Ai { level, strength: Strength::FULL, seed })
    }

    /// The move of the [`Expert`](Level::Expert) when it is turned down to `strength`. On a solved
    /// board that makes no difference.
    pub fn choose_at(&mut self, position: &Position, strength: Strength, seed: u32) -> Option<u8> {
        self.play(position, Ai { level: Level::Expert, strength, seed })
    }

    /// The best move that a search finds within its budget and `time`, whichever ends first. This
    /// alone depends on the clock. There is none once the game is over.
    pub fn choose_within(&mut self, position: &Position, time: Duration) -> Option<u8> {
        position.turn()?;
        let is_late = &AtomicBool::new(false);
        let (finished, wait) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || is_late.store(wait.recv_timeout(time).is_err(), Relaxed));
            let budget = Budget { nodes: self.budget, stop: Some(is_late) };
            let cell = with_kind!(position, kind => kind.best_move(budget, &mut self.table));
            drop(finished);
            cell
        })
    }

    /// Grades the move `cell` in `position`, if it is legal.
    pub fn review(&mut self, position: &Position, cell: u8) -> Option<ReviewedMove> {
        let mut game = History::new(*position);
        game.play(cell).ok()?;
        self.review_game(&game).moves.pop()
    }

    /// Grades every move. However long the game, that visits no more positions than a
    /// [`Deep`](Effort::Deep) analysis.
    pub fn review_game(&mut self, game: &History) -> Review {
        let budget = Budget { nodes: self.budget, stop: self.stop.as_deref() };
        Review {
            moves: with_kind!(game.start(), kind => kind.review(game.cells(), budget, &mut self.table)),
        }
    }

    pub(crate) fn play(&mut self, position: &Position, ai: Ai) -> Option<u8> {
        let ai = Ai { level: position.turn().and(position.variant().level(ai.level))?, ..ai };
        let budget = Budget { nodes: self.budget, stop: self.stop.as_deref() };
        with_kind!(position, kind => kind.choose(ai, budget, &mut self.table))
    }

    /// An analysis, and what `ai` would [`play`](Self::play). Without an `effort` it rates no move.
    pub(crate) fn analyse_and_play(
        &mut self,
        position: &Position,
        effort: Option<Effort>,
        ai: Ai,
    ) -> (Analysis, Option<u8>) {
        let Some(effort) = effort.or(position.ending().map(|_| Effort::Normal)) else {
            let cell = self.play(position, ai);
            let sentence =
                |(mark, cell)| format!("{mark} plays {}.", position.variant().name_of(cell));
            let explanation = position.turn().zip(cell).map(sentence).unwrap_or_default();
            return (Analysis::new(Vec::new(), Vec::new(), explanation), cell);
        };
        let analysis = self.analyse_with(position, effort);
        let is_same_search =
            (effort, ai.level, ai.strength) == (Effort::Normal, Level::Expert, Strength::FULL);
        let known = is_same_search
            .then(|| any(analysis.expert_cells, with_kind!(position, kind => luck(kind, ai))));
        let cell = known.flatten().or_else(|| self.play(position, ai));
        (analysis, cell)
    }

    /// Searches end as soon as `flag` is set, with answers that must be thrown away.
    pub(crate) fn stop_when(&mut self, flag: Arc<AtomicBool>) {
        self.stop = Some(flag);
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
