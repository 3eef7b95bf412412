//! The move that a search chooses.

use super::analysis::{Findings, is_opening};
use super::limits::Budget;
use super::root::{LISTED, Root, SearchTree};
use super::searchable::{Appraisal, Searchable, Worth};
use super::table::TranspositionTable;
use crate::engine::analysis::Estimate;
use crate::engine::board::luck::any;
use crate::engine::board::{Cell, Level, Variant};

/// In thousandths, how far below the best a short search may rate an opening move that it plays.
const ROUGHLY_EQUAL: u16 = 120;

/// The move that an AI has chosen, and what it did to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub cell: Cell,
    /// The play that the AI expects, starting with `cell`. If it has not searched, that is all.
    pub line: Vec<Cell>,
    /// The plies of the deepest search that was finished, or 0 if the AI has not searched.
    /// In a position that was solved, it is the length of `line`.
    pub depth: u8,
    /// The positions that the search visited, or 0 if the move needed no search.
    pub positions: u32,
    /// On a searched board, the result that the AI expects, if it has searched.
    pub estimate: Option<Estimate>,
}

impl Choice {
    pub(in crate::engine) fn at_sight(cell: Cell) -> Self {
        Self { cell, line: vec![cell], depth: 0, positions: 0, estimate: None }
    }

    /// The first move of a `line` of perfect play that runs to the end of the game.
    pub(in crate::engine) fn solved(line: Vec<Cell>) -> Option<Self> {
        let depth = line.len().try_into().ok()?;
        Some(Self { cell: *line.first()?, line, depth, positions: 0, estimate: None })
    }

    fn searched(position: &impl Searchable, root: &mut Root<'_>, cell: Cell) -> Self {
        let (depth, positions) = (root.finished_plies(), root.tree.visited());
        let estimate = root.score_of(cell).map(|score| Worth::of(position, score).estimate);
        Self { cell, line: root.line_from(cell), depth, positions, estimate }
    }
}

/// Why an AI has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The level does not play this variant.
    #[error("{variant} has no level {level}")]
    NoSuchLevel {
        /// The level that was asked for.
        level: Level,
        /// The variant of the position.
        variant: Variant,
    },
    /// No game that [`Corner`](Level::Corner) plays reaches this position.
    #[error("the script of corner never leads here")]
    OffScript,
}

/// The move of the expert at full strength. In the opening, `luck` chooses among the moves that an
/// analysis finds about equal.
pub fn expert_move(
    position: &impl Searchable,
    luck: Option<u64>,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<Choice> {
    let Some(luck) = luck.filter(|_| is_opening(position)) else {
        return best_move(position, 0, budget, table);
    };
    position.with_tree(0, budget, table, |tree| {
        if !has_choice(tree) {
            return first_move(position, tree, 0);
        }
        let Findings { moves, expert_cells, depth, positions, .. } =
            Findings::search(position, tree, budget);
        let cell = any(expert_cells, luck)?;
        let listed = moves.into_iter().find(|it| it.cell == cell);
        let (line, estimate) = listed.map(|it| (it.line, it.worth.estimate)).unzip();
        Some(Choice { cell, line: line.unwrap_or_else(|| vec![cell]), depth, positions, estimate })
    })
}

/// The move of a level that searches only a little. In the opening, `luck` chooses widely, so that its
/// games differ.
pub fn casual_move(
    position: &impl Searchable,
    luck: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<Choice> {
    if !is_opening(position) {
        return best_move(position, luck, budget, table);
    }
    position.with_tree(luck, budget, table, |tree| {
        let mut root = Root::search(tree, None, budget.nodes);
        let shortlist = root.shortlist(position.safe_moves(), budget.nodes / 2);
        let values = shortlist.iter().map(|it| (it.cell, Worth::of(position, it.score)));
        let equals = Worth::near_first(values.take(LISTED), ROUGHLY_EQUAL);
        let cell = any(equals, luck).or(root.moves.first().map(|best| best.cell))?;
        Some(Choice::searched(position, &mut root, cell))
    })
}

/// The best move that a search finds. `seed` decides the order of moves that look equal.
fn best_move(
    position: &impl Searchable,
    seed: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<Choice> {
    if let Some(moves) = position.solve() {
        let Appraisal { worth, line, .. } = moves.into_iter().next()?;
        return Some(Choice { estimate: Some(worth.estimate), ..Choice::solved(line)? });
    }
    position.with_tree(seed, budget, table, |tree| {
        let nodes = if has_choice(tree) { budget.nodes } else { 0 };
        first_move(position, tree, nodes)
    })
}

fn first_move(position: &impl Searchable, tree: &mut dyn SearchTree, nodes: u32) -> Option<Choice> {
    let mut root = Root::search(tree, None, nodes);
    let cell = root.moves.first()?.cell;
    Some(Choice::searched(position, &mut root, cell))
}

fn has_choice(tree: &mut dyn SearchTree) -> bool {
    tree.root_moves().candidates.len() > 1
}
