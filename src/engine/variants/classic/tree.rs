//! Counting what lies at and below a position.

use std::collections::HashSet;

use super::rules::Classic;
use super::solver::{WIN, final_score, one_ply_earlier, solve};
use crate::engine::board::{Ending, Mark, Rules};
use crate::engine::variants::places::Places;

/// The size of the game from a position on, as [`Position::game_tree`](crate::engine::Position::game_tree)
/// gives it.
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
    /// The nodes that alpha-beta visits.
    pub alpha_beta_nodes: u64,
}

impl GameTree {
    pub(in crate::engine::variants) fn of(root: Classic) -> Self {
        let mut tree = Self::default();
        solve(root, &mut tree.alpha_beta_nodes);
        tree.minimax(root);

        let mut positions = HashSet::new();
        collect_positions(root, &mut positions);
        let up_to_symmetry: HashSet<_> = positions.iter().map(|&it| least_image(it)).collect();
        Self {
            games: tree.x_wins + tree.o_wins + tree.draws,
            positions: positions.len(),
            positions_up_to_symmetry: up_to_symmetry.len(),
            ..tree
        }
    }

    /// Plain minimax visits every game, so it counts them on its way.
    fn minimax(&mut self, position: Classic) -> i8 {
        self.minimax_nodes += 1;
        match position.ending() {
            Some(Ending::Won(Mark::X)) => self.x_wins += 1,
            Some(Ending::Won(Mark::O)) => self.o_wins += 1,
            Some(Ending::Draw) => self.draws += 1,
            None => {}
        }
        let score = |place| one_ply_earlier(self.minimax(position.play(place)));
        position.moves().map(score).max().unwrap_or(final_score(position, WIN))
    }
}

fn collect_positions(position: Classic, positions: &mut HashSet<Classic>) {
    if positions.insert(position) {
        for place in position.moves() {
            collect_positions(position.play(place), positions);
        }
    }
}

/// The least of a board's rotations and reflections, which they all share.
fn least_image(Classic { own, theirs, .. }: Classic) -> Option<[Places; 2]> {
    let image = |symmetry| [own.transformed(symmetry), theirs.transformed(symmetry)];
    (0..Places::SYMMETRIES).map(image).min()
}
