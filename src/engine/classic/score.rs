//! What a position or a move is worth.

/// `WIN - plies` for a win, 0 for a draw, `plies - WIN` for a loss.
///
/// Counting plies makes a winner hurry and a loser resist.
pub(super) type Score = i8;

pub(super) const WIN: Score = 10;

/// The score of a move, given the opponent's score in the position that it leads to.
pub(super) const fn one_ply_earlier(opponents: Score) -> Score {
    opponents.signum() - opponents
}

/// The moves to the end of the game. A draw always fills the board.
pub(super) const fn plies(score: Score, free_cells: u8) -> u8 {
    match score {
        0 => free_cells,
        _ => WIN.unsigned_abs() - score.unsigned_abs(),
    }
}
