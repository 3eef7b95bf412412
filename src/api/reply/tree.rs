//! The size of a game tree, and the top of the search through it.

use serde::Serialize;

use super::parts::RulesView;
use crate::engine::variants::{GameTree, TraceNode};
use crate::engine::{Cell, Variant};

#[derive(Serialize)]
pub struct TreeView {
    variant: String,
    rules: RulesView,
    #[serde(flatten, with = "TreeFields")]
    counts: GameTree,
    search: Option<NodeView>,
}

impl TreeView {
    pub fn of(variant: Variant, counts: GameTree, search: Option<TraceNode>) -> Self {
        let search = search.map(NodeView::of);
        Self { variant: variant.to_string(), rules: RulesView::of(variant), counts, search }
    }
}

#[derive(Serialize)]
#[serde(remote = "GameTree")]
struct TreeFields {
    games: u64,
    x_wins: u64,
    o_wins: u64,
    draws: u64,
    positions: usize,
    positions_up_to_symmetry: usize,
    minimax_nodes: u64,
    alpha_beta_nodes: u64,
}

#[derive(Serialize)]
struct NodeView {
    cell: Option<u16>,
    alpha: Option<i8>,
    beta: Option<i8>,
    score: Option<i8>,
    nodes: u64,
    pruned: bool,
    children: Vec<Self>,
}

impl NodeView {
    fn of(TraceNode { cell, alpha, beta, score, nodes, children }: TraceNode) -> Self {
        let children = children.into_iter().map(Self::of).collect();
        Self {
            cell: cell.map(Cell::number),
            alpha,
            beta,
            score,
            nodes,
            pruned: score.is_none(),
            children,
        }
    }
}
