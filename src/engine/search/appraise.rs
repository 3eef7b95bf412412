//! Turning what a search has found into a move's value and its line.

use super::root::{Root, RootMove, SearchTree};
use super::score::{Score, for_reply, is_win, proof, short_of_loss};
use super::searchable::{Appraisal, Searchable, Worth};
use crate::engine::board::{Cell, Ending};

/// Where the line of a win breaks off, ever longer searches prove it again. These are the positions of
/// the first, and the least for the last.
const FIRST_REPAIR: u32 = 500;
const LAST_REPAIR: u32 = 128_000;
/// A search of fewer positions would not get through the replies to a move.
const LEAST_FOR_REPLIES: u32 = 100;

/// The best move but for any `excluded` one, with the value of the choice among those. It visits so
/// many `nodes`, and up to half as many again to prove a loss.
pub fn best_choice(
    position: &impl Searchable,
    tree: &mut dyn SearchTree,
    excluded: Option<Cell>,
    nodes: u32,
) -> Option<Appraisal> {
    let mut root = Root::search(tree, excluded, nodes);
    let RootMove { mut cell, mut score, .. } = *root.moves.first()?;
    if Worth::of(position, score).is_hopeless() {
        match root.prove_loss(nodes / 2) {
            Ok(slowest) => score = slowest,
            Err(unrefuted) => {
                score = short_of_loss(score);
                // Any other is merely where the budget ran out.
                if root.moves.iter().any(|candidate| candidate.cell == unrefuted) {
                    cell = unrefuted;
                }
            }
        }
    }
    Some(with_line(position, tree, cell, score))
}

/// The value of a move that has only a `rough` one, by a search of the position after it.
pub fn by_best_reply(
    position: &impl Searchable,
    tree: &mut dyn SearchTree,
    rough: RootMove,
    nodes: u32,
) -> Appraisal {
    let (cell, next) = (rough.cell, position.after(rough.cell));
    if !rough.is_proved() && next.ending().is_none() && nodes >= LEAST_FOR_REPLIES {
        tree.play(cell);
        let reply = best_choice(&next, tree, None, nodes);
        tree.undo();
        if let Some(reply) = reply {
            return reply.preceded_by(cell);
        }
    }
    with_line(position, tree, cell, rough.score)
}

/// A move whose `score` the `tree` has just found.
pub fn with_line(
    position: &impl Searchable,
    tree: &mut dyn SearchTree,
    cell: Cell,
    score: Score,
) -> Appraisal {
    let (mut worth, line) = (Worth::of(position, score), line(position, tree, cell, score));
    if let Some((_, plies)) = &mut worth.proof {
        // A win that had to be proved again may have come out longer.
        *plies = u8::try_from(line.len()).unwrap_or(u8::MAX).max(*plies);
    }
    Appraisal { cell, worth, line }
}

/// The play from `cell` on. That of a proof runs to the end, even where the table has lost a part.
fn line(
    position: &impl Searchable,
    tree: &mut dyn SearchTree,
    cell: Cell,
    score: Score,
) -> Vec<Cell> {
    let remembered = tree.principal_variation(cell, score);
    let winner = if is_win(score) { position.mover() } else { position.mover().opponent() };
    let ending = position.along(&remembered).last().and_then(|end| end.ending());
    let next = position.after(cell);
    if proof(score).is_none() || ending == Some(Ending::Won(winner)) || next.ending().is_some() {
        return remembered;
    }
    tree.play(cell);
    let reply = if is_win(score) {
        let defence = remembered.get(1).copied().or_else(|| tree.root_moves().all().next());
        defence.map(|defence| (defence, for_reply(score)))
    } else {
        prove_again(tree)
    };
    let rest = reply.map(|(reply, score)| line(&next, tree, reply, score));
    tree.undo();
    std::iter::once(cell).chain(rest.into_iter().flatten()).collect()
}

fn prove_again(tree: &mut dyn SearchTree) -> Option<(Cell, Score)> {
    let enough = tree.visited().max(LAST_REPAIR);
    let longer = |&nodes: &u32| (nodes < enough).then(|| nodes.saturating_mul(4));
    std::iter::successors(Some(FIRST_REPAIR), longer).find_map(|nodes| {
        let best = *Root::search(tree, None, nodes).moves.first()?;
        is_win(best.score).then_some((best.cell, best.score))
    })
}
