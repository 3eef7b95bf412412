//! Grading the moves that were played.

use super::analysis::Rating;

/// How a move compares with the others that were legal: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// All legal moves score alike.
    Forced,
    /// No move scores better.
    Best,
    /// The same outcome as the best, but a slower win or a quicker loss.
    Inaccuracy,
    /// A win became a draw.
    MissedWin,
    /// A win or a draw became a loss.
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

    /// From the move's score, and the highest and the lowest of all legal moves.
    const fn of(played: i8, best: i8, worst: i8) -> Self {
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
}

/// A move that was played, beside what could have been.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move and what it leads to.
    pub played: Rating,
    /// All cells of the best score in that position, ascending.
    pub best_cells: Vec<u8>,
    /// The verdict.
    pub grade: Grade,
}

impl ReviewedMove {
    /// Grades `cell` among the scored `moves` of its position, which are best first.
    pub(super) fn among(moves: &[Rating], cell: u8) -> Option<Self> {
        let played = *moves.iter().find(|rated| rated.cell == cell)?;
        let (best, worst) = (moves.first()?.score?, moves.last()?.score?);
        let equals = moves.iter().filter(|rated| rated.score == Some(best));
        let mut best_cells: Vec<u8> = equals.map(|rated| rated.cell).collect();
        best_cells.sort_unstable();
        Some(Self { played, best_cells, grade: Grade::of(played.score?, best, worst) })
    }
}
