//! Thinking about a position of any variant.

use std::fmt;
use std::time::Instant;

use super::history::History;
use super::kind::Kind;
use super::position::{AnyKind, Position, with_kind};
use crate::engine::analysis::{Analysis, Grade, Review};
use crate::engine::board::luck::{any, luck};
use crate::engine::board::{Ai, Cell, Level, Strength};
use crate::engine::search::{Budget, Choice, Effort, Limits, NoMove, TranspositionTable};

/// Plays the AIs' moves, analyses positions and reviews games.
///
/// Unless it is [`remembering`](Self::remembering), an answer never depends on an earlier call. It is
/// then worth keeping only for its transposition table, which takes 4 MB from the first searched
/// board on, and up to 32 MB for a long search.
///
/// Each method blocks its thread until it is done. [`Cost`](super::Cost) says for how long.
pub struct Searcher {
    table: TranspositionTable,
}

impl Searcher {
    /// A searcher that has allocated nothing yet.
    #[must_use]
    pub const fn new() -> Self {
        Self { table: TranspositionTable::new() }
    }

    /// A searcher for the moves of one game after another, in which each search builds on those before.
    /// It plays K in a row more strongly, but its answers depend on what it was asked earlier. Its
    /// table takes at most so many `bytes`, and at most 32 MB.
    #[must_use]
    pub fn remembering(bytes: usize) -> Self {
        Self { table: TranspositionTable::remembering(bytes) }
    }

    /// The move of `level`. This is the short form of [`search`](Self::search), with the default
    /// limits, and with `None` in place of any [`NoMove`].
    ///
    /// The move depends on the level, the position and `seed` alone. On 3×3, and for
    /// [`Random`](Level::Random) everywhere, it is the same in every release.
    pub fn choose(&mut self, position: &Position, level: Level, seed: u32) -> Option<Cell> {
        self.search(position, Ai::new(level, seed), Limits::default()).ok().map(|it| it.cell)
    }

    /// The move that `ai` finds within `limits`, with the line that it expects.
    ///
    /// ```
    /// use tictactoe::engine::{Ai, History, Limits, Mark, Position, Searcher, Variant};
    ///
    /// let mut game = History::new(Position::empty(Variant::GOMOKU, Mark::X));
    /// game.play_list("h8 i9")?;
    /// let choice = Searcher::new().search(game.position(), Ai::BEST, Limits::positions(5000))?;
    /// assert_eq!((choice.line[0], choice.positions), (choice.cell, 5000));
    /// assert!(choice.depth > 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or the level cannot play this position. A limit is never an error.
    pub fn search(
        &mut self,
        position: &Position,
        ai: Ai,
        limits: Limits<'_>,
    ) -> Result<Choice, NoMove> {
        position.turn().ok_or(NoMove::GameOver)?;
        let (level, variant) = (ai.level, position.variant());
        let level = variant.level(level).ok_or(NoMove::NoSuchLevel { level, variant })?;
        let (ai, budget) = (Ai { level, ..ai }, start(limits, position));
        with_kind!(position, kind => kind.choose(ai, budget, &mut self.table))
            .ok_or(NoMove::OffScript)
    }

    /// Rates the moves of `position`. It claims no outcome that it has not proved.
    ///
    /// ```
    /// use tictactoe::engine::{Effort, Outcome, Position, Searcher};
    ///
    /// let position = Position::parse("5x5x4".parse()?, "O...O/...../.XX../...../.....", None)?;
    /// let best = Searcher::new().analyse(&position, Effort::Quick.into()).moves[0];
    /// assert_eq!((best.outcome, best.plies), (Some(Outcome::Win), Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyse(&mut self, position: &Position, limits: Limits<'_>) -> Analysis {
        if position.turn().is_none() {
            let explanation = with_kind!(position, kind => kind.explain_ending());
            return Analysis::new(Vec::new(), Vec::new(), explanation);
        }
        let budget = start(limits, position);
        budget
            .in_passes(|budget| with_kind!(position, kind => kind.analyse(budget, &mut self.table)))
    }

    /// An analysis within `limits`, and the move that `ai` plays at [`Normal`](Effort::Normal) effort.
    /// Where both need the same search, it runs only once.
    pub fn analyse_and_choose(
        &mut self,
        position: &Position,
        ai: Ai,
        limits: Limits<'_>,
    ) -> (Analysis, Result<Cell, NoMove>) {
        let started = limits.time.map(|time| (Instant::now(), time));
        let analysis = self.analyse(position, limits);
        let is_normal = limits.effort == Effort::Normal && limits.positions.is_none();
        let is_expert = ai.level == Level::Expert && ai.strength == Strength::FULL;
        if is_normal
            && is_expert
            && ai.seed.is_some()
            && let Some(cell) =
                with_kind!(position, kind => any(analysis.expert_cells, luck(kind, ai)))
        {
            return (analysis, Ok(cell));
        }
        let time = started.map(|(started, time)| time.saturating_sub(started.elapsed()));
        let normal = Limits { effort: Effort::Normal, positions: None, time, ..limits };
        (analysis, self.search(position, ai, normal).map(|choice| choice.cell))
    }

    /// Grades every move. However long the game is, that visits at most about eight times the positions
    /// that `limits` allows for one best move. If it is stopped before it has looked at every move, it
    /// grades none.
    ///
    /// ```
    /// use tictactoe::engine::{Grade, History, Limits, Position, Searcher};
    ///
    /// let mut game = History::new(Position::default());
    /// game.play_list("1, 2")?;
    /// let review = Searcher::new().review(&game, Limits::default());
    /// assert_eq!(review.moves[1].grade, Grade::Blunder);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, game: &History, limits: Limits<'_>) -> Review {
        let (cells, budget) = (game.cells(), start(limits, game.start()));
        let mut moves = budget.in_passes(|budget| {
            let moves =
                with_kind!(game.start(), kind => kind.review(cells, budget, &mut self.table));
            // The moves that it had not reached would be graded without a look.
            if budget.is_interrupted() { Vec::new() } else { moves }
        });
        let opening_moves = game.opening_moves();
        moves.iter_mut().take(opening_moves).for_each(|set| set.grade = Grade::Forced);
        Review { moves, opening_moves }
    }
}

fn start<'a>(limits: Limits<'a>, position: &Position) -> Budget<'a> {
    limits.start(|in_gomoku| with_kind!(position, kind => kind.positions_like(in_gomoku)))
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

impl Analysis {
    /// Rates the moves of `position`. This is the short form of [`Searcher::analyse`], with the
    /// default limits and a searcher of its own.
    ///
    /// ```
    /// use tictactoe::engine::{Analysis, Outcome, Position};
    ///
    /// let analysis = Analysis::of(Position::default());
    /// assert!(analysis.moves.iter().all(|rated| rated.outcome == Some(Outcome::Draw)));
    /// ```
    #[must_use]
    pub fn of(position: Position) -> Self {
        Searcher::new().analyse(&position, Limits::default())
    }
}
