//! The moves that were played, graded against those that could have been.

use super::estimate::{Estimate, Outcome};
use super::rating::Rating;
use crate::engine::board::{Cell, Mark};

/// On a searched board, the drops in thousandths from which a move is no longer the best, and from
/// which it is more than an inaccuracy.
pub const NOTABLE_DROP: u16 = 100;
const SERIOUS_DROP: u16 = 250;
/// The least estimate that is left of a proved win if that was only missed.
const STILL_PLAYABLE: u16 = 400;

/// How a move compares with the others that were legal: the first of these that applies.
///
/// On a searched board it goes by the move's *drop*: how far its estimate lies below the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// All legal moves score alike. On a searched board, it was the only legal move, or the only one
    /// that did not lose at once. The moves of a set opening are forced too.
    Forced,
    /// No move scores better. On a searched board, the drop is under 0.1, and the move neither gives
    /// up a proved win nor walks into a proved loss that could be avoided.
    Best,
    /// The same outcome as the best, but a slower win or a quicker loss. On a searched board, the
    /// drop is under 0.25.
    Inaccuracy,
    /// A win became a draw. On a searched board, a proved win became an estimate of 0.4 or more.
    MissedWin,
    /// A win or a draw became a loss. On a searched board, any other move.
    Blunder,
}

impl Grade {
    /// Every grade, in the order above.
    pub const ALL: &[Self] =
        &[Self::Forced, Self::Best, Self::Inaccuracy, Self::MissedWin, Self::Blunder];

    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Inaccuracy => "inaccuracy",
            Self::MissedWin => "missed_win",
            Self::Blunder => "blunder",
        }
    }

    /// The grade on a solved board, from the move's score and the highest and the lowest of all legal moves.
    const fn by_scores(played: i8, best: i8, worst: i8) -> Self {
        if best == worst {
            Self::Forced
        } else if played == best {
            Self::Best
        } else if played.signum() == best.signum() {
            Self::Inaccuracy
        } else if played == 0 {
            Self::MissedWin
        } else {
            Self::Blunder
        }
    }

    /// The grade on a searched board of a move that was not forced, from its estimate and the best.
    pub(in crate::engine) fn by_estimates(played: Estimate, best: Estimate) -> Self {
        let [won, lost] = [Outcome::Win, Outcome::Loss].map(Estimate::proved);
        let changes_proof = played != best && (best == won || played == lost);
        match played.short_of(best) {
            ..NOTABLE_DROP if !changes_proof => Self::Best,
            ..SERIOUS_DROP => Self::Inaccuracy,
            _ if best == won && played.thousandths() >= STILL_PLAYABLE => Self::MissedWin,
            _ => Self::Blunder,
        }
    }
}

/// A move that was played, beside what could have been.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move and what it leads to.
    pub played: Rating,
    /// All cells of the best score in that position, ascending. On a searched board, at least one
    /// of the best estimate.
    pub best_cells: Vec<Cell>,
    /// On a searched board, the estimate of the best move. It is never below that of the move played.
    pub best_estimate: Option<Estimate>,
    /// The verdict.
    pub grade: Grade,
}

impl ReviewedMove {
    /// Grades `cell` among the scored `moves` of its position, which are best first.
    pub(in crate::engine) fn among(moves: &[Rating], cell: Cell) -> Option<Self> {
        let played = *moves.iter().find(|rated| rated.cell == cell)?;
        let (best, worst) = (moves.first()?.score?, moves.last()?.score?);
        let equals = moves.iter().filter(|rated| rated.score == Some(best));
        let mut best_cells: Vec<Cell> = equals.map(|rated| rated.cell).collect();
        best_cells.sort_unstable();
        let grade = Grade::by_scores(played.score?, best, worst);
        Some(Self { played, best_cells, best_estimate: None, grade })
    }

    fn estimate_drop(&self) -> Option<u16> {
        Some(self.played.estimate?.short_of(self.best_estimate?))
    }
}

/// A game with every move graded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The moves in the order of play.
    pub moves: Vec<ReviewedMove>,
    /// How many of them were set as an opening.
    pub opening_moves: usize,
}

impl Review {
    /// The index in `moves` of `loser`'s first blunder, or else of the move whose estimate fell
    /// furthest below the best. There is none if `loser` never chose a move.
    #[must_use]
    pub fn turning_point(&self, loser: Mark) -> Option<usize> {
        let chosen = self.moves.iter().enumerate().skip(self.opening_moves);
        let own = chosen.filter(|(_, it)| it.played.mark == loser);
        let first_blunder = own.clone().find(|(_, it)| it.grade == Grade::Blunder);
        // Of equal drops this finds the last, which going backwards is the earliest.
        let largest_drop = own.rev().max_by_key(|(_, it)| it.estimate_drop());
        first_blunder.or(largest_drop).map(|(index, _)| index)
    }
}
