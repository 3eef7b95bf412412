//! The best moves of one position. The expert and an analysis run the same search, so that the one
//! never misses a win that the other proves.

use super::limits::Budget;
use super::root::{Root, SearchTree};
use super::score::proof;
use super::searchable::{Searchable, Solution, Worth};
use super::table::TranspositionTable;
use crate::engine::analysis::Analysis;
use crate::engine::board::{Cell, CellSet, Rules};

/// The most moves that an analysis lists once the solver has rated them all.
const MAX_SOLVED_MOVES: usize = 10;
/// With no more marks on the board than this, the expert varies its move by the seed. That takes
/// the values of the runners-up, which later are not worth the time.
const OPENING_MARKS: u16 = 4;
/// In thousandths, how far below the best an estimate may lie for the move to be as good.
const ABOUT_EQUAL: u16 = 25;
/// The same for a short search, whose estimates are rough anyway.
const ROUGHLY_EQUAL: u16 = 120;

pub fn analyse(
    position: &impl Searchable,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Analysis {
    if let Some(Solution { mut moves, best_line }) = position.solve() {
        moves.truncate(MAX_SOLVED_MOVES);
        let expert_cells = best_line.first().copied().into_iter().collect();
        return Analysis { expert_cells, ..analysis(position, &moves, best_line, true) };
    }
    position.with_tree(0, budget, table, |tree| {
        let RatedRoot { mut root, is_lost, expert_cells } =
            RatedRoot::search(position, tree, budget.nodes);
        let moves = values(position, &root);
        let line = moves.first().map(|&(cell, _)| root.line_from(cell)).unwrap_or_default();
        Analysis { expert_cells, ..analysis(position, &moves, line, is_lost) }
    })
}

/// A search that has rated the runners-up beside the best move.
pub(super) struct RatedRoot<'a> {
    pub root: Root<'a>,
    /// Whether every legal move is proved to lose.
    is_lost: bool,
    /// The moves that the expert may play.
    pub expert_cells: CellSet,
}

impl<'a> RatedRoot<'a> {
    /// Spends `nodes` on the best move, and up to half as many again on the others.
    pub fn search(position: &impl Searchable, tree: &'a mut dyn SearchTree, nodes: u32) -> Self {
        let candidates: CellSet = tree.root_moves().candidates.into_iter().collect();
        let mut root = Root::search(tree, None, nodes);
        let (best, spent_on_best) = (root.moves.first().copied(), root.tree.visited());

        let looks_lost = best.is_some_and(|best| Worth::of(position, best.score).is_hopeless());
        let is_lost = looks_lost && root.prove_loss(nodes / 16 * 7).is_ok();
        let spent_on_proof = root.tree.visited() - spent_on_best;
        root.rate_runners_up(position.safe_moves(), (nodes / 2).saturating_sub(spent_on_proof));

        let only_best = best.iter().map(|best| best.cell).collect();
        let may_vary = is_opening(position) && best.is_some_and(|best| proof(best.score).is_none());
        let expert_cells = if may_vary {
            (within(ABOUT_EQUAL, &values(position, &root)) & candidates).or(only_best)
        } else {
            only_best
        };
        Self { root, is_lost, expert_cells }
    }

    /// The moves that are roughly as good as the best.
    pub fn rough_equals(&self, position: &impl Searchable) -> CellSet {
        within(ROUGHLY_EQUAL, &values(position, &self.root))
    }
}

pub(super) fn is_opening(position: &impl Rules) -> bool {
    position.marks().counts().iter().sum::<u16>() <= OPENING_MARKS
}

fn values(position: &impl Searchable, root: &Root<'_>) -> Vec<(Cell, Worth)> {
    root.moves.iter().map(|rated| (rated.cell, Worth::of(position, rated.score))).collect()
}

/// The moves that lie no further below the first than `margin`.
fn within(margin: u16, moves: &[(Cell, Worth)]) -> CellSet {
    let Some(&(_, best)) = moves.first() else { return CellSet::EMPTY };
    let is_as_good = |other: Worth| {
        other.proof == best.proof && other.estimate.short_of(best.estimate) <= margin
    };
    moves.iter().filter(|(_, value)| is_as_good(*value)).map(|&(cell, _)| cell).collect()
}

fn analysis(
    position: &impl Searchable,
    moves: &[(Cell, Worth)],
    best_line: Vec<Cell>,
    is_complete: bool,
) -> Analysis {
    let moves: Vec<_> = moves.iter().map(|&(cell, it)| it.rating(position, cell)).collect();
    let explanation = moves.first().map(|best| position.explain(best, &best_line, is_complete));
    Analysis::new(moves, best_line, explanation.unwrap_or_default())
}
