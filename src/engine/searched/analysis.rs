//! The best moves of one position. The expert and an analysis run the same search, so that the one
//! never misses a win that the other proves.

use super::{Searched, Solution, Value};
use crate::engine::analysis::Analysis;
use crate::engine::bits::Bits;
use crate::engine::luck::any;
use crate::engine::search::{Budget, Root, TranspositionTable, Tree, proof};

/// The most moves that an analysis lists.
const MAX_LISTED: usize = 10;
/// With no more marks on the board than this, the expert varies its move by the seed. That takes
/// the values of the runners-up, which later are not worth the time.
const OPENING_MARKS: u8 = 4;
/// In thousandths, how far below the best an estimate may lie for the move to be as good.
const ABOUT_EQUAL: u16 = 25;

pub fn analyse(
    position: &impl Searched,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Analysis {
    if let Some(Solution { mut moves, best_line }) = position.solve() {
        moves.truncate(MAX_LISTED);
        let best = best_line.first().copied().into_iter().collect();
        return analysis(position, &moves, best_line, true, best);
    }
    position.with_tree(0, budget, table, |tree| {
        let weighed: Bits = tree.root_moves()[0].iter().copied().collect();
        let mut root = Root::search(tree, None, budget.nodes);
        let (best, searched) = (root.moves.first().copied(), root.tree.nodes());
        let is_complete = best.is_some_and(|best| Value::of(position, best.score).is_hopeless())
            && root.prove_loss(budget.nodes / 16 * 7).is_ok();
        let left = (budget.nodes / 2).saturating_sub(root.tree.nodes() - searched);
        root.rate_runners_up(position.safe_moves(), left);

        let moves: Vec<_> =
            root.moves.iter().map(|it| (it.cell, Value::of(position, it.score))).collect();
        let expert_cells =
            if is_opening(position) && best.is_some_and(|best| proof(best.score).is_none()) {
                about_equal(&moves) & weighed
            } else {
                Bits::EMPTY
            };
        let first = root.moves.first();
        let line = first.map(|first| root.tree.principal_variation(first.cell, first.score));
        let expert_cells = expert_cells.or(best.iter().map(|best| best.cell).collect());
        analysis(position, &moves, line.unwrap_or_default(), is_complete, expert_cells)
    })
}

/// At full strength.
pub fn expert_move(
    position: &impl Searched,
    luck: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<u8> {
    if is_opening(position) && position.with_tree(0, budget, table, |tree| has_choice(tree)) {
        return any(analyse(position, budget, table).expert_cells, luck);
    }
    best_move(position, 0, budget, table)
}

/// What a search finds in which `seed` sets equal moves apart.
pub fn best_move(
    position: &impl Searched,
    seed: u64,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Option<u8> {
    if let Some(solution) = position.solve() {
        return solution.best_line.first().copied();
    }
    position.with_tree(seed, budget, table, |tree| {
        let nodes = if has_choice(tree) { budget.nodes } else { 0 };
        Some(Root::search(tree, None, nodes).moves.first()?.cell)
    })
}

fn has_choice(tree: &dyn Tree) -> bool {
    tree.root_moves()[0].len() > 1
}

fn is_opening(position: &impl Searched) -> bool {
    position.variant().cells() - position.free_cells().size() <= OPENING_MARKS
}

/// `moves` are best first.
fn about_equal(moves: &[(u8, Value)]) -> Bits {
    let Some(&(_, best)) = moves.first() else { return Bits::EMPTY };
    let is_as_good = |value: Value| {
        value.proof == best.proof && value.estimate.short_of(best.estimate) <= ABOUT_EQUAL
    };
    moves.iter().filter(|(_, value)| is_as_good(*value)).map(|&(cell, _)| cell).collect()
}

fn analysis(
    position: &impl Searched,
    moves: &[(u8, Value)],
    best_line: Vec<u8>,
    is_complete: bool,
    expert_cells: Bits,
) -> Analysis {
    let moves: Vec<_> = moves.iter().map(|&(cell, value)| value.rating(position, cell)).collect();
    let explanation = moves.first().map(|best| position.explain(best, &best_line, is_complete));
    Analysis { explanation: explanation.unwrap_or_default(), moves, best_line, expert_cells }
}
