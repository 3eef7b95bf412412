//! The top of the alpha-beta search, written down for learners.

use super::rules::{Classic, cell_of};
use super::solver::{Observer, WIN, solve, solve_without_pruning};
use crate::engine::board::Cell;

/// A position that alpha-beta visited or skipped, as [`Position::trace`](crate::engine::Position::trace)
/// gives it. Its scores are for the side to move at the root.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TraceNode {
    /// The move that leads here. The root has none.
    pub cell: Option<Cell>,
    /// The score that was already certain when the search came here, if any.
    pub alpha: Option<i8>,
    /// The most that could still be hoped for then, if that had a limit.
    pub beta: Option<i8>,
    /// Its score, which is exact between `alpha` and `beta`. A move that was skipped has none.
    pub score: Option<i8>,
    /// The positions visited at and below it.
    pub nodes: u64,
    /// The positions after each move, in the order tried.
    pub children: Vec<Self>,
}

impl TraceNode {
    /// The root, with `depth` plies below it.
    pub(in crate::engine::variants) fn of(root: Classic, depth: u8) -> Self {
        let mut tracer = Tracer::new(depth);
        solve(root, &mut tracer);
        tracer.root
    }

    pub(in crate::engine::variants) fn of_minimax(root: Classic, depth: u8) -> Self {
        let mut tracer = Tracer::new(depth);
        solve_without_pruning(root, &mut tracer);
        tracer.root
    }
}

struct Tracer {
    depth: usize,
    /// The nodes that were entered and not yet left.
    path: Vec<TraceNode>,
    root: TraceNode,
}

impl Tracer {
    fn new(depth: u8) -> Self {
        Self { depth: depth.into(), path: Vec::new(), root: TraceNode::default() }
    }

    /// The search takes the view of the side to move, which at odd plies is the root's opponent.
    fn is_opponents_turn(&self) -> bool {
        self.path.len() % 2 == 1
    }
}

impl Observer for Tracer {
    fn enter(&mut self, place: Option<u8>, alpha: i8, beta: i8) {
        let window = if self.is_opponents_turn() { [-beta, -alpha] } else { [alpha, beta] };
        let [alpha, beta] = window.map(|bound| (bound.abs() < WIN).then_some(bound));
        self.path.push(TraceNode {
            cell: place.map(cell_of),
            alpha,
            beta,
            nodes: 1,
            ..TraceNode::default()
        });
    }

    fn leave(&mut self, score: i8, skipped: impl Iterator<Item = u8>) {
        let Some(mut node) = self.path.pop() else { return };
        node.score = Some(if self.is_opponents_turn() { -score } else { score });
        let ply = self.path.len();
        if ply < self.depth {
            node.children.extend(
                skipped
                    .map(|place| TraceNode { cell: Some(cell_of(place)), ..TraceNode::default() }),
            );
        }
        match self.path.last_mut() {
            Some(parent) => {
                parent.nodes += node.nodes;
                parent.children.extend((ply <= self.depth).then_some(node));
            }
            None => self.root = node,
        }
    }
}
