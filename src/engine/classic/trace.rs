//! The top of the alpha-beta search, written down for learners.

use super::cell::Cell;
use super::position::Position;
use super::search::{Observer, Score, WIN, search};
use crate::engine::variant::Goal;

/// A position that the search visited or skipped. Its values are for the side to move at the root.
#[derive(Default)]
pub(crate) struct TraceNode {
    /// The move that leads here.
    pub cell: Option<u8>,
    /// The window on entry, where it is not open.
    pub alpha: Option<Score>,
    pub beta: Option<Score>,
    /// There is none for a move that was skipped.
    pub score: Option<Score>,
    /// The positions visited at and below it.
    pub nodes: u64,
    /// In the order tried.
    pub children: Vec<Self>,
}

impl TraceNode {
    /// The root, with `depth` plies below it.
    pub(super) fn of(goal: Goal, root: Position, depth: u8) -> Self {
        let mut tracer = Tracer { depth: depth.into(), path: Vec::new(), root: Self::default() };
        search(goal, root, &mut tracer);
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
    /// The search takes the view of the side to move, which at odd plies is the root's opponent.
    fn is_opponents_turn(&self) -> bool {
        self.path.len() % 2 == 1
    }
}

impl Observer for Tracer {
    fn enter(&mut self, cell: Option<Cell>, alpha: Score, beta: Score) {
        let window = if self.is_opponents_turn() { [-beta, -alpha] } else { [alpha, beta] };
        let [alpha, beta] = window.map(|bound| (bound.abs() < WIN).then_some(bound));
        self.path.push(TraceNode {
            cell: cell.map(Cell::number),
            alpha,
            beta,
            nodes: 1,
            ..TraceNode::default()
        });
    }

    fn leave(&mut self, score: Score, skipped: impl Iterator<Item = Cell>) {
        let Some(mut node) = self.path.pop() else { return };
        node.score = Some(if self.is_opponents_turn() { -score } else { score });
        let ply = self.path.len();
        if ply < self.depth {
            node.children.extend(
                skipped.map(|cell| TraceNode { cell: Some(cell.number()), ..TraceNode::default() }),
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
