//! What the root of a search needs of the rest.

use super::node::{Node, Rank};
use super::score::Score;

/// One kind of board's search below an unfinished position. Moves are cells here.
pub trait Tree {
    /// A move that wins by a glance at the board, and its score.
    fn sure_win(&self) -> Option<(u8, Score)>;

    /// The legal moves that are worth weighing, and the rest. The most promising of each is first.
    fn root_moves(&self) -> [Vec<u8>; 2];

    /// The score of a move at the root, or `None` once the search must end.
    fn try_root_move(&mut self, cell: u8, node: Node, rank: Rank) -> Option<Score>;

    /// The play that is expected from `first` on, which has `score`.
    fn principal_variation(&mut self, first: u8, score: Score) -> Vec<u8>;

    /// The positions visited so far.
    fn nodes(&self) -> u32;

    /// Lets it visit so many more.
    fn allow(&mut self, nodes: u32);
}
