//! The moves that were played, graded against those that could have been.

use super::estimate::{Estimate, Outcome};
use super::rating::Rating;
use crate::engine::board::{Cell, Mark};

/// On a searched board, the drops in thousandths from which a move is no longer good, and from
/// which it is more than an inaccuracy.
pub const NOTABLE_DROP: u16 = 100;
const SERIOUS_DROP: u16 = 250;
/// The least estimate that is left of a proved win if that was only missed.
const STILL_PLAYABLE: u16 = 400;
/// A move that keeps no more than one in so many parts of the best estimate has thrown the game away.
const LEAST_SHARE: u16 = 5;
/// The least lasting drop that makes a turning point.
const DECISIVE_DROP: u16 = 50;
/// An unfinished game counts as lost by a side that has no more than this.
const AS_GOOD_AS_LOST: u16 = 100;

/// How a move compares with the others that were legal: the first of these that applies.
///
/// On a searched board it goes by the move's *drop*: how far its estimate lies below the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// All legal moves score alike. On a searched board, it was the only legal move, or the only one
    /// that did not lose at once. The moves of a set opening are forced too.
    Forced,
    /// It is one of the best cells.
    Best,
    /// Only on a searched board: the drop is under 0.1, and the move neither gives up a proved win nor
    /// walks into a proved loss that could be avoided.
    Good,
    /// The same outcome as the best, but a slower win or a quicker loss. On a searched board, the
    /// drop is under 0.1, or it is under 0.25 and the move keeps over a fifth of the best estimate.
    Inaccuracy,
    /// A win became a draw. On a searched board, a proved win became an estimate of 0.4 or more.
    MissedWin,
    /// A win or a draw became a loss. On a searched board, any other move.
    Blunder,
}

impl Grade {
    /// Every grade, in the order above.
    pub const ALL: &[Self] =
        &[Self::Forced, Self::Best, Self::Good, Self::Inaccuracy, Self::MissedWin, Self::Blunder];

    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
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
        let changes_proof = best == won || played == lost;
        let keeps_enough = played.thousandths() * LEAST_SHARE > best.thousandths();
        match played.short_of(best) {
            0 => Self::Best,
            drop if drop < NOTABLE_DROP && !changes_proof => Self::Good,
            drop if drop < NOTABLE_DROP || drop < SERIOUS_DROP && keeps_enough => Self::Inaccuracy,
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
    /// On a searched board, the play that is expected from one of `best_cells` on. Elsewhere it is empty.
    pub best_line: Vec<Cell>,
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
        Some(Self { played, best_cells, best_estimate: None, best_line: Vec::new(), grade })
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
    /// On a searched board, the side that the last move leaves with an estimate of 0.1 or less. It has
    /// lost, or as good as lost.
    #[must_use]
    pub fn loser(&self) -> Option<Mark> {
        let Rating { mark, estimate, .. } = self.moves.last()?.played;
        let sides = [(mark, estimate?), (mark.opponent(), estimate?.opposite())];
        sides.into_iter().find(|it| it.1.thousandths() <= AS_GOOD_AS_LOST).map(|it| it.0)
    }

    /// On a searched board, the index in `moves` of the move that lost the game for `loser`.
    ///
    /// That is the one with the largest *lasting* drop, which leaves out whatever the opponent gave back
    /// later. It is the later of equals. There is none if no lasting drop reaches 0.05.
    #[must_use]
    pub fn turning_point(&self, loser: Mark) -> Option<usize> {
        let chosen = self.moves.iter().enumerate().skip(self.opening_moves);
        let own = chosen.filter(|(_, it)| it.played.mark == loser);
        let (mut highest_later, mut drops) = (Estimate::proved(Outcome::Loss), Vec::new());
        for (index, reviewed) in own.rev() {
            let (played, best) = (reviewed.played.estimate?, reviewed.best_estimate?);
            drops.push((played.max(highest_later).short_of(best), index));
            highest_later = highest_later.max(best);
        }
        drops.into_iter().max().filter(|&(drop, _)| drop >= DECISIVE_DROP).map(|(_, index)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::analysis::Reason;

    #[test]
    fn a_grade_goes_by_the_drop_and_by_what_is_left() {
        for (played, best, grade) in [
            (0, 0, Grade::Best),
            (400, 400, Grade::Best),
            (399, 400, Grade::Good),
            (301, 400, Grade::Good),
            (300, 400, Grade::Inaccuracy),
            (990, 1000, Grade::Inaccuracy),
            (0, 99, Grade::Inaccuracy),
            (0, 100, Grade::Blunder),
            (41, 200, Grade::Inaccuracy),
            (40, 200, Grade::Blunder),
            (251, 500, Grade::Inaccuracy),
            (250, 500, Grade::Blunder),
            (400, 1000, Grade::MissedWin),
            (399, 1000, Grade::Blunder),
        ] {
            assert_eq!(
                Grade::by_estimates(Estimate(played), Estimate(best)),
                grade,
                "{played} {best}"
            );
        }
    }

    /// A review of X's moves alone, from the estimates of the best move and of the one played.
    fn review(estimates: &[(u16, u16)], opening_moves: usize) -> Review {
        let reviewed = |&(best, played): &(u16, u16)| ReviewedMove {
            played: Rating {
                mark: Mark::X,
                cell: Cell::from_index(0),
                outcome: None,
                plies: None,
                score: None,
                win_rate_vs_random: None,
                estimate: Some(Estimate(played)),
                reason: Reason::Quiet,
            },
            best_cells: Vec::new(),
            best_estimate: Some(Estimate(best)),
            best_line: Vec::new(),
            grade: Grade::Blunder,
        };
        Review { moves: estimates.iter().map(reviewed).collect(), opening_moves }
    }

    #[test]
    fn the_turning_point_is_the_largest_drop_that_was_not_given_back() {
        let turning_point = |estimates, opening| review(estimates, opening).turning_point(Mark::X);
        assert_eq!(turning_point(&[(900, 100), (700, 700), (700, 400), (400, 200)], 0), Some(2));
        assert_eq!(turning_point(&[(600, 300), (300, 0), (0, 0)], 0), Some(1));
        assert_eq!(turning_point(&[(900, 50), (50, 0)], 1), Some(1));
        assert_eq!(turning_point(&[(900, 49), (49, 0)], 1), None);
    }

    #[test]
    fn a_side_that_is_left_with_a_tenth_is_the_loser() {
        let losers = [100, 101, 899, 900].map(|last| review(&[(1000, last)], 0).loser());
        assert_eq!(losers, [Some(Mark::X), None, None, Some(Mark::O)]);
    }
}
