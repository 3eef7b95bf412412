//! The size of a game tree, and the top of the search through it.

use serde::Serialize;

use super::parts::{RulesView, Text};
use crate::engine::variants::Variant;
use crate::engine::{GameTree, Traced};

#[derive(Serialize)]
pub struct TreeView {
    variant: Text<Variant>,
    rules: RulesView,
    #[serde(flatten, with = "TreeFields")]
    counts: GameTree,
    search: Option<NodeView>,
}

impl TreeView {
    pub fn of(variant: Variant, counts: GameTree, search: Option<Traced>) -> Self {
        let search = search.map(NodeView::of);
        Self { variant: Text(variant), rules: RulesView::of(variant), counts, search }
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
    cell: Option<u8>,
    alpha: Option<i8>,
    beta: Option<i8>,
    score: Option<i8>,
    nodes: u64,
    pruned: bool,
    children: Vec<Self>,
}

impl NodeView {
    fn of(Traced { cell, alpha, beta, score, nodes, children }: Traced) -> Self {
        let children = children.into_iter().map(Self::of).collect();
        Self { cell, alpha, beta, score, nodes, pruned: score.is_none(), children }
    }
}
