//! Counting what lies at and below a position.

use std::collections::HashSet;

use super::board::Board;
use super::position::Position;
use super::search::{Score, WIN, facing_a_line, one_ply_earlier, solve_for};
use crate::engine::mark::Mark;
use crate::engine::rules::Ending;
use crate::engine::variant::Goal;

/// The size of the game below a position, that position included.
///
/// ```
/// use tictactoe::engine::{GameTree, Position};
///
/// assert_eq!(GameTree::of(Position::default()).games, 255_168);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameTree {
    /// Sequences of moves to an end. A finished position counts as one.
    pub games: u64,
    /// The games that X wins.
    pub x_wins: u64,
    /// The games that O wins.
    pub o_wins: u64,
    /// The games that nobody wins.
    pub draws: u64,
    /// Different positions.
    pub positions: usize,
    /// Different positions, counting rotations and reflections as one.
    pub positions_up_to_symmetry: usize,
    /// The nodes that plain minimax visits.
    pub minimax_nodes: u64,
    /// The nodes that [`solve`](super::solve) visits.
    pub alpha_beta_nodes: u64,
}

impl GameTree {
    /// Runs both searches from `root`. From the empty board that takes milliseconds.
    #[must_use]
    pub fn of(root: Position) -> Self {
        Self::for_goal(Goal::MakeLine, root)
    }

    pub(super) fn for_goal(goal: Goal, root: Position) -> Self {
        let mut tree = Self::default();
        let solution = solve_for(goal, root);
        tree.minimax(goal, root);

        let mut boards = HashSet::new();
        collect_boards(root, &mut boards);
        let shapes: HashSet<Board> = boards.iter().map(|board| board.canonical()).collect();
        Self {
            games: tree.x_wins + tree.o_wins + tree.draws,
            positions: boards.len(),
            positions_up_to_symmetry: shapes.len(),
            alpha_beta_nodes: solution.nodes,
            ..tree
        }
    }

    /// Plain minimax visits every game, so it counts them on its way.
    fn minimax(&mut self, goal: Goal, position: Position) -> Score {
        self.minimax_nodes += 1;
        let (endings, score) = match position.ending_for(goal) {
            Some(Ending::Won(Mark::X)) => (&mut self.x_wins, facing_a_line(goal, WIN)),
            Some(Ending::Won(Mark::O)) => (&mut self.o_wins, facing_a_line(goal, WIN)),
            Some(Ending::Draw) => (&mut self.draws, 0),
            None => {
                return (position.legal_moves().iter())
                    .map(|cell| one_ply_earlier(self.minimax(goal, position.after(cell))))
                    .fold(-WIN, Score::max);
            }
        };
        *endings += 1;
        score
    }
}

/// Below one root, the board tells whose turn it is, so boards stand for positions.
fn collect_boards(position: Position, boards: &mut HashSet<Board>) {
    if boards.insert(position.board()) {
        for cell in position.legal_moves() {
            collect_boards(position.after(cell), boards);
        }
    }
}
