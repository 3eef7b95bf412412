//! Ever longer analyses of one position.

use super::kind::Kind;
use super::position::{AnyKind, Position, with_kind};
use super::searcher::Searcher;
use crate::engine::analysis::Analysis;
use crate::engine::search::{Effort, Limits};

/// Each analysis may visit so many times the positions of the one before.
const GROWTH: u32 = 4;
/// The last may visit so many times those of a normal one.
const LONGEST: u32 = 256;

/// A series of analyses of one position. The first is [`Quick`](Effort::Quick), and each later one is
/// about four times as long, up to 256 times [`Normal`](Effort::Normal). It ends early once the result
/// is proved, or there is little more to look at.
///
/// ```
/// use tictactoe::engine::{Deepening, Limits, Mark, Position, Searcher, Variant};
///
/// let mut deepening = Deepening::of(Position::empty(Variant::ULTIMATE, Mark::X));
/// let mut searcher = Searcher::new();
/// let first = deepening.next(&mut searcher, Limits::default()).ok_or("no analysis")?;
/// let second = deepening.next(&mut searcher, Limits::default()).ok_or("no analysis")?;
/// assert!(second.depth > first.depth && second.positions >= 2 * first.positions);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Deepening {
    position: Position,
    /// The budget of the next analysis, as it would be in gomoku. There is none after the last.
    budget: Option<u32>,
    /// The positions that the analysis before has visited.
    visited: u32,
}

impl Deepening {
    /// A series that has not begun.
    #[must_use]
    pub const fn of(position: Position) -> Self {
        Self { position, budget: Some(Effort::Quick.positions_in_gomoku()), visited: 0 }
    }

    /// The position that is analysed.
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the last analysis has been given.
    #[must_use]
    pub const fn is_over(&self) -> bool {
        self.budget.is_none()
    }

    /// Whether the next analysis is longer than a [`Deep`](Effort::Deep) one.
    #[must_use]
    pub fn is_beyond_deep(&self) -> bool {
        self.budget > Some(Effort::Deep.positions_in_gomoku())
    }

    /// The next analysis, or `None` after the last. The series sets the positions of `limits`.
    pub fn next(&mut self, searcher: &mut Searcher, limits: Limits<'_>) -> Option<Analysis> {
        let budget = self.budget.take()?;
        let positions = with_kind!(&self.position, kind => kind.positions_like(budget));
        let analysis =
            searcher.analyse(&self.position, Limits { positions: Some(positions), ..limits });
        if !analysis.is_proved && analysis.positions / 2 < self.visited {
            return None;
        }
        let is_last =
            analysis.is_proved || budget >= LONGEST * Effort::Normal.positions_in_gomoku();
        (self.budget, self.visited) = ((!is_last).then(|| budget * GROWTH), analysis.positions);
        Some(analysis)
    }
}
