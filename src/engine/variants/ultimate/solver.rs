//! Solving the end of a game. Unlike the search it skips nothing, and so proves draws too.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::rules::{Square, Ultimate};
use crate::engine::analysis::Outcome;
use crate::engine::board::{Cell, Ending, Rules};
use crate::engine::search::{Appraisal, Bounds, Worth};

/// With no more free cells than this in the open small boards, a position is solved.
const ENDGAME: u8 = 12;

/// A position is worth this less the plies to a win, the negative of that for a loss, and 0 for a draw.
const WIN: i8 = 100;

/// What is known of each position so far.
#[derive(Default)]
struct Solver(HashMap<Ultimate, Bounds>);

pub fn solve(root: &Ultimate) -> Option<Vec<Appraisal>> {
    if root.cells_left > ENDGAME {
        return None;
    }
    let mut solver = Solver::default();
    let moves = solver.moves(root);
    let appraise = |(square, worth): (Square, i8)| {
        let plies = if worth == 0 { root.cells_left } else { (WIN - worth.abs()).unsigned_abs() };
        let worth = Worth::proved(Outcome::of(worth), plies);
        Appraisal { cell: square.cell(), worth, line: solver.line_from(*root, square) }
    };
    Some(moves.into_iter().map(appraise).collect())
}

impl Solver {
    /// The rest of the game, if `first` is followed by best play.
    fn line_from(&mut self, mut board: Ultimate, first: Square) -> Vec<Cell> {
        let next = |&square: &Square| {
            board = board.play(square);
            board.ending().is_none().then(|| Some(self.moves(&board).first()?.0))?
        };
        std::iter::successors(Some(first), next).map(Square::cell).collect()
    }

    /// The legal moves, best first. Of equal moves, one that takes a small board leaves the opponent most to lose.
    fn moves(&mut self, board: &Ultimate) -> Vec<(Square, i8)> {
        let rate = |square| (square, self.worth_of_move(board, square, -WIN, WIN));
        let mut moves: Vec<_> = board.moves().map(rate).collect();
        moves.sort_by_key(|&(square, worth)| Reverse((worth, board.takes(square))));
        moves
    }

    /// The result is exact strictly inside the window, and otherwise a bound.
    fn worth_of_move(&mut self, board: &Ultimate, square: Square, alpha: i8, beta: i8) -> i8 {
        // Seen from after the move, every end is one ply nearer.
        let [alpha, beta] = [alpha, beta].map(|bound| bound + bound.signum());
        let worth = -self.worth(&board.play(square), -beta, -alpha);
        worth - worth.signum()
    }

    fn worth(&mut self, board: &Ultimate, alpha: i8, beta: i8) -> i8 {
        match board.ending() {
            Some(Ending::Won(winner)) => return if winner == board.mover { WIN } else { -WIN },
            Some(Ending::Draw) => return 0,
            None if board.completing_move().is_some() => return WIN - 1,
            None => {}
        }
        let unknown = Bounds { least: 1 - WIN, most: WIN - 1 };
        let bounds = self.0.get(board).copied().unwrap_or(unknown);
        if let Some(result) = bounds.cut_off(alpha, beta) {
            return result;
        }
        let ((alpha, beta), mut best) = (bounds.window(alpha, beta), -WIN);
        let (takers, others) = (
            board.moves().filter(|&it| board.takes(it)),
            board.moves().filter(|&it| !board.takes(it)),
        );
        for square in takers.chain(others) {
            best = best.max(self.worth_of_move(board, square, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        self.0.insert(*board, bounds.after_search(best, alpha, beta));
        best
    }
}
