//! Grading a whole game within the budget of one deep analysis.
//!
//! A move that was played is worth what the position after it is. So the review works backwards,
//! and searches each position only for the best of the *other* moves. What is proved later in the
//! game thus counts for all that led to it. Half the budget goes on that. The rest buys a second
//! look at the positions that matter most, with the search that an analysis would run.

use super::limits::{Budget, Effort};
use super::root::Root;
use super::score::short_of_loss;
use super::searchable::{Searchable, Worth};
use super::table::TranspositionTable;
use crate::engine::analysis::Outcome::{Draw, Loss, Win};
use crate::engine::analysis::{Grade, NOTABLE_DROP, ReviewedMove};
use crate::engine::board::{Cell, CellSet, Ending};

/// An estimate that is within so many thousandths of a win or a loss may turn into a proof.
const LOPSIDED: u16 = 150;
/// Going back from the end, the search for proofs gives up after so many failures in a row.
const PATIENCE: u8 = 2;

/// An unfinished position of the game.
struct Step<K> {
    position: K,
    /// The move that was played. The last position of an unfinished game has none.
    played: Option<(Cell, Worth)>,
    /// The best of the other moves, with the value of the choice among all of those.
    other: Option<(Cell, Worth)>,
    has_had_second_look: bool,
}

impl<K> Step<K> {
    fn value(&self) -> Option<Worth> {
        self.played.into_iter().chain(self.other).map(|(_, value)| value).reduce(Worth::or)
    }

    fn estimate_drop(&self) -> Option<u16> {
        Some(self.played?.1.estimate.short_of(self.value()?.estimate))
    }
}

struct Reviewer<'a, K> {
    steps: Vec<Step<K>>,
    /// The budget of one analysis.
    budget: Budget<'a>,
    table: &'a mut TranspositionTable,
    nodes_left: u32,
}

pub fn review<K: Searchable>(
    start: &K,
    cells: &[Cell],
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Vec<ReviewedMove> {
    if cells.is_empty() {
        return Vec::new();
    }
    let unfinished = start.along(cells).filter(|position| position.ending().is_none());
    let step = |(index, position): (usize, K)| {
        let played = cells.get(index).map(|&cell| (cell, value_at_sight(&position, cell)));
        Step { position, played, other: None, has_had_second_look: false }
    };
    let steps = unfinished.enumerate().map(step).collect();
    let mut reviewer =
        Reviewer { steps, budget, table, nodes_left: Effort::Deep.scale(budget.nodes) };
    reviewer.look_at_each();
    reviewer.extend_proofs();
    reviewer.check_largest_drops();
    reviewer.steps.iter().filter_map(grade).collect()
}

/// The value of a move that ends the game. Any other move counts as even until the position after
/// it has been searched.
fn value_at_sight(position: &impl Searchable, cell: Cell) -> Worth {
    match position.after(cell).ending() {
        Some(Ending::Won(winner)) => {
            Worth::proved(if winner == position.mover() { Win } else { Loss }, 1)
        }
        Some(Ending::Draw) => Worth::proved(Draw, 1),
        None => Worth::of(position, 0),
    }
}

impl<K: Searchable> Reviewer<'_, K> {
    fn look_at_each(&mut self) {
        let count = u32::try_from(self.steps.len()).unwrap_or(u32::MAX);
        let nodes = (self.nodes_left / 2 / count).min(self.budget.nodes);
        for index in (0..self.steps.len()).rev() {
            let Step { position, played, .. } = self.steps[index];
            if !played.is_some_and(|(_, value)| value.is(Win)) {
                self.steps[index].other =
                    self.search(&position, played.map(|(cell, _)| cell), nodes);
            }
            self.carry_back(index);
        }
    }

    fn extend_proofs(&mut self) {
        let mut failures = 0;
        for index in (0..self.steps.len()).rev() {
            let Some(Worth { estimate, proof: None }) = self.steps[index].value() else { continue };
            if failures == PATIENCE || estimate.min(estimate.opposite()).thousandths() > LOPSIDED {
                break;
            }
            self.look_again(index);
            let is_proved = self.steps[index].value().is_some_and(|value| value.proof.is_some());
            failures = if is_proved { 0 } else { failures + 1 };
        }
    }

    fn check_largest_drops(&mut self) {
        let is_doubtful = |step: &Step<K>| {
            let is_open = step.value().is_some_and(|value| value.proof.is_none());
            is_open && !step.has_had_second_look && step.estimate_drop() >= Some(NOTABLE_DROP)
        };
        while let Some(index) = (0..self.steps.len())
            .filter(|&index| is_doubtful(&self.steps[index]))
            .max_by_key(|&index| self.steps[index].estimate_drop())
        {
            self.look_again(index);
        }
    }

    fn look_again(&mut self, index: usize) {
        self.steps[index].has_had_second_look = true;
        let position = self.steps[index].position;
        // With much less it would see no further than the first look did.
        if self.nodes_left < self.budget.nodes {
            return;
        }
        let Some((best, value)) = self.search(&position, None, self.budget.nodes) else { return };
        let step = &mut self.steps[index];
        match step.played {
            _ if value.is(Loss) => self.settle_as_lost(index, value),
            Some((cell, _)) if cell == best => match value.proof {
                Some((Win, plies)) => {
                    self.settle_as_lost(index + 1, Worth::proved(Loss, plies - 1));
                }
                // No other move is better than this one seemed.
                _ => {
                    if let Some((_, other @ Worth { proof: None, .. })) = &mut step.other {
                        other.estimate = other.estimate.min(value.estimate);
                    }
                }
            },
            _ => step.other = Some((best, value)),
        }
        (0..self.steps.len()).rev().for_each(|index| self.carry_back(index));
    }

    fn settle_as_lost(&mut self, index: usize, loss: Worth) {
        let Some(step) = self.steps.get_mut(index) else { return };
        let moves = step.played.iter_mut().chain(&mut step.other);
        moves.filter(|(_, value)| value.proof.is_none()).for_each(|(_, value)| *value = loss);
    }

    /// Passes the value of a step back to the move that led to it, unless that move has a proof.
    fn carry_back(&mut self, index: usize) {
        if let Some(value) = self.steps[index].value()
            && let Some((_, earlier)) =
                index.checked_sub(1).and_then(|it| self.steps[it].played.as_mut())
            && earlier.proof.is_none()
        {
            *earlier = value.before();
        }
    }

    /// The best move but for any `excluded` one, with the value of the choice among those.
    fn search(
        &mut self,
        position: &K,
        excluded: Option<Cell>,
        nodes: u32,
    ) -> Option<(Cell, Worth)> {
        if let Some(solution) = position.solve() {
            return solution.moves.into_iter().find(|&(cell, _)| Some(cell) != excluded);
        }
        position.with_tree(0, self.budget, self.table, |tree| {
            let mut root = Root::search(tree, excluded, nodes.min(self.nodes_left));
            let left = |root: &Root<'_>| self.nodes_left.saturating_sub(root.tree.visited());
            let best = *root.moves.first()?;
            let (cell, score) = if Worth::of(position, best.score).is_hopeless() {
                let proved = root.prove_loss((nodes / 2).min(left(&root)));
                proved.map_or_else(
                    |unrefuted| (unrefuted, short_of_loss(best.score)),
                    |score| (best.cell, score),
                )
            } else {
                (best.cell, best.score)
            };
            self.nodes_left = left(&root);
            Some((cell, Worth::of(position, score)))
        })
    }
}

fn grade(step: &Step<impl Searchable>) -> Option<ReviewedMove> {
    let ((cell, played), best) = (step.played?, step.value()?.estimate);
    let is_only = |moves: CellSet| moves == CellSet::only(cell);
    let is_forced = is_only(step.position.legal_moves()) || is_only(step.position.safe_moves());
    let as_good =
        step.other.filter(|&(_, other)| other == played || other.estimate > played.estimate);
    let equals = step.played.filter(|_| played.estimate == best).into_iter().chain(as_good);
    Some(ReviewedMove {
        played: played.rating(&step.position, cell),
        best_cells: equals.map(|(cell, _)| cell).collect::<CellSet>().collect(),
        best_estimate: Some(best),
        grade: if is_forced { Grade::Forced } else { Grade::by_estimates(played.estimate, best) },
    })
}
