//! Thinking about a position of any variant.

use super::position::{Kind, Position};
use crate::engine::explanation;
use crate::engine::level::Level;
use crate::engine::mnk::{self, Workspace};
use crate::engine::rating::Analysis;

/// The positions that a search visits by default. `docs/performance.md` has the time that it takes.
const BUDGET: u32 = 350_000;

/// Analyses positions and plays the AIs' moves.
///
/// Its answers depend on their arguments and its budget alone, never on the clock or on an earlier
/// call. It is worth keeping only for its table, which takes 4 MB from the first large board on.
pub struct Searcher(Workspace);

impl Searcher {
    /// One that is as strong as the service's.
    #[must_use]
    pub const fn new() -> Self {
        Self::with_budget(BUDGET)
    }

    /// One whose analyses and [`Expert`](Level::Expert) moves visit at most so many positions.
    /// Solved boards are exact whatever the budget.
    #[must_use]
    pub const fn with_budget(positions: u32) -> Self {
        Self(Workspace::new(positions))
    }

    /// Rates the moves of `position`. It claims no outcome that it has not proved.
    pub fn analyse(&mut self, position: &Position) -> Analysis {
        self.analyse_with(position, 0)
    }

    /// The move of `level`, which depends on the level, the position and `seed` alone. On 3×3, and
    /// for [`Random`](Level::Random) everywhere, it is the same in every release.
    ///
    /// There is none once the game is over, if the variant has no such [level](super::Variant::level),
    /// or where [`Corner`](Level::Corner) is off its script.
    pub fn choose(&mut self, position: &Position, level: Level, seed: u32) -> Option<u8> {
        let level = position.turn().and(position.variant().level(level))?;
        match &position.0 {
            Kind::Small(small) => small.choose(level, seed),
            Kind::Grid(grid) if level == Level::Random => mnk::random_move(grid, seed),
            Kind::Grid(grid) => self.0.choose(grid, level, seed),
        }
    }

    fn analyse_with(&mut self, position: &Position, seed: u32) -> Analysis {
        if position.turn().is_none() {
            let explanation = explanation::of_result(position.rules());
            return Analysis { moves: Vec::new(), best_line: Vec::new(), explanation };
        }
        match &position.0 {
            Kind::Small(small) => small.analyse(),
            Kind::Grid(grid) => self.0.analyse(grid, seed.into()),
        }
    }
}

#[cfg(feature = "server")]
impl Searcher {
    /// [`analyse`](Self::analyse) and [`choose`](Self::choose), which for the expert are one search.
    pub(crate) fn advise(
        &mut self,
        position: &Position,
        level: Level,
        seed: u32,
    ) -> (Analysis, Option<u8>) {
        if position.variant().level(level) != Some(Level::Expert) {
            return (self.analyse(position), self.choose(position, level, seed));
        }
        let analysis = self.analyse_with(position, seed);
        let best = analysis.moves.first().map(|best| best.cell);
        (analysis, best)
    }

    /// Searches end as soon as `flag` is set, with answers that must be thrown away.
    pub(crate) fn stop_when(&mut self, flag: std::sync::Arc<std::sync::atomic::AtomicBool>) {
        self.0.stop = Some(flag);
    }
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Searcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Searcher").field("budget", &self.0.budget).finish_non_exhaustive()
    }
}

impl super::Variant {
    /// How `level` plays this variant, in English.
    #[must_use]
    pub fn describe(self, level: Level) -> &'static str {
        let particular = match self {
            Self::CLASSIC => None,
            Self::MISERE => crate::engine::classic::misere_description(level),
            _ => mnk::description(level, self.is_solved()),
        };
        particular.unwrap_or(level.description())
    }
}
